// What the home page asks of the practice notebook. It stands after the # of this page's address.
// This runs before Jupyter does, and hides it until the notebook is ready to be seen.

import { hashOf, HOME, LONG_REQUEST } from "./addresses.js";
import { element } from "./dom.js";
import { WORDS } from "./words.js";

const { pathname, search } = location;
let { hash } = location;
const language = (pathname + search).match(/notebooks\/(en|fr)\/practice\.ipynb/)?.[1];
export const isAsked = Boolean(language) && hash.startsWith("#do=");
const asked =
  hash === "#do=stored" ? (localStorage.getItem(LONG_REQUEST) ?? "do=bring") : hash.slice(1);
/** It is data: Python reads it, and never runs it. */
export let request = Object.fromEntries(new URLSearchParams(isAsked ? asked : ""));

/** The pupil has gone on to something else, within the page. @param {Record<string, string>} next */
export function moveOn(next) {
  request = next;
  hash = hashOf(next);
  if (isAsked) history.replaceState(null, "");
}

export const cover = element("div", "pz-cover");
if (isAsked) {
  const words = WORDS[language === "fr" ? "fr" : "en"];
  const home = Object.assign(element("a", "pz-home", words.home), { href: HOME });
  cover.append(element("nav", "", home), element("p", "", words.starting));
  document.body.append(cover);
  document.body.classList.add("pz-quiet", "pz-practising");
  document.title = words.practice;
  Object.defineProperty(document, "title", { get: () => words.practice, set() {} });

  // Jupyter rewrites the address: a reload must still find the request.
  const replace = history.replaceState.bind(history);
  history.replaceState = (state, _, to) =>
    replace(state, "", Object.assign(new URL(to ?? "", location.href), { hash }));
  addEventListener("hashchange", () => location.hash.startsWith("#do=") && location.reload());
}
