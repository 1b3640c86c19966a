// A pupil's files, where JupyterLite keeps them: the home page reads them without Jupyter.

import { inClass, OURS } from "../addresses.js";
import { RECORD, union, unsaved } from "../record.js";

/** @typedef {{path: string, type: string, format: string, content: any, last_modified: string}} Item */

export const LITE = new URL("../../../", import.meta.url);
export const COPIED = `puzzlelib copied ${LITE.pathname}`; // when all the work was last downloaded
export const LAST = `puzzlelib last ${LITE.pathname}`;
export const PUPIL = "puzzlelib pupil";
/** Tells the other tabs that the files are no longer those that they opened. */
export const replaced = new BroadcastChannel(`puzzlelib work ${LITE.pathname}`);

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** One transaction: all of it is written, or none.
 * @template T @param {string} name @param {(store: IDBObjectStore) => T} use */
async function within(name, use) {
  const opening = indexedDB.open(`JupyterLite Storage - ${LITE.pathname}`);
  opening.onupgradeneeded = () => {
    for (const store of ["files", "counters", "checkpoints"])
      opening.result.createObjectStore(store);
  };
  const database = await done(opening);
  const close = () => database.close();
  addEventListener("pagehide", close); // A page that is kept for Back must hold nothing open.
  try {
    if (!database.objectStoreNames.contains(name)) return null;
    const transaction = database.transaction(name, "readwrite");
    const result = use(transaction.objectStore(name));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return result;
  } finally {
    removeEventListener("pagehide", close);
    close();
  }
}

/** The record has the lines that a page had no time to write. @returns {Promise<Item[]>} */
export async function files() {
  const late = unsaved();
  const request = await within("files", (store) => store.getAll());
  const all = (request?.result ?? []).filter((item) => item.type !== "directory");
  if (!late.length) return all;
  const content = union(...all.filter((item) => item.path === RECORD).map(textOf), ...late);
  const last_modified = new Date().toISOString();
  const record = { path: RECORD, type: "file", format: "text", content, last_modified };
  return [...all.filter((item) => item.path !== RECORD), record];
}

/** What the home page shows. */
export async function work() {
  const all = await files();
  const record = union(...all.filter((item) => item.path === RECORD).map(textOf));
  const notebooks = all.filter((item) => item.type === "notebook");
  return { record, notebooks, last: localStorage.getItem(LAST) };
}

/** A file, with the folders that hold it. @param {IDBObjectStore} store @param {Item} item */
function write(store, item) {
  const now = new Date().toISOString();
  item.path.split("/").forEach((name, depth, parts) => {
    const path = parts.slice(0, depth + 1).join("/");
    const own = path === item.path ? item : { type: "directory", format: "json", content: null };
    const common = { mimetype: "", size: 0, writable: true, created: now, last_modified: now };
    store.put({ ...common, ...own, name, path }, path);
  });
}

/** @param {Item[]} items */
export const put = (items) => within("files", (store) => items.forEach((it) => write(store, it)));

/** Replace a file or, with null, remove it, if what is there may go. Say whether it was done.
 * @param {string} path @param {Item | null} item @param {(there?: Item) => boolean} mayGo */
export async function swap(path, item, mayGo) {
  let isDone = false;
  await within("files", (store) => {
    const there = store.get(path);
    there.onsuccess = () => {
      if ((isDone = mayGo(there.result ?? undefined)))
        item ? write(store, item) : store.delete(path);
    };
  });
  return isDone;
}

export async function clear() {
  for (const name of ["files", "counters", "checkpoints"]) {
    await within(name, (store) => store.clear());
  }
  const beside = Object.keys(localStorage).filter((key) => key.startsWith(OURS));
  for (const key of [COPIED, LAST, PUPIL, ...beside]) localStorage.removeItem(key);
}

/** What the course noted in a notebook. @param {Item} item */
export const ours = (item) => item.content?.metadata?.puzzlelib ?? {};

/** When the pupil last changed a file. @param {Item} item */
export const savedAt = (item) => String(ours(item).saved ?? item.last_modified);

/** @param {Item} item */
export function bytes({ format, content }) {
  if (format === "base64") return Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0));
  return new TextEncoder().encode(format === "json" ? JSON.stringify(content, null, 1) : content);
}

/** @param {Item} item */
export const textOf = (item) => new TextDecoder().decode(bytes(item));

/** A notebook is known by what it holds, whatever it is called.
 * @param {string} path @param {Uint8Array} data @param {string} last_modified @returns {Item} */
export function fromBytes(path, data, last_modified) {
  try {
    const content = JSON.parse(new TextDecoder().decode(data));
    const versions = [content, ...(content.metadata?.puzzlelib?.brought ?? [])];
    const isCell = (/** @type {any} */ cell) => "cell_type" in cell && "source" in cell;
    if (versions.every((version) => version.cells.every(isCell)))
      return { path, type: "notebook", format: "json", content, last_modified };
  } catch {
    // It is another sort of file.
  }
  const content = btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
  return { path, type: "file", format: "base64", content, last_modified };
}

let asked = false;

/** Is there work that the browser may erase, and of which the pupil has no copy? With the first
 * work, the browser is asked to keep it: Firefox puts that question to the pupil. */
export async function needsCopy() {
  if (inClass) return false; // The teacher has it.
  const notebooks = (await files()).filter((item) => item.type === "notebook");
  if (notebooks.length && !asked) {
    asked = true;
    const answer = navigator.storage?.persist?.().catch(console.debug);
    await Promise.race([answer, new Promise((go) => setTimeout(go, 1000))]);
  }
  if (await navigator.storage?.persisted?.()) return false;
  return notebooks.some((item) => savedAt(item) > (localStorage.getItem(COPIED) ?? ""));
}

/** Where a notebook opens. @param {string} path */
export const address = (path) =>
  new URL(`lab/index.html?path=${encodeURIComponent(path)}`, LITE).href;
