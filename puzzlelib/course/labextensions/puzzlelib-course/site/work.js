// For a shared computer: take all of a pupil's work away, bring it back, clear it.

/** @import { Item } from "./storage.js" */
/** @import { Words } from "../words.js" */
import { button, download, element, fileName } from "../dom.js";
import { clear, files, LAST, LITE, PUPIL, put, replaced } from "./storage.js";

/** @returns {Promise<typeof import("fflate")>} */
const zipper = () => import(new URL("static/fflate.js", LITE).href);

/** @param {Item} item */
function bytes({ format, content }) {
  if (format === "base64") return Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0));
  return new TextEncoder().encode(format === "json" ? JSON.stringify(content, null, 1) : content);
}

/** @param {string} path @param {Uint8Array} data @returns {Item} */
function item(path, data) {
  if (!path.endsWith(".ipynb")) {
    const content = btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
    return { path, type: "file", format: "base64", content };
  }
  const content = JSON.parse(new TextDecoder().decode(data));
  if (!Array.isArray(content?.cells)) throw Error(path);
  return { path, type: "notebook", format: "json", content };
}

/** The files of an archive; or one notebook that was handed in, where it came from.
 * @param {File} file */
async function unpack(file) {
  const data = new Uint8Array(await file.arrayBuffer());
  if (file.name.endsWith(".ipynb")) {
    const notebook = item(file.name, data);
    const { path } = notebook.content.metadata?.puzzlelib ?? {};
    return [{ ...notebook, path: /^[\w -]+(\/[\w -]+)*\.ipynb$/.test(path) ? path : file.name }];
  }
  const entries = Object.entries((await zipper()).unzipSync(data));
  const wanted = entries.filter(([path]) => !/(^|\/)(\.|__MACOSX|$)/.test(path));
  return wanted.map(([path, content]) => item(path, content));
}

/** A file that is in the way moves to a free name: nobody's work is written over.
 * @param {Item[]} brought */
async function bringBack(brought) {
  const here = new Map((await files()).map((each) => [each.path, each]));
  const taken = new Set([...here.keys(), ...brought.map((each) => each.path)]);
  const aside = [];
  for (const each of brought) {
    const old = here.get(each.path);
    if (!old || bytes(old).join() === bytes(each).join()) continue;
    let path = old.path;
    for (let n = 1; taken.has(path); n++) path = old.path.replace(/(\.\w+)?$/, `.kept-${n}$1`);
    aside.push({ ...old, path });
  }
  await put([...aside, ...brought]);
  return aside.length;
}

/**
 * @param {Words} words
 * @param {() => Promise<unknown>} settle saves what is open
 * @param {(cleared: boolean, said: string, test?: string) => void} after the files have changed;
 *   a test that was brought is to be opened
 */
export function workPanel(words, settle, after) {
  const said = Object.assign(element("p", ""), { role: "status" });
  const name = Object.assign(document.createElement("input"), { autocomplete: "off" });
  name.value = localStorage.getItem(PUPIL) ?? "";
  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });

  const takeAway = async () => {
    await settle();
    const [pupil, all] = [fileName(name.value), await files()];
    said.textContent = !all.length ? words.noWork : pupil ? "" : words.nameFirst;
    if (said.textContent) return name.focus();
    localStorage.setItem(PUPIL, pupil);
    const archive = (await zipper()).zipSync(
      Object.fromEntries(all.map((f) => [f.path, bytes(f)])),
    );
    download(`${pupil}.zip`, /** @type {Uint8Array<ArrayBuffer>} */ (archive));
  };
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    try {
      const brought = await unpack(file);
      await settle();
      said.textContent = words.brought(brought.length, await bringBack(brought));
      const dated = brought.filter((each) => each.type === "notebook").at(-1);
      if (dated && !localStorage.getItem(LAST)) localStorage.setItem(LAST, dated.path);
      replaced.postMessage("brought");
      const isTest = brought.length === 1 && dated?.content.metadata?.puzzlelib?.test;
      after(false, said.textContent, isTest ? dated?.path : undefined);
    } catch (error) {
      said.textContent = `${words.notWork(file.name)} (${/** @type {Error} */ (error).message})`;
    }
    picker.value = "";
  };
  const wipe = async () => {
    if (!confirm(words.reallyClear)) return;
    await settle();
    await clear();
    name.value = "";
    said.textContent = words.cleared;
    replaced.postMessage("cleared");
    after(true, said.textContent);
  };
  return element(
    "div",
    "pz-work",
    element("label", "", words.yourName, name),
    button(words.takeAway, takeAway, "pz-main"),
    button(words.bringBack, () => picker.click()),
    button(words.clear, wipe),
    picker,
    said,
  );
}
