// For a shared computer: take all of a pupil's work away, bring it back, clear it.

/** @import { Item } from "./storage.js" */
/** @import { Words } from "../words.js" */
import { inClass } from "../addresses.js";
import { button, download, element, fileName } from "../dom.js";
import { RECORD } from "../record.js";
import { areOfSeveral, isOnePupil, joined, namesIn } from "./bringing.js";
import * as storage from "./storage.js";
import { editions, unpack, zipSync } from "./unpacking.js";

const { COPIED, LAST, PUPIL, files, ours, replaced, savedAt } = storage;

/** Each notebook says whose it is, where it lay and when it was saved: a zip may lose all that.
 * @param {Item} item @param {string} pupil */
function signed(item, pupil) {
  if (item.type !== "notebook") return item;
  const puzzlelib = { ...ours(item), path: item.path, saved: savedAt(item) };
  if (pupil && !puzzlelib.test) puzzlelib.pupil = pupil;
  return {
    ...item,
    content: { ...item.content, metadata: { ...item.content.metadata, puzzlelib } },
  };
}

/** @param {Item[]} all @param {string} pupil @param {string} name of the archive */
function downloadAll(all, pupil, name = pupil) {
  const members = all.map((item) => {
    const mtime = Math.max(Date.parse(savedAt(item)) || 0, Date.UTC(1981)); // A zip starts in 1980.
    return [item.path, [storage.bytes(signed(item, pupil)), { mtime }]];
  });
  download(`${name}.zip`, /** @type {any} */ (zipSync(Object.fromEntries(members))));
  localStorage.setItem(COPIED, new Date().toISOString());
}

/**
 * @param {Words} words
 * @param {object} page
 * @param {() => Promise<unknown>} page.settle saves what is open
 * @param {() => unknown} page.downloaded
 * @param {(said: string, test?: string, cleared?: boolean) => unknown} page.changed the files are
 *   no longer those that were open; a test that was brought is to be opened
 */
export function workPanel(words, { settle, downloaded, changed }) {
  const said = Object.assign(element("p", ""), { role: "status" });
  const choices = element("div", "pz-choices");
  const name = Object.assign(document.createElement("input"), { autocomplete: "off" });
  name.value = localStorage.getItem(PUPIL) ?? "";
  const picker = document.createElement("input");
  Object.assign(picker, { type: "file", multiple: true, hidden: true });

  /** @param {string} sentence @param {HTMLElement[]} buttons */
  const say = (sentence, ...buttons) => {
    said.textContent = sentence;
    choices.replaceChildren(...buttons);
    if (sentence) (buttons.at(-1) ?? said).scrollIntoView({ block: "nearest" });
  };
  /** No button fails in silence. @param {() => Promise<unknown>} action */
  const tried = (action) => () => action().catch((error) => say(words.failed(String(error))));

  const takeAway = tried(async () => {
    await settle();
    const all = await files();
    name.value ||= namesIn(all)[0] ?? ""; // as it is on a sheet
    const pupil = fileName(name.value);
    say(!all.length ? words.noWork : pupil ? "" : words.nameFirst);
    if (said.textContent) return name.focus();
    localStorage.setItem(PUPIL, pupil);
    downloadAll(all, pupil);
    say(words.downloaded(`${pupil}.zip`));
    downloaded();
  });

  /** @param {Item[]} items @param {string[]} damaged @param {string[]} names */
  const store = async (items, damaged, [pupil], clearing = false) => {
    await settle();
    const present = clearing ? [] : await files();
    const { changed: fresh, numbered, places } = joined(present, items, editions);
    if (clearing) await storage.clear();
    await storage.put(fresh);
    const isAlone = present.every((item) => item.path === RECORD);
    if (isAlone) localStorage.setItem(COPIED, new Date().toISOString());
    if (!present.length || !localStorage.getItem(PUPIL)) localStorage.setItem(PUPIL, pupil ?? "");
    const notebooks = fresh.filter((item) => item.type === "notebook");
    const latest = notebooks.sort((a, b) => savedAt(a).localeCompare(savedAt(b))).at(-1);
    if (latest && !localStorage.getItem(LAST)) localStorage.setItem(LAST, latest.path);
    name.value = localStorage.getItem(PUPIL) ?? "";
    const sentences = [
      fresh.length ? words.brought(fresh.length - numbered.length || 1) : words.alreadyHere,
      numbered.length ? words.numbered(numbered.join(", ")) : "",
      damaged.length ? words.damaged(damaged.join(", ")) : "",
    ];
    say(sentences.join(" ").trim());
    const test = items.length === 1 && ours(items[0]).test ? places[0] : undefined;
    if (fresh.length) replaced.postMessage(clearing ? "cleared" : "brought");
    if (fresh.length || test) changed(said.textContent ?? "", test, clearing);
  };

  /** @param {File[]} chosen */
  const bring = async (chosen) => {
    const called = chosen.map((file) => file.name).join(", ");
    const unpacked = await unpack(chosen).catch(console.debug);
    if (!unpacked?.items.length) return say(words.notWork(called));
    const { items, damaged, folder, several } = unpacked;
    if (several || areOfSeveral(items)) return say(words.severalPupils(called));
    await settle();
    const present = await files();
    const here = namesIn(present, localStorage.getItem(PUPIL));
    const theirs = namesIn(items, namesIn(items).length ? "" : folder);
    const isEmpty = present.every((item) => item.path === RECORD && !here.length);
    if (isEmpty || isOnePupil(here, theirs)) return store(items, damaged, theirs);
    if (inClass) {
      const isMine = confirm(words.reallyMine(theirs.join(", ")));
      return isMine ? store(items, damaged, theirs) : undefined;
    }

    let isCopied = false;
    const copy = async () => {
      downloadAll(await files(), here[0] ?? "", here[0] ?? words.nameless);
      isCopied = true;
    };
    const replace = async () => {
      if (isCopied || confirm(words.reallyClear)) await store(items, damaged, theirs, true);
    };
    say(
      words.whose(here.join(", "), theirs.join(", ")),
      button(words.downloadTheirs, tried(copy), "pz-main"),
      button(words.clearAndBring, tried(replace)),
      button(
        words.allMine,
        tried(() => store(items, damaged, theirs)),
      ),
      button(words.cancel, () => say("")),
    );
  };
  picker.onchange = tried(async () => {
    const chosen = [...(picker.files ?? [])];
    if (chosen.length) await bring(chosen).finally(() => (picker.value = ""));
  });

  const wipe = tried(async () => {
    if (!confirm(words.reallyClear)) return;
    await settle();
    await storage.clear();
    name.value = "";
    say(words.cleared);
    replaced.postMessage("cleared");
    changed(words.cleared, undefined, true);
  });
  const node = element(
    "div",
    "pz-work",
    element("label", "", words.yourName, name),
    button(words.takeAway, takeAway, "pz-main"),
    button(words.bringBack, () => picker.click()),
    button(words.clear, wipe, "pz-not-in-class"),
    picker,
    said,
    choices,
    element("p", "pz-kept-site", words.keptSite),
    element("p", "pz-kept-page", words.keptPage),
  );
  return { node, takeAway };
}
