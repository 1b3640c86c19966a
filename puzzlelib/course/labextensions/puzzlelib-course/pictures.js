// Drawings in a notebook's outputs: shown whether or not it is trusted, wrapped on a phone, and in
// the colours of the theme.

/** @import { Panel } from "./jupyter.js" */
import { element } from "./dom.js";
import { Widget } from "./jupyter.js";

const SVG = "image/svg+xml";
const PNG = "image/png";
const PALETTE_AT = 44; // letters into a PNG in base 64: see authoring/outputs.py
const NAMESPACE = "http://www.w3.org/2000/svg";
const NARROW = "(max-width: 760px)";
const SHORT = 40; // letters in a caption that can stay under a small figure

/** The dark colours of shapes.py. */
const DARK = {
  paper: "#1f232a",
  ink: "#e8eaee",
  dim: "#9aa3b2",
  grid: "#4a5260",
  shade: "#363d49",
  wall: "#07080b",
  edge: "#9aa3b2",
  chalk: "#f3f4f6",
  light: "#857016",
  gold: "#ffc933",
  blue: "#7db3ff",
  orange: "#ffab57",
  green: "#62d48c",
  red: "#ff8585",
  purple: "#c6a1ff",
  teal: "#55d0de",
};
const DARK_RULES = Object.entries(DARK)
  .map(([role, colour]) => `.f-${role}{fill:${colour}}.s-${role}{stroke:${colour}}`)
  .join("");

// For the drawings that stand in a piece of HTML, such as the result of a check.
const inline = `@media screen { [data-jp-theme-light="false"] .pz-course svg { ${DARK_RULES} } }`;
document.head.append(element("style", "", inline));

/** An <img> that style.css swaps for another in the dark theme.
 * @param {string} src @param {string} dark @param {string} alt */
function themed(src, dark, alt) {
  const picture = Object.assign(new Image(), { alt, src });
  if (dark) picture.style.setProperty("--pz-dark", `url("${dark}")`);
  return picture;
}

/** Jupyter shows no SVG from an untrusted notebook, but inside an <img> it can run no script.
 * @param {string} svg @param {string} alt */
function image(svg, alt) {
  const dark = svg.replace(/<\/svg>\s*$/, `<style>${DARK_RULES}</style></svg>`);
  const [src, other] = [svg, dark].map((text) => `data:${SVG},${encodeURIComponent(text)}`);
  return themed(src, other, alt);
}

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

/** A stored picture comes with its dark palette. */
function createStoredRenderer() {
  const widget = new Widget();
  widget.addClass("jp-RenderedImage");
  return Object.assign(widget, {
    /** @param {import("@jupyterlab/rendermime").IRenderMime.IMimeModel} model */
    async renderModel({ data, metadata }) {
      const [png, palette] = [String(data[PNG]), String(metadata.dark ?? "")];
      const dark = png.slice(0, PALETTE_AT) + palette + png.slice(PALETTE_AT + palette.length);
      const [src, other] = [png, dark].map((text) => `data:${PNG};base64,${text}`);
      const usable = /^[\w+/]+$/.test(palette) && /^[\w+/=]+$/.test(png);
      const picture = themed(src, usable ? other : "", String(data["text/plain"] ?? ""));
      const { width, height } = /** @type {any} */ (metadata[PNG] ?? {});
      Object.assign(picture, width && { width }, height && { height });
      widget.node.replaceChildren(picture);
    },
  });
}

/** @param {Panel} panel */
export function showPictures(panel) {
  const { rendermime } = panel.content;
  /** @param {string} type @param {() => any} createRenderer */
  const show = (type, createRenderer) =>
    rendermime.addFactory(
      { safe: true, mimeTypes: [type], createRenderer },
      rendermime.getRank(type),
    );
  show(SVG, createRenderer);
  show(PNG, createStoredRenderer);
}
