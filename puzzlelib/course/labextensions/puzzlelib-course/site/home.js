// What the site adds to the home page: the pupil's work is in the browser, and the server may go.

/** @import { Work } from "../home/progress.js" */
import { inClass } from "../addresses.js";
import { button, element } from "../dom.js";
import { all, one } from "../home/progress.js";
import { WORDS } from "../words.js";
import { isReachable, keepSite, outdated } from "./offline.js";
import { address, needsCopy, PUPIL, replaced, work } from "./storage.js";

const READING = 5000; // ms. A pupil who has left by then has the line for their lesson.
const sections = all(document, "main > section");
/** @param {Element} node */
const wordsOf = (node) => WORDS[node.matches(":lang(fr)") ? "fr" : "en"];

/** @param {string} destination */
async function open(destination) {
  if (await isReachable()) location.assign(destination);
  else alert(wordsOf(document.documentElement).noServer);
}

async function remind() {
  const needed = await needsCopy();
  for (const note of all(document, ".reminder")) note.hidden = !needed;
}

/** @param {{read: () => Promise<Work>, open: (to: string) => unknown, shown: () => void}} host
 * @param {() => Promise<void>} refresh */
export async function serve(host, refresh) {
  const room = inClass ? await import("./class-home.js") : undefined;
  await room?.joinClass(refresh);
  Object.assign(host, { open, read: () => work().finally(remind) });
  if (room) host.shown = room.hideClosed;
  const changed = () => {
    room?.touched();
    for (const name of all(document, ".work label input"))
      name.value = localStorage.getItem(PUPIL) ?? "";
    for (const form of all(document, ".bring")) form.reset();
    return refresh();
  };
  replaced.onmessage = changed;
  outdated.then(() => location.reload());
  setTimeout(keepSite, READING);
  one(document, "main").addEventListener("click", (/** @type {MouseEvent} */ event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link || link.matches("nav a") || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open(link.href);
  });
  import("./work.js").then(({ workPanel }) => {
    for (const section of sections) {
      const words = wordsOf(section);
      const panel = workPanel(words, {
        settle: async () => {},
        downloaded: changed,
        changed: (_, test) => changed().then(() => (test ? open(address(test)) : undefined)),
      });
      one(section, ".work").append(panel.node);
      const keep = button(words.keepCopy, () => (panel.node.scrollIntoView(), panel.takeAway()));
      one(section, ".reminder").append(element("span", "", words.mayBeErased), keep);
    }
  });
}
