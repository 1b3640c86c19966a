// The home page's script, on the site and under the launcher. See classroom/home.py.

/** @import { Work } from "./progress.js" */
import { hashOf, onSite } from "../addresses.js";
import { entries, RECORD, union, unsaved } from "../record.js";
import { all, one, showCourse, showPractice, showToday } from "./progress.js";

const LARGEST = 1e6; // bytes of a puzzle that is brought
const root = document.documentElement;
const sections = all(document, "main > section");

/** The launcher's server has the files. @returns {Promise<Work>} */
async function served() {
  /** @param {string} path */
  const get = (path, options = "") =>
    fetch(`api/contents/${path.replace(/[^/]+/g, encodeURIComponent)}${options}`, {
      cache: "no-store",
    }).then((answer) => (answer.ok ? answer.json() : null));
  const file = await get(RECORD, "?type=file&format=text");
  const record = union(file?.content ?? "", ...unsaved());
  const paths = new Set(entries(record, "place").map((place) => String(place.notebook)));
  for (const link of all(document, ".course [data-path]")) paths.delete(link.dataset.path);
  const own = await Promise.all([...paths].map((path) => get(path)));
  return { record, notebooks: own.filter((item) => item?.type === "notebook") };
}

/** @param {HTMLElement} section @param {Record<string, string>} request */
const practice = (section, request) => section.dataset.practice + hashOf(request);

/** A shared address opens its puzzle. */
function openShared() {
  const puzzle = new URLSearchParams(location.hash.slice(1)).get("puzzle");
  const section = sections.find(({ lang }) => lang === root.lang);
  if (puzzle) location.replace(practice(section, { do: "bring", puzzle }));
}
openShared();
addEventListener("hashchange", openShared);

/** What the site does in its own way. */
const host = { read: served, open: (/** @type {string} */ to) => location.assign(to), shown() {} };
let record = "";
const showTime = () => sections.forEach((section) => showToday(section, record));

async function refresh() {
  const work = await host.read();
  record = work.record;
  for (const section of sections) {
    showCourse(section, work);
    showPractice(section, record);
  }
  showTime();
  host.shown();
  root.dataset.ready = "";
}

for (const section of sections) {
  /** @param {HTMLFormElement} form @param {() => Promise<Record<string, string>>} request */
  const send = (form, request) => {
    const say = (text = "") => (one(form, "[role=alert]").textContent = text);
    say();
    request()
      .then((asked) => host.open(practice(section, asked)))
      .catch(() => say(form.dataset.refusal));
  };
  for (const form of all(section, "form")) {
    form.onsubmit = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      send(form, async () => {
        if (form.puzzle?.value.length > LARGEST) throw RangeError();
        return /** @type {any} */ (Object.fromEntries(new FormData(form, event.submitter)));
      });
    };
  }
  const picker = one(section, ".bring [type=file]");
  one(section, ".bring .choose").onclick = () => picker.click();
  picker.onchange = () =>
    send(picker.form, async () => {
      const [file] = picker.files;
      picker.value = ""; // or the same file could not be chosen again
      if (file.size > LARGEST) throw RangeError();
      const letters = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) =>
        String.fromCharCode(byte),
      );
      return { do: "bring", name: file.name, file: btoa(letters.join("")) };
    });

  // Each kind has its own levels.
  const free = one(section, ".free");
  const offer = () => {
    for (const group of all(free, "[data-kind]"))
      group.hidden = one(group, "select").disabled = group.dataset.kind !== free.kind.value;
  };
  free.addEventListener("change", offer);
  addEventListener("pageshow", offer); // The browser may put back an earlier choice.
  offer();
}
for (const button of all(document, "header button[lang]")) {
  button.onclick = () => {
    (onSite ? localStorage : sessionStorage).setItem("puzzlelib language", button.lang);
    root.lang = button.lang; // The style sheet hides the other section.
    document.title = one(document, `#${button.lang} h1`).textContent;
  };
}
document.title = one(document, `#${root.lang} h1`).textContent;

const ready = onSite ? import("../site/home.js").then((it) => it.serve(host, refresh)) : null;
const update = () => Promise.resolve(ready).then(refresh).catch(console.warn);
addEventListener("pageshow", ({ persisted }) => persisted && update());
// Never as the page is left: Safari freezes it with the storage open, and the next page waits.
document.addEventListener("visibilitychange", () => document.hidden || update());
setInterval(showTime, 20_000);
update();
