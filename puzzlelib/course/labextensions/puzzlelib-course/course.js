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

/** Was the cell placed by the course, or in a copy of a test? This decides how it looks, never
 * whether it runs. @param {Cell} cell */
export const isPlaced = (cell) => /^pz-|^[0-9a-f]{8}-\d+$/.test(cell.model.id);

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

/** The exercise that a cell checks. @param {Cell} cell */
export const exerciseOf = (cell) => source(cell).match(/^(?:ex|do)\.(\w+)\.check\(/m)?.[1];

/** Where a notebook lies in a copy of the course. @param {string} path */
export function place(path) {
  const found = path.match(/^(.*\/)?(notebooks|exercises|solutions)\/(en|fr)\/(.+)$/);
  return found && { root: found[1] ?? "", folder: found[2], language: found[3], name: found[4] };
}

/** @param {Panel} panel */
export const languageOf = (panel) =>
  codeCells(panel).some((cell) => source(cell).includes('set_language("fr")')) ? "fr" : "en";
