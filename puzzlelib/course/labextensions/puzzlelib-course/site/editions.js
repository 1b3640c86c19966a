// When the site has been rebuilt, a notebook that was only played gives way to the new one, and
// keeps its moves. classroom/editions.py does the same for a folder.

import { files, LITE, put } from "./storage.js";

/** The CRC-32 of a notebook's sources. @param {any} notebook */
function edition({ cells }) {
  let text = "";
  for (const cell of cells) {
    const source = [cell.source].flat().join("");
    if (source) text += `${cell.cell_type}\n${source}\0`;
  }
  let crc = -1;
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** @param {any} old @param {any} fresh */
function carriedOver(old, fresh) {
  const shown = new Map(old.cells.map((/** @type {any} */ cell) => [cell.id, cell.outputs]));
  for (const cell of fresh.cells) {
    if (cell.metadata.exercise && shown.get(cell.id)) cell.outputs = shown.get(cell.id);
  }
  fresh.metadata.puzzlelib = { ...old.metadata.puzzlelib, ...fresh.metadata.puzzlelib };
  return fresh;
}

/** @param {URL} address */
const json = async (address) => (await fetch(address, { cache: "no-cache" })).json();

export async function update() {
  const notebooks = (await files()).filter(({ content }) => Array.isArray(content?.cells));
  if (!notebooks.length) return;
  const [current, released] = await Promise.all([
    json(new URL("editions.json", LITE)),
    json(new URL("../editions.json", import.meta.url)),
  ]);
  for (const item of notebooks) {
    const { path, content } = item;
    const now = edition(content);
    const unchanged = now === content.metadata?.puzzlelib?.edition || released[path]?.includes(now);
    if (unchanged && path in current && current[path] !== now) {
      const fresh = await json(new URL(`files/${path}`, LITE));
      await put([{ ...item, content: carriedOver(content, fresh) }]);
    }
  }
}
