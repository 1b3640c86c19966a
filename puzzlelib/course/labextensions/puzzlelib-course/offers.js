// Where both the pupil and the course changed a cell, an update shows the course's under it.

/** @import { Cell, Panel } from "./jupyter.js" */
/** @import { Words } from "./words.js" */
import { button, element } from "./dom.js";
import { replace } from "./originals.js";

/** Give that note its two buttons. Taking the course's version leaves the pupil's in the note.
 * @param {Panel} panel @param {Cell} note @param {Words} words */
export function dressOffer(panel, note, words) {
  const offered = note.model.getMetadata("offers");
  const { sharedModel } = panel.context.model;
  const target = () => panel.content.widgets.find((cell) => cell.model.id === offered.id);
  if (typeof offered?.source !== "string" || !target()) return;
  const remove = () => sharedModel.deleteCell(panel.content.widgets.indexOf(note));
  const take = () => {
    const cell = target();
    remove();
    if (cell) replace(panel, cell, { cell_type: cell.model.type, source: offered.source }, words);
  };
  const row = element(
    "div",
    "pz-row",
    button(words.takeOffer, take),
    button(words.keepMine, remove),
  );
  note.ready.then(() => note.node.append(row));
}
