// In a lesson or a test, the course's cells keep their place and their type.
//
// Every change to the list of cells is checked, whatever made it: a key, a menu, a drag. One that
// harms a cell of the course is taken back. The usual commands are refused before they act.

/** @import { App, Panel } from "./jupyter.js" */
import { isGuarded, isPlaced, isPlacedId } from "./course.js";

const HARMFUL =
  /^notebook:.*(cut|delete|move-cell|merge|split|change-cell|replace|heading|editable)/;

/** @type {WeakMap<object, () => void>} for each notebook's model, how to say that we refused */
const refusals = new WeakMap();

/** @param {App} app @param {import("@jupyterlab/notebook").INotebookTracker} tracker */
export function guardCommands({ commands }, tracker) {
  const execute = commands.execute.bind(commands);
  commands.execute = (id, args) => {
    const panel = tracker.currentWidget;
    const refuse = panel?.model && refusals.get(panel.model);
    if (!refuse || !HARMFUL.test(id) || !isGuarded(panel)) return execute(id, args);
    const { content } = panel;
    const reach = id.includes("merge") ? 1 : 0; // A merge takes in a neighbour.
    const touched = content.widgets.some(
      (cell, index) =>
        isPlaced(cell) &&
        (content.isSelectedOrActive(cell) || Math.abs(index - content.activeCellIndex) <= reach),
    );
    return touched ? Promise.resolve(refuse()) : execute(id, args);
  };
}

/** @param {Panel} panel @param {() => void} refuse */
export function guardCells(panel, refuse) {
  const { model } = panel.context;
  const shared = model.sharedModel;
  refusals.set(model, refuse);
  /** @type {any[] | null} the cells, as they were before the change that is under way */
  let before = null;
  let ours = false;

  /** @param {() => void} change */
  const unguarded = (change) => {
    ours = true;
    try {
      change();
    } finally {
      ours = false;
    }
    shared.clearUndoHistory(); // Undo goes round the guard.
  };
  const fromJSON = model.fromJSON.bind(model);
  model.fromJSON = (notebook) => unguarded(() => fromJSON(notebook)); // a reload, or an update

  // To convert, merge or split a cell, Jupyter deletes it and inserts others.
  for (const method of /** @type {const} */ (["deleteCellRange", "moveCells"])) {
    /** @type {(...places: any[]) => void} */
    const plain = shared[method].bind(shared);
    shared[method] = (/** @type {any[]} */ ...places) => {
      if (!ours && !before && isGuarded(panel)) {
        before = shared.cells.map((cell) => cell.toJSON());
        queueMicrotask(review);
      }
      plain(...places);
    };
  }

  function review() {
    const was = before ?? [];
    before = null;
    if (panel.isDisposed) return;
    const now = shared.cells.map((cell) => cell.toJSON());
    /** @param {any[]} cells */
    const layout = (cells) => cells.filter((c) => isPlacedId(c.id)).map((c) => c.id + c.cell_type);
    if (layout(was).join() === layout(now).join()) return;
    /** @param {any} a @param {any} b */
    const same = (a, b) => a.id === b.id && a.cell_type === b.cell_type && a.source === b.source;
    let [head, tail] = [0, 0]; // So many cells at each end are as they were, and stay live.
    const room = () => head + tail < Math.min(was.length, now.length);
    while (room() && same(was[head], now[head])) head++;
    while (room() && same(was.at(-1 - tail), now.at(-1 - tail))) tail++;
    unguarded(() => {
      shared.deleteCellRange(head, now.length - tail);
      shared.insertCells(head, was.slice(head, was.length - tail));
    });
    refuse();
  }
}
