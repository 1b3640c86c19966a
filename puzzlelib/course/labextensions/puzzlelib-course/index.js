// The course's extension, for JupyterLab, Notebook 7 and the site. See docs/architecture.md.

/** @import { App } from "./jupyter.js" */
import { codeCells, source } from "./course.js";
import { guardCommands } from "./guard.js";
import { INotebookTracker, PageConfig } from "./jupyter.js";
import { Lesson } from "./lesson.js";
import { showPictures } from "./pictures.js";
import { kept } from "./recording.js";

// Jupyter adds to the history as it starts. Back is to lead home in one step.
if (kept) history.pushState = (...given) => history.replaceState(...given);

const href = new URL("style.css", import.meta.url).href;
document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));

/** @param {App} app @param {import("@jupyterlab/notebook").INotebookTracker} tracker */
function activate(app, tracker) {
  guardCommands(app, tracker);
  const known = new WeakSet(); // Two views of one file share its kernel and its saves.
  /** @param {import("./jupyter.js").Panel} panel */
  const adopt = async (panel) => {
    showPictures(panel);
    await panel.context.ready;
    if (known.has(panel.context) || panel.isDisposed) return;
    const imports = codeCells(panel).some((cell) => source(cell).includes("puzzlelib"));
    if (!imports && !panel.model?.getMetadata("puzzlelib")) return;
    known.add(panel.context);
    new Lesson(app, panel);
  };
  tracker.forEach(adopt);
  tracker.widgetAdded.connect((_, panel) => adopt(panel));
}

/** @type {object[]} */
export const plugins = [
  { id: "puzzlelib-course:lessons", autoStart: true, requires: [INotebookTracker], activate },
];
if (PageConfig.getOption("puzzlelibSite")) plugins.push((await import("./site/plugin.js")).plugin);
