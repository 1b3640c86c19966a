// What a notebook holds from one day to the next: pictures, results and games.

/** @import { CodeCell, Output, Panel } from "./jupyter.js" */
import { codeCells, exerciseOf } from "./course.js";

const WIDGET = "application/vnd.jupyter.widget-view+json";
/** @type {Record<string, string>} */
const STATUS = { "✔": "right", "✘": "wrong" };

/** @param {any} output */
const isLive = (output) => WIDGET in (output.data ?? {});

/** Outputs without their widgets: the pictures stored with them remain. @param {any[]} outputs */
export const stills = (outputs) =>
  outputs.map((output) => {
    if (!isLive(output)) return output;
    const data = { ...output.data };
    delete data[WIDGET];
    return { ...output, data };
  });

/** A widget outlives its kernel only as an error message. @param {CodeCell} cell */
export function freeze(cell) {
  const outputs = cell.model.outputs.toJSON();
  if (outputs.some(isLive)) show(cell, stills(outputs), cell.model.trusted);
}

/** Swap a cell's outputs, keeping its height while they are drawn.
 * @param {CodeCell} cell @param {Output[]} outputs @param {boolean} trusted */
export function show(cell, outputs, trusted) {
  const { node } = cell.outputArea;
  node.style.minHeight = `${node.offsetHeight}px`;
  setTimeout(() => (node.style.minHeight = ""), 3000);
  cell.model.outputs.clear(); // First: what the file held must never be drawn as trusted.
  cell.model.trusted = trusted;
  for (const output of outputs) cell.model.outputs.add(output);
}

/** The outcome that each exercise's last check shows. @param {Panel} panel */
export function results(panel) {
  const shown = codeCells(panel).map((cell) => {
    const last = /** @type {any} */ (cell.model.outputs.toJSON().at(-1));
    return [exerciseOf(cell), STATUS[String(last?.data?.["text/plain"])[0]]];
  });
  return Object.fromEntries(shown.filter(([name, status]) => name && status));
}

/** @param {Panel} panel */
export function games(panel) {
  const held = Object.entries(panel.model?.getMetadata("puzzlelib")?.games ?? {});
  return Object.fromEntries(held.filter(([, text]) => typeof text === "string"));
}

/** @param {Panel} panel @param {string} key @param {string} text */
export function keepGame(panel, key, text) {
  const ours = panel.model?.getMetadata("puzzlelib");
  panel.model?.setMetadata("puzzlelib", { ...ours, games: { ...games(panel), [key]: text } });
}
