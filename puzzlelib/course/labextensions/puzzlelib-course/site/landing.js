// The landing page: one language at a time, where the pupil left off, and their work.

import { button, element } from "../dom.js";
import { WORDS } from "../words.js";
import { showProgress } from "./contents.js";
import { isReachable, keepSite, outdated } from "./offline.js";
import { address, needsCopy, PUPIL, replaced } from "./storage.js";
import { workPanel } from "./work.js";

const LANGUAGE = "puzzlelib language";
const READING = 5000; // ms. A pupil who has left by then has the line for their lesson.
const sections = [...document.querySelectorAll("section")];
/** @param {Element} section */
const wordsOf = (section) => WORDS[section.matches(":lang(fr)") ? "fr" : "en"];

async function refresh() {
  const needed = await needsCopy();
  for (const section of sections) {
    await showProgress(section);
    section.querySelector(".reminder")?.toggleAttribute("hidden", !needed);
    const name = /** @type {HTMLInputElement} */ (section.querySelector("label input"));
    name.value = localStorage.getItem(PUPIL) ?? "";
  }
}

/** @param {string} destination @param {Element} section */
async function open(destination, section) {
  if (await isReachable()) location.assign(destination);
  else alert(wordsOf(section).noServer);
}

for (const section of sections) {
  const words = wordsOf(section);
  const panel = workPanel(words, {
    settle: async () => {},
    downloaded: refresh,
    changed: (_, test) => refresh().then(() => (test ? open(address(test), section) : undefined)),
  });
  section.querySelector(".work")?.append(panel.node);
  const keep = () => (panel.node.scrollIntoView(), panel.takeAway());
  section
    .querySelector(".reminder")
    ?.append(element("span", "", words.mayBeErased), button(words.keepCopy, keep));
  section.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open(link.href, section);
  });
}
for (const link of document.querySelectorAll("nav a")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    const language = link.getAttribute("lang") ?? "en";
    localStorage.setItem(LANGUAGE, language);
    document.documentElement.lang = language; // The style sheet hides the other section.
  });
}
window.addEventListener("pageshow", ({ persisted }) => persisted && refresh());
// Never as the page is left: Safari freezes it with the storage open, and the next page waits.
document.addEventListener(
  "visibilitychange",
  () => document.hidden || sections.forEach(showProgress),
);
replaced.onmessage = refresh;
outdated.then(() => location.reload());
setTimeout(keepSite, READING);
refresh();
