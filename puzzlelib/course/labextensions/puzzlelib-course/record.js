// The pupil's record: what outlives a notebook. It is one file, with one JSON entry a line. Entries
// are only ever added, so two copies merge by union, on any device.

import { OURS } from "./addresses.js";

export const RECORD = "record.jsonl";
/** Writing the file takes a while, and the page may be left. So until then, each new line is the end
 * of a key in localStorage. */
export const UNSAVED = `${OURS}unsaved `;
export const unsaved = () =>
  Object.keys(localStorage).flatMap((key) =>
    key.startsWith(UNSAVED) ? [key.slice(UNSAVED.length)] : [],
  );

/** @typedef {{at: string, is: "place", notebook: string, cell: string}} Place */

/** Each line of these records once, oldest first: an entry starts with its time.
 * @param {...string} texts */
export function union(...texts) {
  const lines = new Set(texts.flatMap((text) => text.split(/\r?\n/)).filter(Boolean));
  return [...lines].sort().join("\n") + "\n";
}

/** @param {string} is the sort of entry @param {object} facts */
export const entry = (is, facts) => JSON.stringify({ at: new Date().toISOString(), is, ...facts });

/** The entries of one sort. A line that was damaged is passed over, and kept.
 * @param {string} text @param {string} is */
export const entries = (text, is) =>
  text.split("\n").flatMap((line) => {
    try {
      return [JSON.parse(line)].filter((each) => each.is === is);
    } catch {
      return [];
    }
  });

/** Where the pupil stopped: in one notebook, or in any.
 * @param {string} text @param {string} [notebook] @returns {Place | undefined} */
export const lastPlace = (text, notebook) =>
  entries(text, "place").findLast((place) => !notebook || place.notebook === notebook);
