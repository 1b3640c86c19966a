// The landing page: one language at a time, where the pupil left off, and their work.

import { WORDS } from "../words.js";
import { files, LAST } from "./storage.js";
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
    resume.hidden = !latest;
    if (latest) resume.href = latest.href;
    resume.lastElementChild?.replaceChildren(latest?.title ?? "");
  }
}

for (const section of sections) {
  const words = WORDS[section.lang === "fr" ? "fr" : "en"];
  section.querySelector(".work")?.append(workPanel(words, async () => {}, showProgress));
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
