// What a pupil brings: an archive or a notebook, however it was renamed or zipped again since.

/** @import { Item } from "./storage.js" */
import { RECORD } from "../record.js";
import { fromBytes, LITE, ours } from "./storage.js";

const LITTER = /(^|\/)(\.|__MACOSX|__pycache__|Thumbs\.db$|desktop\.ini$|$)/;
const IN_COURSE = /(?:^|\/)((?:notebooks|exercises|solutions)\/(?:en|fr|data)\/.+)/;
const SAFE = /^(?!.*(^|\/)(\.|\/|$))[^%#?\\]+$/;
const NEVER = new Date(0).toISOString();
const DEEPEST = 3; // zips within zips

/** @param {string} name */
const json = (name) =>
  fetch(new URL(name, LITE), { cache: "no-cache" })
    .then((answer) => answer.json())
    .catch(() => ({}));
/** @type {[typeof import("fflate"), Record<string, string>]} with the page: the server may go */
const loaded = await Promise.all([
  import(new URL("static/fflate.js", LITE).href),
  json("editions.json"), // of each of the course's notebooks
]);
export const [{ unzipSync, zipSync }, editions] = loaded;

/** A name less what a browser or a mail adds to it. @param {string} name */
const bare = (name) => name.replace(/(\.(ipynb|json|txt|zip)|\s*\(\d+\))+$/i, "");

/** When each member of a zip was written, in order. fflate does not say. @param {Uint8Array} zip */
function timesIn(zip) {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const short = (/** @type {number} */ at) => view.getUint16(at, true);
  let at = zip.length - 22;
  while (view.getUint32(at, true) !== 0x06054b50) at--;
  const times = [];
  for (at = view.getUint32(at + 16, true); at < zip.length && short(at + 2) === 0x0201;) {
    const [t, d] = [short(at + 12), short(at + 14)];
    const day = new Date(1980 + (d >> 9), ((d >> 5) & 15) - 1, d & 31);
    times.push(new Date(day.setHours(t >> 11, (t >> 5) & 63, 2 * (t & 31))).toISOString());
    at += 46 + short(at + 28) + short(at + 30) + short(at + 32);
  }
  return times;
}

/** A Mac writes UTF-8 without saying so, and Windows may write backslashes. @param {string} name */
function tidy(name) {
  const bytes = Uint8Array.from(name, (letter) => letter.charCodeAt(0));
  const decoded = /[\u0100-\uffff]/.test(name) ? name : new TextDecoder().decode(bytes);
  return (decoded.includes("\ufffd") ? name : decoded).normalize().replaceAll("\\", "/");
}

/** Each file, under a path in which a zip is a folder.
 * @param {string} path @param {Uint8Array} data @returns {Item[]} */
function opened(path, data, time = NEVER, depth = 0) {
  const isZip = data[0] === 0x50 && data[1] === 0x4b && (!depth || /\.zip$/i.test(path));
  if (!isZip || depth > DEEPEST) return [fromBytes(path, data, time)];
  /** @type {string[]} */
  const names = [];
  const members = unzipSync(data, { filter: ({ name }) => Boolean(names.push(name)) });
  const times = timesIn(data);
  const inside = names.flatMap((name, index) =>
    LITTER.test(tidy(name).replace(/^\.?\//, ""))
      ? []
      : opened(`${bare(path)}/${tidy(name)}`, members[name], times[index], depth + 1),
  );
  return depth && !inside.some(isWork) ? [fromBytes(path, data, time)] : inside;
}

/** @param {Item} item */
const isWork = (item) => item.type === "notebook" || item.path.endsWith(`/${RECORD}`);

/** The folder that was the root of the pupil's files, if this one tells. @param {Item} item */
function rootOf(item) {
  const { path } = item;
  const tails = [ours(item).path, path.match(IN_COURSE)?.[1], RECORD];
  const tail = tails.find((each) => path.endsWith(`/${each}`));
  return tail ? path.slice(0, -tail.length) : "";
}

/** Which of the course's notebooks is this? Those of 0.1.0 and 0.2.0 are known by their cells.
 * @param {Item} item */
async function courseName(item) {
  if (ours(item).course) return ours(item).course.notebook;
  const ids = item.content.cells.map((/** @type {any} */ cell) => cell.id);
  const shares = Object.values(await json("released.json"))
    .flatMap((release) => Object.entries(release))
    .map(([name, cells]) => ({
      name,
      share:
        ids.filter((/** @type {string} */ id) => id in cells).length / Object.keys(cells).length,
    }));
  return shares.filter(({ share }) => share > 0.5).sort((a, b) => b.share - a.share)[0]?.name;
}

/** Where a notebook lay. @param {Item} item */
async function origin(item) {
  const said = ours(item).path;
  const isSaid = typeof said === "string" && said.endsWith(".ipynb") && SAFE.test(said);
  if (isSaid) return said.match(IN_COURSE)?.[1] ?? said;
  const path = `${bare(item.path)}.ipynb`;
  if (ours(item).test || path.match(IN_COURSE) || path.includes(".kept")) return path;
  const name = await courseName(item);
  return name in editions ? name : path;
}

/**
 * @param {File[]} chosen
 * @returns {Promise<{items: Item[], damaged: string[], folder: string, several: boolean}>}
 *   `folder` held them, and may bear the pupil's name; `several` pupils' folders may be there
 */
export async function unpack(chosen) {
  const all = [];
  for (const file of chosen)
    all.push(...opened(file.name.normalize(), new Uint8Array(await file.arrayBuffer())));
  const work = all.filter(isWork);
  const roots = new Set(work.map(rootOf).filter(Boolean));
  const folders = work.map((item) => item.path.replace(/[^/]*$/, ""));
  const [root = ""] = [...(roots.size ? roots : folders)].sort((a, b) => a.length - b.length);
  const [items, damaged] = [/** @type {Item[]} */ ([]), /** @type {string[]} */ ([])];
  for (const item of all) {
    const inside = [rootOf(item), root].find((each) => each && item.path.startsWith(each)) ?? "";
    item.path = item.path.slice(inside.length).replace(/[%#?]/g, "_");
    if (item.type === "notebook") item.path = await origin(item);
    if (item.type !== "notebook" && /\.ipynb\b/i.test(item.path)) damaged.push(item.path);
    else if (work.length && SAFE.test(item.path)) items.push(item);
  }
  const several = new Set([...roots].map((each) => bare(each.slice(0, -1)))).size > 1;
  const folder = roots.size ? bare(root.split("/").at(-2) ?? "") : "";
  return { items, damaged, folder, several };
}
