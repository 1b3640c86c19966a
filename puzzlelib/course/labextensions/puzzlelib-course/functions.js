// The pupil's functions that passed their check: from the kernel to the record, and back.
// A record may come from anywhere, so the browser keeps its own list of what it has seen pass.

/** @import { App, CodeCell, Kernel } from "./jupyter.js" */
import { call } from "./python.js";
import { entries, entry } from "./record.js";
import { kept, record } from "./recording.js";

const SEEN = "puzzlelib passed";
export const CHANNEL = "puzzlelib functions"; // tells each open notebook that one has passed

const seen = () => localStorage.getItem(SEEN)?.split(" ") ?? [];

/** @param {App} app @param {{name: string, source: string, digest: string}} passed */
export async function keepFunction(app, { name, source, digest }) {
  if (!kept) return;
  localStorage.setItem(SEEN, [...seen().filter((other) => other !== digest), digest].join(" "));
  await record(app, entry("function", { name, source }));
}

/** Over plain HTTP a kernel sees no files. @param {App} app @param {Kernel} kernel */
export async function carryFunctions(app, kernel) {
  const functions = kept ? entries(await record(app), "function") : [];
  const text = functions.map((each) => JSON.stringify(each)).join("\n");
  const request = { code: call("carry", [text, seen()]), store_history: false };
  if (text) await kernel.requestExecute(request).done;
}

/** Does it end with the note that says whose code ran? @param {CodeCell} cell */
export const runsPupilsCode = (cell) =>
  cell.model.outputs.toJSON().some((/** @type {any} */ o) => o.metadata?.puzzlelib === "whose");
