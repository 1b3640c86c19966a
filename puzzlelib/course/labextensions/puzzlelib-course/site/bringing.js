// Work that is brought back joins the work that is here. Nothing is written over: a second version
// of a notebook waits inside the first, and course/merging.py merges them as it opens.

/** @import { Item } from "./storage.js" */
import { fileName } from "../dom.js";
import { RECORD, union } from "../record.js";
import { bytes, ours, savedAt, textOf } from "./storage.js";

const LABEL = /^\s*(your name|name|votre nom|nom)\s*(:|$)/i; // as in classroom/marking/names.py

/** @param {any} cell @returns {string} */
const source = (cell) => [cell.source].flat().join("");
/** @param {Item} item @returns {any[]} */
const cellsOf = (item) => (item.type === "notebook" && item.content.cells) || [];

/** The names that some work bears: given to a download or a test, or typed in a sheet.
 * @param {Item[]} items @param {string | null} [known] */
export function namesIn(items, known) {
  const typed = items
    .flatMap(cellsOf)
    .filter((cell) => cell.metadata?.tags?.includes?.("pupil"))
    .map((cell) => source(cell).replace(LABEL, ""));
  const names = [known, ...items.map((item) => ours(item).pupil), ...typed];
  return [...new Set(names.map((name) => fileName(String(name ?? ""))))].filter(
    (name) => wordsOf(name).length,
  );
}

/** In any order, with no accents and no capitals. @param {string} name @returns {string[]} */
const wordsOf = (name) =>
  name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];
/** @param {string} part @param {string} whole */
const isIn = (part, whole) => wordsOf(part).every((word) => wordsOf(whole).includes(word));

/** Is it surely one pupil? They share a name, and any other is a shorter or a longer form of one.
 * @param {string[]} these @param {string[]} those */
export function isOnePupil(these, those) {
  /** @param {string[]} some @param {string[]} others */
  const fit = (some, others) => some.every((a) => others.some((b) => isIn(a, b) || isIn(b, a)));
  const share = these.some((a) => those.some((b) => isIn(a, b) && isIn(b, a)));
  return share && fit(these, those) && fit(those, these);
}

/** Were these handed in by several pupils, or set for several? One download bears one name.
 * @param {Item[]} items */
export const areOfSeveral = (items) =>
  [true, false].some((tests) => {
    const alike = items.filter((item) => Boolean(ours(item).test) === tests);
    const loose = alike.filter((item) => !tests || !ours(item).path);
    const names = loose.map((item) => String(ours(item).pupil ?? ""));
    return names.some((a) => names.some((b) => !isIn(a, b) && !isIn(b, a)));
  });

/** @param {Item} item */
const testOf = (item) => ours(item).test && `${ours(item).test.seed} ${ours(item).test.statement}`;

/** Two versions of one notebook? `Untitled.ipynb` may be any.
 * @param {Item} here @param {Item} brought @param {object} course */
function areVersions(here, brought, course) {
  if (here.type !== "notebook" || brought.type !== "notebook") return false;
  if (testOf(here) || testOf(brought)) return testOf(here) === testOf(brought);
  const ids = new Set(cellsOf(here).map((cell) => cell.id ?? source(cell)));
  const share = cellsOf(brought).some((cell) => ids.has(cell.id ?? source(cell)));
  return here.path === brought.path && (here.path in course || share);
}

/** @param {any} notebook */
const workIn = ({ cells, metadata }) =>
  JSON.stringify([cells.map(source), metadata?.puzzlelib?.games ?? {}]);
/** @param {Item} item */
const contentOf = (item) => (item.type === "notebook" ? workIn(item.content) : bytes(item).join());

/** A notebook as it is stored, less what its download added. @param {Item} item @returns {Item} */
function stored(item) {
  if (item.type !== "notebook") return item;
  // A test that was never saved is as the teacher gave it, whatever the date of its file.
  const saved = ours(item).test && !ours(item).saved ? new Date(0).toISOString() : savedAt(item);
  const puzzlelib = { ...ours(item), saved };
  delete puzzlelib.path;
  if (!puzzlelib.test) delete puzzlelib.pupil;
  const content = { ...item.content, metadata: { ...item.content.metadata, puzzlelib } };
  return { ...item, content, last_modified: saved };
}

/** `here`, with the versions that it lacks; null if there is none.
 * @param {Item} here @param {Item} brought @returns {Item | null} */
function withVersions(here, brought) {
  const { brought: inside = [], ...puzzlelib } = ours(brought);
  const first = { ...brought.content, metadata: { ...brought.content.metadata, puzzlelib } };
  const waiting = ours(here).brought ?? [];
  const known = new Set([here.content, ...waiting].map(workIn));
  const added = [first, ...inside].filter((version) => !known.has(workIn(version)));
  if (!added.length) return null;
  const about = { ...ours(here), saved: savedAt(here), brought: [...waiting, ...added] };
  const content = { ...here.content, metadata: { ...here.content.metadata, puzzlelib: about } };
  return { ...here, content, last_modified: new Date().toISOString() };
}

/**
 * What to store. Of two files that cannot be merged, the newer has the name and the other a number.
 * @param {Item[]} present @param {Item[]} brought @param {object} course its notebooks, as keys
 */
export function joined(present, brought, course) {
  const all = new Map(present.map((item) => [item.path, item]));
  const [numbered, places] = /** @type {string[][]} */ ([[], []]);
  for (const item of brought.map(stored)) {
    const here = all.get(item.path);
    const version = [here, ...all.values()].find((it) => it && areVersions(it, item, course));
    let place = version?.path ?? item.path;
    if (version) {
      all.set(place, withVersions(version, item) ?? version);
    } else if (item.path === RECORD) {
      const content = union(here ? textOf(here) : "", textOf(item));
      const last_modified = new Date().toISOString();
      if (!here || content !== union(textOf(here)))
        all.set(RECORD, { ...item, format: "text", content, last_modified });
    } else if (!here) {
      all.set(place, item);
    } else if (contentOf(here) !== contentOf(item)) {
      const wins = savedAt(item) > savedAt(here) && !testOf(here);
      const [first, second] = wins ? [item, here] : [here, item];
      const isFree = (/** @type {Item=} */ it) => !it || contentOf(it) === contentOf(second);
      let path = "";
      for (let n = 2; !path || !isFree(all.get(path)); n++)
        path = item.path.replace(/(\.\w+)?$/, ` (${n})$1`);
      if (!all.has(path)) numbered.push(path);
      all.set(item.path, first).set(path, all.get(path) ?? { ...second, path });
      place = wins ? place : path;
    }
    places.push(place);
  }
  return { changed: [...all.values()].filter((item) => !present.includes(item)), numbered, places };
}
