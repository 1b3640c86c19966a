// Drawings in a notebook's outputs: shown whether or not it is trusted, and wrapped on a phone.

/** @import { Panel } from "./jupyter.js" */
import { element } from "./dom.js";
import { Widget } from "./jupyter.js";

const SVG = "image/svg+xml";
const NAMESPACE = "http://www.w3.org/2000/svg";
const NARROW = "(max-width: 760px)";
const SHORT = 40; // letters in a caption that can stay under a small figure

/** Jupyter shows no SVG from an untrusted notebook, but inside an <img> it can run no script.
 * @param {string} svg @param {string} alt */
const image = (svg, alt) =>
  Object.assign(new Image(), { alt, src: `data:${SVG},${encodeURIComponent(svg)}` });

/** The figures of a drawing, each cut out of it, with its caption as text. @param {string} svg */
function figures(svg) {
  const root = new DOMParser().parseFromString(svg, SVG).documentElement;
  if (!root.hasAttribute("data-parts")) return null;
  /** @type {[number, number, number, number, string][]} */
  const parts = JSON.parse(root.getAttribute("data-parts") ?? "");
  const scale = Math.max(
    0.26, // of 100 units to a cell
    Number(root.getAttribute("width")) / Number(root.getAttribute("viewBox")?.split(" ")[2]),
  );
  return parts.map(([x, y, width, height, words]) => {
    root.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    root.setAttribute("width", String(width * scale));
    root.setAttribute("height", String(height * scale));
    const picture = width ? [image(new XMLSerializer().serializeToString(root), "")] : [];
    const wide = !width || words.length > SHORT;
    return element("figure", wide ? "pz-wide" : "", ...picture, element("figcaption", "", words));
  });
}

function createRenderer() {
  const widget = new Widget();
  widget.addClass("jp-RenderedSVG");
  return Object.assign(widget, {
    /** @param {import("@jupyterlab/rendermime").IRenderMime.IMimeModel} model */
    async renderModel({ data, metadata }) {
      const text = String(data["text/plain"] ?? "");
      // A hand-written drawing often leaves out its namespace, which an <img> needs.
      const svg = String(data[SVG]).replace(/<svg(?![^>]*xmlns=)/, `<svg xmlns="${NAMESPACE}"`);
      const parts = matchMedia(NARROW).matches && figures(svg);
      const group = parts && element("div", "pz-figures", ...parts);
      if (group) Object.assign(group, { role: "img", ariaLabel: text });
      const lines = String(metadata.caption ?? "").split("\n"); // what a grid said: see stored.js
      const caption = lines.filter(Boolean).map((line) => element("p", "", line));
      widget.node.replaceChildren(group || image(svg, text), ...caption);
    },
  });
}

/** @param {Panel} panel */
export function showPictures(panel) {
  const { rendermime } = panel.content;
  rendermime.addFactory({ safe: true, mimeTypes: [SVG], createRenderer }, rendermime.getRank(SVG));
}
