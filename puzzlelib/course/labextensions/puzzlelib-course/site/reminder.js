// Where the browser does not promise to keep its storage, the bar asks the pupil to keep a copy.

/** @import { Lesson } from "../lesson.js" */
import { button, element } from "../dom.js";
import { needsCopy } from "./storage.js";

const A_SITTING = 10 * 60_000; // ms of work with no copy, after which the page says so, once
let timer = 0;

/** @param {Lesson} lesson @param {() => void} open shows the buttons for the pupil's work */
export function remind({ bar, panel, words }, open) {
  bar.append(button(words.keepCopy, open, "pz-copy"));
  const speak = async () => {
    if (!(await needsCopy())) return;
    const note = element("div", "pz-reminder", element("span", "", words.mayBeErased));
    note.append(
      button(words.keepCopy, open, "pz-main"),
      button(words.later, () => {}),
    );
    note.onclick = ({ target }) => target instanceof HTMLButtonElement && note.remove();
    document.body.append(Object.assign(note, { role: "status" }));
  };
  const look = async () => {
    if (await showNeed()) timer ||= window.setTimeout(speak, A_SITTING);
  };
  panel.context.fileChanged.connect(() => {
    if (!document.body.classList.contains("pz-no-copy")) look();
  }, panel);
  look();
}

export const showNeed = async () => document.body.classList.toggle("pz-no-copy", await needsCopy());
