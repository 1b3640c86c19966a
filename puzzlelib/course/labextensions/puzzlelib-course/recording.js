// Reads the pupil's record, and adds to it, from a notebook.

/** @import { App } from "./jupyter.js" */
import { PageConfig } from "./jupyter.js";
import { RECORD, union, UNSAVED, unsaved } from "./record.js";

/** Only the site and the launcher keep a record: any other folder is not ours to write in. */
export const kept = Boolean(
  PageConfig.getOption("puzzlelibSite") || PageConfig.getOption("puzzlelibCopy"),
);
let queue = Promise.resolve("");

/** The record as it is stored, after adding any line. @param {App} app @param {string} [line] */
export function record({ serviceManager: { contents } }, line) {
  try {
    if (line) localStorage.setItem(UNSAVED + line, "");
  } catch (error) {
    console.warn(error); // It is full. The file may still take the line.
  }
  const step = async () => {
    const lines = [...unsaved(), ...(line ? [line] : [])];
    const { content: files } = await contents.get("", { content: true });
    const exists = files.some((/** @type {{name: string}} */ file) => file.name === RECORD);
    const stored =
      exists && (await contents.get(RECORD, { content: true, type: "file", format: "text" }));
    const content = union(stored ? stored.content : "", ...lines);
    if (lines.length) await contents.save(RECORD, { type: "file", format: "text", content });
    for (const saved of lines) localStorage.removeItem(UNSAVED + saved);
    return content;
  };
  // The lock is against other windows. Over plain HTTP there is none.
  const locked = async () => await (navigator.locks?.request(RECORD, step) ?? step());
  return (queue = queue.then(locked).catch((error) => (console.warn(error), "")));
}
