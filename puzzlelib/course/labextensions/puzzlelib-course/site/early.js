// Runs in the page before Jupyter. Python starts in its worker as soon as Jupyter's own files are
// in, so that on a slow line the lesson comes first. A bar shows how far it is.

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

function start() {
  const worker = new Plain(new URL("worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("message", ({ data }) => {
    if (data?.failed)
      window.dispatchEvent(new CustomEvent("puzzlelib-failed", { detail: data.failed }));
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
