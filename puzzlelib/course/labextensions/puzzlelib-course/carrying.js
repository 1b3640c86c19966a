// The pupil's record, from the kernel to the file and back.
// A record may come from anywhere, so the browser keeps its own list of the functions it saw pass.

/** @import { App, CodeCell, Kernel, Panel } from "./jupyter.js" */
import { dayOf, HOME, isPractice } from "./addresses.js";
import { call } from "./python.js";
import { entries, entry } from "./record.js";
import { kept, record } from "./recording.js";
import { request } from "./request.js";

const SEEN = "puzzlelib passed";
const FOR_PYTHON = ["function", "review", "solved"];
export const CHANNEL = "puzzlelib record"; // tells each open notebook the sort of a new entry

const seen = () => localStorage.getItem(SEEN)?.split(" ") ?? [];

/** @param {App} app @param {{is: string, digest?: string}} sent by course/record.py */
export async function keepEntry(app, { is, digest, ...facts }) {
  if (!kept) return;
  if (digest) localStorage.setItem(SEEN, [...seen().filter((d) => d !== digest), digest].join(" "));
  await record(app, entry(is, facts));
}

/** Over plain HTTP a kernel sees no files; and the time is the page's, which reads what is due.
 * @param {App} app @param {Panel} panel @param {Kernel} kernel */
export async function carryRecord(app, panel, kernel) {
  const whole = kept ? await record(app) : "";
  const lines = FOR_PYTHON.flatMap((is) => entries(whole, is)).map((it) => JSON.stringify(it));
  const now = new Date();
  const page = {
    now: now.toISOString(),
    today: dayOf(now),
    offset: -now.getTimezoneOffset(),
    home: kept ? HOME : "",
    request: isPractice(panel.context.path) ? request : {},
  };
  const code = call("carry", [lines.join("\n"), seen(), page]);
  await kernel.requestExecute({ code, store_history: false }).done;
}

/** Does it end with the note that says whose code ran? @param {CodeCell} cell */
export const runsPupilsCode = (cell) =>
  cell.model.outputs.toJSON().some((/** @type {any} */ o) => o.metadata?.puzzlelib === "whose");
