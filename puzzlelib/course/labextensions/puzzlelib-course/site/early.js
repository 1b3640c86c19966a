// Runs in the page before Jupyter. Python starts in its worker as soon as Jupyter's own files are
// in, so that on a slow line the lesson comes first. A bar shows how far it is.

import "../request.js";
import { held } from "./offline.js";

const french = /[=/](?:\w+(?:\/|%2F))fr(?:\/|%2F)/.test(location.search);
const label = Object.assign(document.createElement("label"), { className: "pz-loading" });
const bar = Object.assign(document.createElement("progress"), { max: 1, value: 0 });
label.append(french ? "Chargement de Python" : "Loading Python", bar);
document.body.append(label);
document.body.classList.toggle("pz-quiet", new URLSearchParams(location.search).has("path"));

// Until then the bar follows Jupyter's files.
const JUPYTER = 0.2; // of the bar
const FILES = 100; // about as many as there are
let seen = 0;
new PerformanceObserver((list) => {
  seen += list.getEntries().length;
  bar.value = Math.max(bar.value, JUPYTER * Math.min(1, seen / FILES));
}).observe({ type: "resource", buffered: true });

const Plain = window.Worker;

/** @param {string} kernel */
const fail = (kernel) =>
  window.dispatchEvent(new CustomEvent("puzzlelib-failed", { detail: kernel }));

/** A worker runs three modules: from the site, or from this page's copies (see offline.js). */
function newWorker() {
  const own = ["older-browsers.js", "python.js"].map((name) => new URL(name, import.meta.url).href);
  const theirs = Object.keys(held).find((address) => /comlink\.worker\.\w+\.js$/.test(address));
  const copies = [...own, theirs ?? ""].map((address) => held[address]);
  if (!copies.every(Boolean))
    return new Plain(new URL("worker.js", import.meta.url), { type: "module" });
  const imports = copies.map((copy) => `import "${copy}";`);
  const script = URL.createObjectURL(new Blob(imports, { type: "text/javascript" }));
  return new Plain(script, { type: "module", name: JSON.stringify({ base: own[1], held }) });
}

function start() {
  const worker = newWorker();
  // A worker that could not be fetched never learns which kernel it was to be.
  const post = worker.postMessage.bind(worker);
  const lost = new Promise((resolve) => {
    worker.addEventListener("error", (event) => event instanceof ErrorEvent || resolve(event));
  });
  worker.postMessage = (/** @type {any} */ message, /** @type {any} */ transfer) => {
    const kernel = message?.argumentList?.[0]?.value?.kernelId;
    if (kernel) lost.then(() => ((label.hidden = true), fail(kernel)));
    post(message, transfer);
  };
  worker.addEventListener("message", ({ data }) => {
    if (data?.failed) fail(data.failed);
    if (typeof data?.loaded !== "number") return;
    bar.value = JUPYTER + (1 - JUPYTER) * data.loaded;
    label.hidden = data.loaded === 1;
  });
  return worker;
}

/** @type {Worker | null} */
let first = null;
window.addEventListener("puzzlelib-loading", () => (first = start()));

// JupyterLite asks for its kernel's worker, and gets one that is already on its way.
window.Worker = new Proxy(Plain, {
  construct(_, [url, options]) {
    if (!String(url).includes("comlink.worker")) return new Plain(url, options);
    const worker = first ?? start();
    first = null;
    return worker;
  },
});
