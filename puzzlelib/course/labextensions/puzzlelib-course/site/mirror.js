// In a class, the pupil's files are mirrored to the teacher's computer: see classroom/room/.
//
// Each file has a note of its last exchange. A file that has changed since is sent, with the versions
// that this browser knows: the server keeps any other beside it. One that has not may be replaced.

import { HOME, OURS } from "../addresses.js";
import { RECORD } from "../record.js";
import * as storage from "./storage.js";

/** @typedef {{here?: string, there?: string, sent?: string[], deleted?: boolean}} Note */
/** @typedef {{name: string, path: string, seed: string, left: number | null}} Test */
/** @typedef {{name: string, code: string, files: Record<string, string>, closed: string[],
 *   tests: Test[], largest: number, tooLarge: string}} State */

export const KEY = `${OURS}key`; // It lets this browser send work, and not read any.
const NOTE = `${OURS}note `;
const RETRY = 30_000; // ms before a file that was refused is offered again

/** @param {string} path @returns {Note} */
const noteOf = (path) => JSON.parse(localStorage.getItem(NOTE + path) ?? "{}");
/** @param {string} path @param {Note} note */
const note = (path, note) => localStorage.setItem(NOTE + path, JSON.stringify(note));
const noted = () =>
  Object.keys(localStorage).flatMap((key) => (key.startsWith(NOTE) ? key.slice(NOTE.length) : []));

/** Its length and its CRC-32: plain HTTP has no digests. @param {Uint8Array} data */
function versionOf(data) {
  let crc = -1;
  for (let at = 0; at < data.length; at++) {
    crc ^= data[at];
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1));
  }
  return `${data.length}-${~crc >>> 0}`;
}

/** @type {Map<string, string>} by path and time */
const versions = new Map();
/** @param {storage.Item} item */
function version(item) {
  const key = `${item.path} ${item.last_modified}`;
  if (!versions.has(key)) versions.set(key, versionOf(storage.bytes(item)));
  return String(versions.get(key));
}

/** It is given up once it has taken longer than a very slow line would.
 * @param {string} address @param {RequestInit} options @param {string[]} known */
const ask = (address, options = {}, known = [], bytes = 0) =>
  fetch(`${HOME}class/${address}`, {
    ...options,
    cache: "no-store",
    headers: { "X-Key": localStorage.getItem(KEY) ?? "", "X-Known": known.join(" ") },
    signal: AbortSignal.timeout(8000 + bytes / 20),
  });
/** @param {string} path */
const fileAt = (path) => `files/${path.replace(/[^/]+/g, encodeURIComponent)}`;

/** What the class has for this pupil; null if this browser is not signed in as them.
 * @param {string} [at] the notebook in view @returns {Promise<State | null>} */
export async function getState(at) {
  const answer = await ask(`state${at === undefined ? "" : `?at=${encodeURIComponent(at)}`}`);
  if (!answer.ok && answer.status !== 401) throw Error(await answer.text());
  return answer.ok ? answer.json() : null;
}

/** End a test for this pupil. @param {Test} test */
export const handIn = ({ name }) =>
  ask(`state?test=${encodeURIComponent(name)}`, { method: "POST" }).then(
    (answer) => answer.ok,
    () => false,
  );

/** The pupil has deleted or renamed this file, or this folder. @param {string} gone */
export function noteDeleted(gone) {
  for (const path of noted())
    if (`${path}/`.startsWith(`${gone}/`)) note(path, { ...noteOf(path), deleted: true });
}

/** @type {Map<string, {why: string, until: number}>} by path and version */
const refused = new Map();

/** Send what has changed. It fails if the server does; a file that is refused holds up no other.
 * @param {State | null} [state] @returns {Promise<string[]>} each refusal */
export async function send(state) {
  const notes = new Map(noted().map((path) => [path, noteOf(path)])); // As they were with the files.
  const [items, refusals] = [await storage.files(), /** @type {string[]} */ ([])];
  /** @param {Note} it */
  const known = (it) => [it.there ?? "", ...(it.sent ?? [])];
  for (const item of items) {
    const [{ path }, here, last] = [item, version(item), notes.get(item.path) ?? {}];
    notes.delete(path);
    if (here === last.here && !last.sent) continue;
    const key = `${path} ${here}`;
    if (state && parseInt(here) > state.largest) {
      refused.set(key, { why: state.tooLarge, until: Infinity });
    }
    if (Date.now() >= (refused.get(key)?.until ?? 0)) {
      const body = /** @type {any} */ (storage.bytes(item));
      // The answer may be lost, though the file was stored.
      note(path, {
        there: last.there,
        sent: [...new Set([...(last.sent ?? []), here])].slice(-50),
      });
      const answer = await ask(fileAt(path), { method: "PUT", body }, known(last), body.length);
      const said = await answer.text();
      if (answer.ok) note(path, { here, there: said });
      else if ([400, 413, 507].includes(answer.status))
        refused.set(key, { why: said, until: Date.now() + RETRY });
      else throw Error(said);
      if (answer.ok) continue;
    }
    refusals.push(`${path}: ${refused.get(key)?.why}`);
  }
  for (const [path, last] of notes) {
    if (last.deleted) await ask(fileAt(path), { method: "DELETE" }, known(last));
    if (last.deleted || !last.here) localStorage.removeItem(NOTE + path);
    else note(path, {}); // The browser has lost it: it comes back from the class.
  }
  return refusals;
}

/** Take what has changed on another device, or was given by the teacher. @param {State} state
 * @param {() => Promise<unknown>} settle saves what is open @returns {Promise<string[]>} the paths */
export async function receive(state, settle) {
  const changed = [];
  for (const path of new Set([...Object.keys(state.files), ...noted()])) {
    const last = noteOf(path);
    if (state.files[path] === last.there || last.sent || last.deleted) continue;
    const answer = await ask(fileAt(path), {}, [], parseInt(state.files[path] ?? "0"));
    if (!answer.ok && answer.status !== 404) throw Error(await answer.text());
    const data = new Uint8Array(await answer.arrayBuffer());
    if (answer.ok && versionOf(data) === noteOf(path).there) continue; // It was ours.
    const item = answer.ok ? storage.fromBytes(path, data, new Date().toISOString()) : null;
    if (item && path === RECORD)
      Object.assign(item, { content: storage.textOf(item), format: "text" });
    await settle();
    if (!(await storage.swap(path, item, (it) => !it || version(it) === last.here))) continue;
    if (item) note(path, { here: version(item), there: versionOf(data) });
    else localStorage.removeItem(NOTE + path);
    changed.push(path);
  }
  return changed;
}

/** Send everything, sign out, and erase this browser's copy. Unless it is told to `drop` them, files
 * that were refused stay, for this pupil alone. @returns {Promise<string[]>} the refusals */
export async function leave(drop = false) {
  const refusals = await send();
  if (refusals.length && !drop) return refusals;
  await ask("state", { method: "DELETE" });
  await storage.clear();
  storage.replaced.postMessage("cleared");
  return [];
}
