// The site with its server gone. Over HTTPS, service-worker.js keeps all of it for later visits.
// Over plain HTTP there is no service worker, and an open page holds what it may yet ask for.

import "./older-browsers.js";
import { HOME, inClass } from "../addresses.js";

const RETRY = 20_000; // ms
const network = window.fetch.bind(window);
// In a class, the server decides each time who may open a page.
const workers = /** @type {ServiceWorkerContainer} */ (
  inClass ? undefined : navigator.serviceWorker
);

/** Each file of the site, with its digest. It is asked for now, so as to be of this page's build.
 * @type {Promise<Record<string, string>>} */
const build = network(`${HOME}build.json`, { cache: "no-cache" })
  .then((answer) => answer.json())
  .catch(() => ({}));

/** @type {Record<string, string>} for each address of the site, that of its copy in this page */
export const held = {};

/** Would another page of the site open? */
export const isReachable = () =>
  network(`${HOME}index.html`, { cache: "no-cache", signal: AbortSignal.timeout(5000) }).then(
    (answer) => answer.ok,
    () => false,
  );

async function register() {
  const register = workers.register.bind(workers);
  // JupyterLite would register its own worker, and remove any other of this host.
  Object.assign(workers, { register: () => registered, getRegistrations: async () => [] });
  const older = await workers.getRegistration(`${HOME}lite/`);
  if (older?.scope === `${HOME}lite/`) await older.unregister();
  return register(`${HOME}service-worker.js`);
}

/** @type {Promise<ServiceWorkerRegistration> | undefined} */
const registered = workers && register();
const hasWorker = Promise.resolve(registered).then(Boolean, () => false);

/** @param {string} message @returns {Promise<void>} */
const heard = (message) =>
  new Promise((resolve) => {
    workers?.addEventListener("message", ({ data }) => data === message && resolve());
  });

/** Another page has opened a new build: this one is to reload when the pupil comes back to it. */
export const outdated = heard("rebuilt").then(
  () => new Promise((resolve) => window.addEventListener("focus", resolve)),
);

/** The page's style then shows the sentence that says so. @param {string} extent */
const mark = (extent) => (document.documentElement.dataset.offline = extent);

let begun = false;

/** Fetch the rest of the site. @param {string} [language] of the notebooks that this page opens */
export async function keepSite(language) {
  if (begun) return;
  begun = true;
  const files = await build;
  if (!Object.keys(files).length) return;
  if (await hasWorker) {
    const ours = await registered;
    const ask = () => (ours?.active ?? ours?.waiting ?? ours?.installing)?.postMessage(files);
    const timer = setInterval(ask, RETRY); // The browser may stop a worker, and the line may drop.
    ask();
    await heard("kept");
    clearInterval(timer);
    mark("site");
  } else if (language) {
    const foreign = new RegExp(`^lite/files/\\w+/(?!${language}/|data/)`);
    await hold(Object.entries(files).filter(([name]) => !foreign.test(name)));
    mark("page");
  }
}

/** @param {[string, string][]} files */
async function hold(files) {
  const work = async () => {
    for (let next; (next = files.shift());) {
      const [name, integrity] = next;
      /** @param {RequestCache} cache */
      const get = (cache) => network(HOME + name, { cache, integrity, priority: "low" });
      try {
        const answer = await get("force-cache").catch(() => get("reload"));
        held[HOME + name] = URL.createObjectURL(await answer.blob());
      } catch {
        files.push(next);
        if (!(await isReachable())) await new Promise((go) => setTimeout(go, RETRY));
        else files.pop(); // It is of another build by now.
      }
    }
  };
  await Promise.all([work(), work(), work()]);
}

/** @param {unknown} address */
const copyOf = (address) => held[new URL(String(address), location.href).href.split("?")[0]];

// Jupyter asks for its files in two ways: by `fetch`, and by a script's `src`.
window.fetch = (request, options) => {
  const copy = copyOf(request instanceof Request ? request.url : request);
  return copy ? network(copy) : network(request, options);
};
const src = Object.getOwnPropertyDescriptor(HTMLScriptElement.prototype, "src");
Object.defineProperty(HTMLScriptElement.prototype, "src", {
  ...src,
  set(address) {
    src?.set?.call(this, copyOf(address) ?? address);
  },
});
