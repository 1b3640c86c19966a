// What the site adds to the extension: a quiet page, few kernels, and the pupil's work.

/** @import { App, Panel } from "../jupyter.js" */
/** @import { Lesson } from "../lesson.js" */
import { button, element } from "../dom.js";
import { INotebookTracker, shared } from "../jupyter.js";
import { lessons, opened } from "../lesson.js";
import { address, LAST, LITE, replaced } from "./storage.js";
import { keepUpToDate } from "./updating.js";
import { workPanel } from "./work.js";

/** @type {typeof import("@jupyterlab/application")} */
const { ILabShell } = await shared("@jupyterlab/application");
/** @type {typeof import("@jupyterlab/logconsole")} */
const { ILoggerRegistry } = await shared("@jupyterlab/logconsole");

const HOME = new URL("..", LITE).href;
const KERNELS = 3; // Each is a whole Python, of some 100 MB.

/** @type {Set<string>} kernels whose download failed, which JupyterLite takes to be starting */
const failed = new Set();
function noticeFailures() {
  for (const lesson of lessons.values())
    if (failed.has(lesson.panel.sessionContext.session?.kernel?.id ?? "")) lesson.died();
}
window.addEventListener("puzzlelib-failed", (event) => {
  failed.add(/** @type {CustomEvent} */ (event).detail);
  noticeFailures();
});

/** @param {App} app */
function mendServices({ serviceManager: { sessions, contents } }) {
  // JupyterLite hands back any session of the same name, and a lesson shares its file name.
  const startNew = sessions.startNew.bind(sessions);
  sessions.startNew = (options, rest) => startNew({ ...options, name: options.path }, rest);

  // With no server to sign a notebook, it could call its own scripts trusted.
  const get = contents.get.bind(contents);
  contents.get = async (path, options) => {
    const file = await get(path, options);
    const cells = file.content?.cells;
    if (Array.isArray(cells)) for (const cell of cells) delete cell?.metadata?.trusted;
    return file;
  };
}

const isQuiet = () => document.body.classList.contains("pz-quiet");
const saveAll = () => Promise.all([...lessons.values()].map((lesson) => lesson.keeper.flush()));

/** Leave the page, saving nothing more. @param {string} [destination] */
function leave(destination) {
  for (const { keeper, panel } of lessons.values())
    keeper.current = panel.context.model.dirty = false;
  if (destination) location.assign(destination);
  else location.reload();
}

/** @param {import("@jupyterlab/application").ILabShell} shell */
function layOut(shell) {
  const quiet = isQuiet();
  shell.mode = quiet ? "single-document" : "multiple-document";
  if (quiet) shell.collapseLeft();
  else shell.activateById("filebrowser");
  for (const { panel } of lessons.values()) panel.toolbar.setHidden(quiet);
  shell.fit();
}

/** @param {Lesson} lesson @param {import("@jupyterlab/application").ILabShell} shell */
function addMore({ bar, panel, words }, shell) {
  const sheet = /** @type {HTMLDialogElement} */ (element("dialog", "pz-more"));
  /** @param {boolean} cleared @param {string} said @param {string} [test] */
  const after = (cleared, said, test) => {
    if (!cleared && !test) alert(said);
    leave(cleared ? HOME : test && address(test));
  };
  const open = () => {
    sheet.replaceChildren(
      button(words.allLessons, () => saveAll().then(() => location.assign(HOME))),
      button(words.jupyter, () => {
        sheet.close();
        document.body.classList.toggle("pz-quiet");
        layOut(shell);
      }),
      element("p", "", words.whereWorkIs),
      workPanel(words, saveAll, after),
      button(words.close, () => sheet.close()),
    );
    sheet.showModal();
  };
  bar.append(Object.assign(button("⋯", open), { ariaLabel: words.more, title: words.more }));
  document.body.append(sheet);
  panel.disposed.connect(() => sheet.remove());
  panel.toolbar.setHidden(isQuiet());
}

/** Close the lessons that were looked at longest ago. They start again when they are reopened.
 * @param {Panel[]} recent */
async function closeOld(recent) {
  for (const panel of recent.filter((each) => !each.isDisposed).slice(KERNELS)) {
    const keeper = lessons.get(panel)?.keeper;
    if (!keeper || panel.isVisible) continue;
    await keeper.flush();
    if (keeper.failing || panel.isDisposed) continue;
    await panel.sessionContext.shutdown();
    panel.dispose();
  }
}

/**
 * @param {App} app
 * @param {import("@jupyterlab/notebook").INotebookTracker} tracker
 * @param {import("@jupyterlab/application").ILabShell} shell
 * @param {import("@jupyterlab/logconsole").ILoggerRegistry} loggers
 */
function activate(app, tracker, shell, loggers) {
  mendServices(app);
  replaced.onmessage = ({ data }) => leave(data === "cleared" ? HOME : "");
  app.restored.then(() => layOut(shell));
  // JupyterLite shows in the file list each notebook that an address opens.
  shell.layoutModified.connect(() => {
    if (isQuiet() && !shell.leftCollapsed) shell.collapseLeft();
  });

  opened.push((lesson) => {
    keepUpToDate(lesson);
    addMore(lesson, shell);
    noticeFailures();
    lesson.panel.sessionContext.kernelChanged.connect(() => noticeFailures(), lesson.panel);
    // When Python dies, JupyterLite only writes it in a log.
    const logger = loggers.getLogger(lesson.panel.context.path);
    logger.contentChanged.connect(() => {
      const entry =
        logger.length && /** @type {any} */ (logger).outputAreaModel.get(logger.length - 1);
      if (entry?.level === "critical") lesson.died();
    }, lesson.panel);
  });

  /** @type {Panel[]} */
  let recent = [];
  shell.currentChanged.connect(() => {
    const panel = tracker.currentWidget;
    if (!panel || panel !== shell.currentWidget) return;
    if (!recent.length) setTimeout(() => layOut(shell));
    recent = [panel, ...recent.filter((each) => each !== panel && !each.isDisposed)];
    localStorage.setItem(LAST, panel.context.path);
    // A reload opens what the address names. Jupyter rewrites the address when it has started.
    const name = () => history.replaceState(null, "", `?path=${encodeURI(recent[0].context.path)}`);
    Promise.all([app.restored, panel.context.ready]).then(() => setTimeout(name));
    closeOld(recent);
  });
}

export const plugin = {
  id: "puzzlelib-course:site",
  autoStart: true,
  requires: [INotebookTracker, ILabShell, ILoggerRegistry],
  activate,
};
