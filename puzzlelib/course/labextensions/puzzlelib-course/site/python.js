// Stands where JupyterLite expects pyodide.mjs. It starts as soon as it is imported, takes the
// packages from an archive of bytecode (see classroom/bytecode.py), and reports its progress.

/** @type {{base?: string, held?: Record<string, string>}} the page's copies, from early.js */
const { base = import.meta.url, held = {} } = JSON.parse(self.name || "{}");
const folder = new URL("../../../static/pyodide/", base).href;
/** @param {unknown} address */
const nearest = (address) => held[String(address)] ?? address;
const DOWNLOAD = 0.7; // of the bar

const PREPARE = `
import lzma, pathlib, sys
packages = pathlib.Path("/packages.zip")
packages.write_bytes(lzma.decompress(packages.read_bytes()))
sys.path[:] = filter(None, sys.path)
sys.path.insert(1, str(packages))
import puzzlelib.classroom.in_browser
`;

let reported = 0;
/** @param {number} loaded */
function report(loaded) {
  if (loaded > reported) self.postMessage({ loaded: (reported = loaded) });
}

const [network, open] = [self.fetch, XMLHttpRequest.prototype.open];
self.fetch = (address, options) => network(nearest(address), options);
/** @this {XMLHttpRequest} @param {string} method @param {unknown} address @param {any[]} rest */
XMLHttpRequest.prototype.open = function (method, address, ...rest) {
  Reflect.apply(open, this, [method, nearest(address), ...rest]); // python-sat comes this way.
};

/** Count the bytes of these files, whoever fetches them. @param {Record<string, number>} sizes */
function watch(sizes) {
  const total = Object.values(sizes).reduce((a, b) => a + b);
  const plain = self.fetch;
  let bytes = 0;
  self.fetch = async (address, options) => {
    const response = await plain(address, { ...options, priority: "low" }); // the lesson first
    if (response.url.slice(folder.length) in sizes) {
      /** @param {Uint8Array} chunk */
      const write = (chunk) => report(DOWNLOAD * Math.min(1, (bytes += chunk.length) / total));
      response.clone().body?.pipeTo(new WritableStream({ write })).catch(console.debug);
    }
    return response;
  };
}

/** @param {string} name */
async function get(name) {
  const response = await fetch(folder + name, { cache: "no-cache" }); // They must be of one build.
  if (!response.ok) throw Error(`${name}: ${response.status}`);
  return response;
}

async function load() {
  watch(await (await get("sizes.json")).json());
  const runtime = import(nearest(`${folder}pyodide.asm.mjs`));
  runtime.catch(console.debug); // The failure is heard of below.
  /** @param {object} settings */
  const createPyodideModule = async (settings) => (await runtime).default(settings);
  const [python, packages] = await Promise.all([
    import(nearest(`${folder}pyodide.mjs`)).then(({ loadPyodide }) =>
      loadPyodide({ indexURL: folder, createPyodideModule }),
    ),
    get("packages.zip.xz").then((response) => response.arrayBuffer()),
  ]);
  report(0.8);
  python.FS.writeFile("/packages.zip", new Uint8Array(packages));
  python.runPython(PREPARE, { globals: python.toPy({}) });
  return python;
}

const loading = load().finally(() => report(1));
loading.catch(console.error); // JupyterLite hears of it when it asks.

/** @type {{mountDrive: boolean, kernelId: string, pyodideUrl: string} | undefined}
 * what JupyterLite starts the kernel with */
let options;
self.addEventListener("message", ({ data }) => {
  options ??= data.argumentList?.[0]?.value;
  if (options) options.pyodideUrl = import.meta.url;
});

export async function loadPyodide() {
  loading.catch(() => self.postMessage({ failed: options?.kernelId }));
  const python = await loading;
  // The browser's files reach Python through the service worker. JupyterLite decides on it too
  // soon: it may have come since, or be registered and not serve us, as after a forced reload.
  if (options && isSecureContext) {
    const answer = await fetch("/api/service-worker-heartbeat").catch(() => null);
    options.mountDrive = (await answer?.text()) === "ok";
  }
  return python;
}
