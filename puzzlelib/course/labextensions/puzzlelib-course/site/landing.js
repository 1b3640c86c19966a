// The landing page: one language at a time, where the pupil left off, and their work.

import { WORDS } from "../words.js";
import { address, files, LAST } from "./storage.js";
import { workPanel } from "./work.js";

const LANGUAGE = "puzzlelib language";
const sections = [...document.querySelectorAll("section")];

async function showProgress() {
  const last = localStorage.getItem(LAST);
  const begun = new Set((await files()).map((file) => file.path));
  const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("li a"));
  const latest = [...links].find((link) => link.dataset.path === last);
  for (const link of links) link.classList.toggle("begun", begun.has(link.dataset.path ?? ""));
  for (const section of sections) {
    const resume = /** @type {HTMLAnchorElement} */ (section.querySelector(".resume"));
    const own = last && begun.has(last) ? last : ""; // such as a test
    resume.hidden = !latest && !own;
    resume.href = latest?.href ?? address(own);
    resume.lastElementChild?.replaceChildren(latest?.title ?? own.replace(/\.ipynb$/, ""));
  }
}

/** @param {boolean} _cleared @param {string} _said @param {string} [test] */
const after = (_cleared, _said, test) => (test ? location.assign(address(test)) : showProgress());

for (const section of sections) {
  const words = WORDS[section.lang === "fr" ? "fr" : "en"];
  section.querySelector(".work")?.append(workPanel(words, async () => {}, after));
}
for (const link of document.querySelectorAll("nav a")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    const language = link.getAttribute("lang") ?? "en";
    localStorage.setItem(LANGUAGE, language);
    document.documentElement.lang = language; // The style sheet hides the other section.
  });
}
window.addEventListener("pageshow", showProgress);
showProgress();
