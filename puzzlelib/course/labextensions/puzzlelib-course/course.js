// What we know of the course. Only cells.json vouches for a cell: a notebook never does.

/** @import { Cell, CodeCell, Panel } from "./jupyter.js" */

/** @type {Record<string, string[]>} The code of each of the course's cells, and whether it waits. */
const listed = await (
  await fetch(new URL("cells.json", import.meta.url), { cache: "no-cache" })
).json();
const shipped = new Map(Object.entries(listed));

/** @param {Cell} cell */
export const source = (cell) => cell.model.sharedModel.getSource();

/** @param {Panel} panel */
export const codeCells = (panel) =>
  /** @type {CodeCell[]} */ (panel.content.widgets.filter((cell) => cell.model.type === "code"));

/** @param {Cell} cell */
export const isShipped = (cell) => shipped.has(source(cell));

/** Did a reader write it, or change it? @param {Cell} cell */
export const isForeign = (cell) => !isShipped(cell) && source(cell).trim() !== "";

/** @param {Cell} cell */
export const waits = (cell) => Boolean(shipped.get(source(cell))?.includes("waits"));

/** @param {Cell} cell */
export const startsAlone = (cell) => isShipped(cell) && !waits(cell);

/** Was the cell placed by the course, or in a copy of a test? This decides how it looks and whether
 * it is guarded, never whether it runs. @param {string} id */
export const isPlacedId = (id) => /^pz-|^[0-9a-f]{8}-\d+$/.test(id);

/** @param {Cell} cell */
export const isPlaced = (cell) => isPlacedId(cell.model.id);

/** @param {Cell} cell @param {string} tag */
export const hasTag = (cell, tag) => Boolean(cell.model.getMetadata("tags")?.includes?.(tag));

/** Nobody's own code is ever out of sight. @param {Cell} cell */
export const isFolded = (cell) => isPlaced(cell) && isShipped(cell) && hasTag(cell, "folded");

/** Does it say that it is a pupil's copy of a test? This decides words, never what runs.
 * @param {Panel} panel */
export const isTest = (panel) => Boolean(panel.model?.getMetadata("puzzlelib")?.test);

/** Does it define exercises? Then its prose is the teacher's to edit. @param {Panel} panel */
export const isTeachers = (panel) =>
  codeCells(panel).some((cell) => /exercises import .*\bquestion\b/.test(source(cell)));

/** Is it a lesson, a sheet or a test? A lesson saved under another name is its reader's to rearrange.
 * @param {Panel} panel */
export function isGuarded(panel) {
  const name = panel.model?.getMetadata("puzzlelib")?.course?.notebook;
  return isTest(panel) || (`/${panel.context.path}`.endsWith(`/${name}`) && !isTeachers(panel));
}

/** The exercise that a cell checks. @param {Cell} cell */
export const exerciseOf = (cell) => source(cell).match(/^(?:ex|do)\.(\w+)\.check\(/m)?.[1];

/** Where a notebook lies in a copy of the course. @param {string} path */
export function place(path) {
  const found = path.match(/^(.*\/)?(notebooks|exercises|solutions)\/(en|fr)\/(.+)$/);
  return found && { root: found[1] ?? "", folder: found[2], language: found[3], name: found[4] };
}

/** @param {Panel} panel */
export function languageOf(panel) {
  const named = panel.model?.getMetadata("puzzlelib")?.course?.notebook?.includes?.("/fr/");
  const set = codeCells(panel).some((cell) => source(cell).includes('set_language("fr")'));
  return named || set ? "fr" : "en";
}
