// The course's own version of each cell, so that one click puts back what was changed or is missing.

/** @import { Cell, Kernel, Panel } from "./jupyter.js" */
/** @import { Words } from "./words.js" */
import { hasTag, isGuarded, isTest, source } from "./course.js";
import { PageConfig } from "./jupyter.js";
import { ask } from "./python.js";

export class Originals {
  /** @param {Panel} panel @param {Words} words */
  constructor(panel, words) {
    this.panel = panel;
    this.words = words;
    /** @type {Map<string, any>} by id, in the course's order */
    this.cells = new Map();
    // Only the teacher has a test's original. It is taken as it was when it opened.
    if (isTest(panel)) this.take(panel.context.model.sharedModel.cells.map((c) => c.toJSON()));
  }

  /** @param {any[]} cells */
  take(cells) {
    const whole = (/** @type {any} */ c) => ({ ...c, source: [c.source].flat().join("") });
    this.cells = new Map(cells.map((cell) => [cell.id, whole(cell)]));
  }

  /** @param {Kernel} kernel */
  async fetch(kernel) {
    const name = this.panel.model?.getMetadata("puzzlelib")?.course?.notebook;
    if (this.cells.size || !name || !isGuarded(this.panel)) return;
    const original = PageConfig.getOption("puzzlelibSite")
      ? await (await fetch(`${PageConfig.getBaseUrl()}files/${name}`, { cache: "no-cache" })).json()
      : await ask(kernel, "original", name);
    this.take(original?.cells ?? []);
  }

  /** @param {Cell} cell */
  isChanged(cell) {
    const original = this.cells.get(cell.model.id);
    if (!original || hasTag(cell, "pupil")) return false;
    return original.source !== source(cell) || original.cell_type !== cell.model.type;
  }

  get missing() {
    const present = new Set(this.panel.content.widgets.map((cell) => cell.model.id));
    return isTest(this.panel) ? [] : [...this.cells.keys()].filter((id) => !present.has(id));
  }

  /** @param {Cell} cell */
  putBack(cell) {
    replace(this.panel, cell, this.cells.get(cell.model.id), this.words);
  }

  putBackMissing() {
    const { sharedModel } = this.panel.context.model;
    let at = 0;
    for (const [id, original] of this.cells) {
      const found = sharedModel.cells.findIndex((cell) => cell.id === id);
      if (found < 0) sharedModel.insertCell(at, original);
      at = (found < 0 ? at : found) + 1;
    }
    sharedModel.clearUndoHistory();
  }
}

/** Give a cell the course's text. What the pupil had written goes in a note under it.
 * @param {Panel} panel @param {Cell} cell @param {any} original @param {Words} words */
export function replace(panel, cell, original, words) {
  const { model } = panel.context;
  const [index, mine] = [panel.content.widgets.indexOf(cell), source(cell)];
  if (original.cell_type === cell.model.type) cell.model.sharedModel.setSource(original.source);
  else {
    const notebook = /** @type {any} */ (model.toJSON());
    notebook.cells[index] = original;
    model.fromJSON(notebook);
  }
  /** @type {any} */ (cell.model)?.outputs?.clear(); // They were those of the other text.
  if (!mine.trim() || mine === original.source) return;
  const note = `> **${words.yourVersion}**\n>\n${mine.replace(/^/gm, ">     ")}`;
  model.sharedModel.insertCell(index + 1, { cell_type: "markdown", source: note });
  model.sharedModel.clearUndoHistory(); // Undo would take the note away.
}
