// Where things are, on the site and under the launcher. This needs nothing of Jupyter.

export const onSite = /\/lite\/extensions\/[^/]+\/addresses\.js$/.test(import.meta.url);
const BASE = new URL("../../../", import.meta.url).href;
export const HOME = onSite ? BASE : `${BASE}home`;
/** In a class, each pupil has the site at an address of their own. */
export const inClass = onSite && /^\/\w+\/pupil-[0-9a-f]{8}\/$/.test(new URL(BASE).pathname);

// One launcher after another may serve other folders at the same address.
const settings = document.getElementById("jupyter-config-data")?.textContent;
/** What the browser stores beside this pupil's files has a key that starts so. */
export const OURS = `puzzlelib work ${JSON.parse(settings || "{}").puzzlelibCopy ?? HOME} `;
export const LONG_REQUEST = `${OURS}request`;

/** The end of the address that asks this of the practice notebook. A long request is stored.
 * @param {Record<string, string>} request */
export function hashOf(request) {
  const asked = String(new URLSearchParams({ do: "", ...request }));
  if (asked.length < 4000) return `#${asked}`;
  localStorage.setItem(LONG_REQUEST, asked);
  return "#do=stored";
}

/** @param {string} path */
export const isPractice = (path) => /^notebooks\/(en|fr)\/practice(\.kept)*\.ipynb$/.test(path);

/** The pupil's own date, such as 2027-01-03. */
export const dayOf = (time = new Date()) =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
