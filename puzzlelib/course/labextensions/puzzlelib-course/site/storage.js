// A pupil's files, where JupyterLite keeps them: the landing page reads them without Jupyter.

/** @typedef {{path: string, type: string, format: string, content: any}} Item */

export const LITE = new URL("../../../", import.meta.url);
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
    database.close();
  }
}

/** @returns {Promise<Item[]>} */
export async function files() {
  const request = await within("files", (store) => store.getAll());
  return (request?.result ?? []).filter((item) => item.type !== "directory");
}

/** Store files, with the folders that hold them. @param {Item[]} items */
export function put(items) {
  const now = new Date().toISOString();
  return within("files", (store) => {
    for (const item of items) {
      item.path.split("/").forEach((name, depth, parts) => {
        const path = parts.slice(0, depth + 1).join("/");
        const own =
          path === item.path ? item : { type: "directory", format: "json", content: null };
        const common = { mimetype: "", size: 0, writable: true, created: now };
        store.put({ ...common, ...own, name, path, last_modified: now }, path);
      });
    }
  });
}

export async function clear() {
  for (const name of ["files", "counters", "checkpoints"]) {
    await within(name, (store) => store.clear());
  }
  for (const key of [LAST, PUPIL]) localStorage.removeItem(key);
}

/** Where a notebook opens. @param {string} path */
export const address = (path) =>
  new URL(`lab/index.html?path=${encodeURIComponent(path)}`, LITE).href;
