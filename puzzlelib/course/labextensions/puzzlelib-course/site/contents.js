// The course's contents, with what the pupil has begun and every notebook of their own.

import { element } from "../dom.js";
import { lastPlace, RECORD } from "../record.js";
import { address, files, LAST, textOf } from "./storage.js";

/** @param {import("./storage.js").Item} notebook */
function ownLink({ path, content }) {
  const prose = content.cells?.filter((/** @type {any} */ cell) => cell?.cell_type === "markdown");
  const text = prose?.map((/** @type {any} */ cell) => [cell.source].flat().join("")).join("\n");
  const name = path.replace(/\.ipynb$/, "");
  const title = text?.match(/^# (.+)/m)?.[1].replace(/[`*]/g, "");
  const link = element("a", "", title ?? name, element("small", "", title ? name : ""));
  link.dataset.path = path;
  return Object.assign(link, { href: address(path), title: title ?? name });
}

/** Fill in one language's section of the landing page. @param {Element} section */
export async function showProgress(section) {
  const all = await files();
  const begun = all.filter((file) => file.type === "notebook");
  begun.sort((a, b) => b.last_modified.localeCompare(a.last_modified));
  const links = [...section.ownerDocument.querySelectorAll(".course a")].map(
    (link) => /** @type {HTMLElement} */ (link),
  );
  /** @param {string | null} [path] @param {HTMLElement[]} among */
  const linkTo = (path, among = links) => among.find((link) => link.dataset.path === path);
  for (const link of links) {
    link.classList.toggle(
      "begun",
      begun.some((file) => file.path === link.dataset.path),
    );
  }
  const own = begun.filter((file) => !linkTo(file.path)).map(ownLink);
  section.querySelector(".own")?.toggleAttribute("hidden", !own.length);
  section.querySelector(".own ul")?.replaceChildren(...own.map((link) => element("li", "", link)));

  const record = all.find((file) => file.path === RECORD);
  const places = [record && lastPlace(textOf(record))?.notebook, localStorage.getItem(LAST)];
  const latest = places.map((path) => linkTo(path, [...links, ...own])).find(Boolean);
  const resume = /** @type {HTMLAnchorElement} */ (section.querySelector(".resume"));
  resume.hidden = !latest;
  resume.href = address((resume.dataset.path = latest?.dataset.path ?? ""));
  resume.lastElementChild?.replaceChildren(latest?.title ?? "");
}
