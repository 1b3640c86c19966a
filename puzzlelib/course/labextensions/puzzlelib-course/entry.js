// What Jupyter loads: a "module federation container", which a bundler would otherwise write.
// With it the extension is plain ES modules, and there is nothing to build.
{
  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  /** @type {any} */
  const page = window;
  const containers = (page._JUPYTERLAB ??= {});
  containers["puzzlelib-course"] = {
    /** @param {object} shared Jupyter's own modules, which jupyter.js picks from */
    init(shared) {
      this.shared = shared;
    },
    async get() {
      window.dispatchEvent(new Event("puzzlelib-loading")); // for site/early.js
      const { plugins } = await import(new URL("index.js", here).href);
      return () => ({ __esModule: true, default: plugins });
    },
  };
}
