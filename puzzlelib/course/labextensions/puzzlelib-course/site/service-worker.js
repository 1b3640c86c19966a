// The site's one service worker, which the build puts beside the home page.
//
// A build is the list in build.json: each file, with its digest. Files are kept and served by their
// digests, so a page never gets those of two builds. Each page opens in the server's build or, if
// the server does not answer, in the last one that was kept whole.

/** @typedef {Record<string, string>} Build */
/** @typedef {{whole?: Build, inUse?: Build}} State */

/** @type {any} */
const worker = self;
const SCOPE = new URL(".", location.href).href;
const PATIENCE = 3000; // ms, for a server that is silent
const openStore = () => caches.open(`puzzlelib ${SCOPE}`);

/** @type {Promise<State>} */
const state = openStore()
  .then(async (store) => (await store.match("state"))?.json() ?? {})
  .catch(() => ({}));

/** @param {Build} [one] @param {Build} [other] */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {State} change */
async function remember(change) {
  const now = Object.assign(await state, change);
  await (await openStore()).put("state", new Response(JSON.stringify(now)));
}

/** @param {string} name @param {Build} build */
const keyOf = (name, build) => `${SCOPE}${name}?${encodeURIComponent(build[name])}`;

/** One file of a build: from the store, or else checked and put there.
 * @param {string} name @param {Build} build */
async function file(name, build) {
  const store = await openStore();
  const kept = await store.match(keyOf(name, build));
  if (kept) return kept;
  /** @param {RequestCache} cache */
  const get = (cache, integrity = build[name]) => fetch(SCOPE + name, { cache, integrity });
  const isPage = name.endsWith(".html"); // Some hosts write in a page.
  const answer = await get("force-cache").catch(() => get("reload", isPage ? "" : undefined));
  if (!answer.ok) return answer;
  const headers = { "Content-Type": answer.headers.get("Content-Type") ?? "" };
  const fresh = new Response(await answer.blob(), { headers });
  await store.put(keyOf(name, build), fresh.clone()).catch(console.debug); // The disk may be full.
  return fresh;
}

/** A page is opening: choose its build, and tell the others if it is not theirs. */
async function chooseBuild() {
  const { whole, inUse } = await state;
  if (!whole) return;
  const asked = fetch(`${SCOPE}build.json`, { cache: "no-cache" })
    .then((answer) => (answer.status === 404 ? undefined : answer.json())) // The site has moved out.
    .catch(() => whole);
  const build = await Promise.race([asked, new Promise((go) => setTimeout(go, PATIENCE, whole))]);
  if (same(build, inUse)) return;
  await remember({ inUse: build }).catch(console.debug);
  for (const page of await worker.clients.matchAll()) page.postMessage("rebuilt");
}

/** @param {Request} request */
async function respond(request) {
  if (request.mode === "navigate") await chooseBuild();
  const { inUse } = await state;
  const path = request.url.slice(SCOPE.length).replace(/[?#].*/, "");
  const name = path.replace(/(^|\/)$/, "$1index.html");
  if (inUse && name === "build.json") return new Response(JSON.stringify(inUse));
  return inUse && Object.hasOwn(inUse, name) ? file(name, inUse) : fetch(request);
}

/** Fetch what is missing of a build, for as long as the page that asks is open: the next one needs
 * the line for itself. @param {Build} build @param {string} page */
async function keep(build, page) {
  const [store, now] = [await openStore(), await state];
  const keys = new Set(Object.keys(build).map((name) => keyOf(name, build)));
  const held = async () => (await store.keys()).map((request) => request.url);
  const before = new Set(await held());
  const missing = Object.keys(build).filter((name) => !before.has(keyOf(name, build)));
  const isWanted = async () => (!now.inUse || same(build, now.inUse)) && worker.clients.get(page);
  const work = async () => {
    while (missing.length && (await isWanted())) await file(String(missing.shift()), build);
  };
  await Promise.all([work(), work(), work()]);
  const after = await held();
  if (after.filter((key) => keys.has(key)).length < keys.size || !(await isWanted())) return;
  await remember({ whole: build, inUse: build });
  for (const key of after) if (!keys.has(key) && key !== `${SCOPE}state`) await store.delete(key);
  (await worker.clients.get(page))?.postMessage("kept");
}

let keeping = Promise.resolve();
worker.addEventListener("message", (/** @type {any} */ event) => {
  keeping = keeping.then(() => keep(event.data, event.source.id)).catch(console.debug);
  event.waitUntil(keeping);
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(SCOPE) && !url.endsWith("/service-worker-heartbeat"))
    event.respondWith(respond(event.request));
});

// JupyterLite's own gets the other requests, by which a kernel reads and writes the pupil's files.
worker.importScripts("lite/service-worker.js");
