// A class, on the home page: whose it is, what is closed, and the way out.

import { element } from "../dom.js";
import { all, one } from "../home/progress.js";
import { WORDS } from "../words.js";
import { arrived, leaveButton, page, state, touched, whyClosed } from "./class.js";

export { touched };
const root = document.documentElement;

/** Hide each link to what is closed. It is called again after the page has changed its links. */
export function hideClosed() {
  for (const link of all(document, "main a[href], main form")) {
    const to = link.href ?? link.closest("section").dataset.practice;
    const path = new URL(to, location.href).searchParams.get("path") ?? "";
    const why = whyClosed(path);
    link.classList.toggle(
      "pz-closed",
      why === "lessonClosed" || (Boolean(why) && link.matches(".go")),
    );
  }
}

/** @param {() => unknown} refresh */
export async function joinClass(refresh) {
  const words = (page.words = () => WORDS[root.lang === "fr" ? "fr" : "en"]);
  const who = element("span", "pz-who");
  const notes = all(document, ".work > p").map((note) =>
    note.parentNode.insertBefore(element("div", ""), note),
  );
  for (const note of all(document, ".work > p")) note.remove();
  const write = () => {
    who.textContent = state?.name ?? "";
    one(document, "header .pz-leave")?.remove();
    who.after(leaveButton(words()));
    const code = element(
      "details",
      "",
      element("summary", "", words().yourCode),
      state?.code ?? "",
    );
    for (const note of notes)
      note.replaceChildren(element("p", "", words().inClass), code.cloneNode(true));
  };
  one(document, "header").prepend(who);
  new MutationObserver(write).observe(root, { attributeFilter: ["lang"] });
  await arrived;
  write();
  page.changed = refresh;
}
