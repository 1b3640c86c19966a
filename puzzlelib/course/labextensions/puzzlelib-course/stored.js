// What a notebook holds from one day to the next: pictures, results and games.

/** @import { CodeCell, Kernel, Output, Panel } from "./jupyter.js" */
import { codeCells, exerciseOf } from "./course.js";

const PATIENCE = 10_000; // ms for Python to take the last keys
const WIDGET = "application/vnd.jupyter.widget-view+json";
/** @type {Record<string, string>} */
const STATUS = { "✔": "right", "✘": "wrong" };

/** @param {any} output */
const isLive = (output) => WIDGET in (output.data ?? {});

/** @type {Map<string, { board: string, still: { text: string, caption?: string } }>} */
const latest = new Map(); // what each widget last showed, by the id of its model

/** An output whose stored picture is the latest that its widget showed. @param {any} output */
function upToDate(output) {
  const shown = latest.get(output.data?.[WIDGET]?.model_id);
  if (!shown) return output;
  const { text, caption = "" } = shown.still;
  const plain = `${text}\n${caption}`.trim();
  const data = { [WIDGET]: output.data[WIDGET], "image/svg+xml": shown.board, "text/plain": plain };
  return { ...output, data, metadata: { ...output.metadata, caption } };
}

/** Has a widget sent something that Python has not answered, and so not saved? @param {Panel} panel */
export const isWaiting = (panel) => Boolean(panel.node.querySelector("[data-waiting]"));

/** @param {Panel} panel */
export async function settled(panel) {
  for (let waited = 0; isWaiting(panel) && waited < PATIENCE; waited += 100)
    await new Promise((resume) => setTimeout(resume, 100));
}

/** @type {WeakSet<Panel>} those that hold a move whose picture is still to come */
const moved = new WeakSet();

/** Note the pictures that widgets get anyway. One that comes after its move was saved is saved too.
 * @param {Kernel} kernel @param {Panel} panel */
export const watchPictures = (kernel, panel) =>
  kernel.iopubMessage.connect((_, /** @type {any} */ { content: { comm_id, data } }) => {
    const shown = comm_id && (data?.state?.state ?? data?.content);
    if (!shown?.still || !shown.board) return;
    latest.set(comm_id, { board: shown.board, still: shown.still });
    if (moved.delete(panel)) stampTime(panel);
  }, panel);

/** Write the latest pictures in the file alone: an output that changes is drawn again, and its
 * grid would lose the focus. @param {Panel} panel */
export function storePictures({ context: { model } }) {
  const asItIs = model.toJSON.bind(model);
  model.toJSON = () => {
    const notebook = /** @type {any} */ (asItIs());
    for (const cell of notebook.cells) cell.outputs &&= cell.outputs.map(upToDate);
    return notebook;
  };
}

/** Outputs without their widgets: their latest pictures remain. @param {any[]} outputs */
export const stills = (outputs) =>
  outputs.map(upToDate).map((output) => {
    if (!isLive(output)) return output;
    const data = { ...output.data };
    delete data[WIDGET];
    return { ...output, data };
  });

/** Untrusted HTML loses its drawings, but keeps an <img>, in which no script runs.
 * @param {any} output */
function withImages(output) {
  const html = output.data?.["text/html"];
  if (!html) return output;
  /** @param {string} svg */
  const image = (svg) => `<img alt="" src="data:image/svg+xml,${encodeURIComponent(svg)}">`;
  const kept = [html]
    .flat()
    .join("")
    .replace(/<svg[^]*?<\/svg>/g, image);
  return { ...output, data: { ...output.data, "text/html": kept } };
}

/** A widget outlives its kernel only as an error message. @param {CodeCell} cell */
export function freeze(cell) {
  const { outputs, trusted } = cell.model;
  const [stored, drawn] = [
    outputs.toJSON(),
    (/** @type {any} */ o) => /<svg/.test(o.data?.["text/html"]),
  ];
  if (!trusted && stored.some(drawn)) show(cell, stills(stored).map(withImages), false);
  else if (stored.some(isLive)) show(cell, stills(stored), trusted);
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

/** An empty text frees the place. @param {Panel} panel @param {string} key @param {string} text */
export function keepGame(panel, key, text) {
  const ours = panel.model?.getMetadata("puzzlelib");
  const held = { ...games(panel), [key]: text };
  if (!text) delete held[key];
  if (text !== (ours?.games?.[key] ?? "")) moved.add(panel);
  panel.model?.setMetadata("puzzlelib", { ...ours, games: held });
}

/** Of two copies that are merged, the one that was changed last is in view. @param {Panel} panel */
export function stampTime({ model }) {
  const saved = new Date().toISOString();
  model?.setMetadata("puzzlelib", { ...model.getMetadata("puzzlelib"), saved });
}
