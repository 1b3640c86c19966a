// The parts of Jupyter that we use, taken from the running application.

/** @param {string} name */
export async function shared(name) {
  const versions = Object.values(
    /** @type {any} */ (window)._JUPYTERLAB["puzzlelib-course"].shared[name],
  );
  return (await (versions.find((version) => version.loaded) ?? versions[0]).get())();
}

/** @type {typeof import("@jupyterlab/apputils")} */
export const { Dialog, InputDialog, showDialog } = await shared("@jupyterlab/apputils");
/** @type {typeof import("@jupyterlab/coreutils")} */
export const { PageConfig } = await shared("@jupyterlab/coreutils");
/** @type {typeof import("@jupyterlab/notebook")} */
export const { INotebookTracker, NotebookActions } = await shared("@jupyterlab/notebook");
/** @type {typeof import("@lumino/widgets")} */
export const { Widget } = await shared("@lumino/widgets");

/**
 * @typedef {import("@jupyterlab/application").JupyterFrontEnd} App
 * @typedef {import("@jupyterlab/notebook").NotebookPanel} Panel
 * @typedef {import("@jupyterlab/cells").Cell} Cell
 * @typedef {import("@jupyterlab/cells").CodeCell} CodeCell
 * @typedef {import("@jupyterlab/nbformat").INotebookContent} NotebookJson
 * @typedef {import("@jupyterlab/nbformat").IOutput} Output
 * @typedef {import("@jupyterlab/services").Kernel.IKernelConnection} Kernel
 */
