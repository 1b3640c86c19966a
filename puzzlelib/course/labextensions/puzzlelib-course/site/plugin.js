// What the site adds to the extension: a quiet page, few kernels, and the pupil's work.

/** @import { App, Panel } from "../jupyter.js" */
/** @import { Words } from "../words.js" */
import { HOME, inClass, isPractice } from "../addresses.js";
import { languageOf } from "../course.js";
import { button, element } from "../dom.js";
import { showCourse } from "../home/progress.js";
import { INotebookTracker, shared } from "../jupyter.js";
import { lessons, opened, saveAll } from "../lesson.js";
import { WORDS } from "../words.js";
import { isReachable, keepSite, outdated } from "./offline.js";
import { remind, showNeed } from "./reminder.js";
import { address, LAST, replaced, work } from "./storage.js";
import { keepUpToDate } from "./updating.js";
import { workPanel } from "./work.js";

/** @type {typeof import("@jupyterlab/application")} */
const { ILabShell } = await shared("@jupyterlab/application");
/** @type {typeof import("@jupyterlab/logconsole")} */
const { ILoggerRegistry } = await shared("@jupyterlab/logconsole");

const room = inClass ? await import("./class-lesson.js") : undefined;

const KERNELS = 3; // Each is a whole Python, of some 100 MB.

/** @type {string | undefined} the notebook in view */
let current;
/** @type {keyof WORDS} */
let language = "en";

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

const menu = /** @type {HTMLDialogElement} */ (element("dialog", "pz-more"));
// With no notebook open, there is nothing behind the menu.
menu.addEventListener("cancel", (event) => lessons.size || event.preventDefault());

/** @param {(Node | string)[]} parts */
function showMenu(...parts) {
  menu.replaceChildren(...parts);
  if (!menu.open) document.body.appendChild(menu).showModal();
  menu.scrollTop = 0;
}

/** The files are no longer those that are open. Save nothing more, and go to a notebook, or else to
 * the contents: in this page, if the server has gone. @param {App} app @param {string} [path] */
async function leave(app, path) {
  const open = [...lessons.values()];
  for (const { keeper } of open) keeper.stop();
  if (await isReachable()) return location.assign(path ? address(path) : HOME);
  const documents = [...app.shell.widgets("main")];
  for (const { panel } of open) await panel.sessionContext.shutdown();
  for (const widget of documents) widget.dispose();
  current = undefined;
  showNeed();
  if (path) openHere(app, path);
  else showContents(app);
}

/** @param {App} app @param {string} path */
function openHere(app, path) {
  menu.close();
  app.commands.execute("docmanager:open", { path });
}

/** The home page's lessons, for when that page would not open. @param {App} app */
async function showContents(app) {
  const words = WORDS[language];
  const page = await fetch(`${HOME}index.html`).then((answer) => answer.text(), String);
  const section = new DOMParser().parseFromString(page, "text/html").getElementById(language);
  if (section) showCourse(section, await work());
  const lists = element(
    "div",
    "pz-contents",
    ...(section?.querySelectorAll(".own, .course") ?? []),
  );
  lists.onclick = (event) => {
    event.preventDefault();
    const path = /** @type {Element} */ (event.target).closest("a")?.dataset.path;
    if (path) openHere(app, path);
  };
  const last = lessons.size ? button(words.close, () => menu.close()) : pupilsWork(app, words);
  showMenu(element("p", "", section ? words.serverGone : words.noServer), lists, last);
  menu.querySelector("a")?.focus();
}

/** @param {App} app @param {Words} words */
function pupilsWork(app, words) {
  /** @param {string} said @param {string} [test] @param {boolean} [cleared] */
  const changed = (said, test, cleared) => {
    if (!test && said !== words.cleared) alert(said);
    leave(app, test ?? (cleared ? undefined : current));
  };
  return workPanel(words, { settle: saveAll, downloaded: showNeed, changed }).node;
}

/** @param {import("@jupyterlab/application").ILabShell} shell */
function layOut(shell) {
  const quiet = isQuiet();
  shell.mode = quiet ? "single-document" : "multiple-document";
  if (quiet) shell.collapseLeft();
  else shell.activateById("filebrowser");
  for (const { panel } of lessons.values())
    panel.toolbar.setHidden(quiet || isPractice(panel.context.path));
  shell.fit();
}

/** @param {App} app @param {import("@jupyterlab/application").ILabShell} shell
 * @param {import("../lesson.js").Lesson} lesson */
function addMore(app, shell, lesson) {
  const { bar, panel, words } = lesson;
  lesson.goHome = async () => {
    if (await isReachable()) location.assign(HOME);
    else await showContents(app);
  };
  const open = () =>
    showMenu(
      button(words.jupyter, () => {
        menu.close();
        document.body.classList.toggle("pz-quiet");
        layOut(shell);
      }),
      element("p", "", room ? words.inClass : words.whereWorkIs),
      room?.leaveButton(words) ?? "",
      pupilsWork(app, words),
      element("p", "pz-if-no-copy", words.mayBeErased),
      button(words.close, () => menu.close()),
    );
  remind(lesson, open);
  const more = button("⋯", open, "pz-open-more");
  bar.append(Object.assign(more, { ariaLabel: words.more, title: words.more }));
  panel.toolbar.setHidden(isQuiet());
}

/** The rest of the site is fetched once a lesson is live, and has no more need of the line.
 * @param {import("../lesson.js").Lesson} lesson */
function keepSiteAfter({ panel, starter }) {
  const timer = setInterval(() => {
    const isLive = starter.life.attached && !starter.life.pumping;
    if (isLive) keepSite(languageOf(panel));
    if (isLive || panel.isDisposed) clearInterval(timer);
  }, 500);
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
  room?.joinClass(app);
  replaced.onmessage = ({ data }) => leave(app, data === "cleared" ? undefined : current);
  outdated.then(saveAll).then(() => location.reload());
  app.restored.then(() => layOut(shell));
  // JupyterLite shows in the file list each notebook that an address opens.
  shell.layoutModified.connect(() => {
    if (isQuiet() && !shell.leftCollapsed) shell.collapseLeft();
  });

  opened.push((lesson) => {
    keepUpToDate(lesson);
    addMore(app, shell, lesson);
    keepSiteAfter(lesson);
    language = languageOf(lesson.panel);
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
    current = isPractice(panel.context.path) ? undefined : panel.context.path;
    if (current) localStorage.setItem(LAST, current);
    // A notebook that does not use the library has no bar: it needs Jupyter's own menus.
    const unveil = () => {
      if (lessons.has(panel) || panel.isDisposed) return;
      document.body.classList.remove("pz-quiet");
      layOut(shell);
    };
    panel.context.ready.then(() => setTimeout(unveil));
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
