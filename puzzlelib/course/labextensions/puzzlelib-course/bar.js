// The bar above a notebook: home, previous, exercises, next, hand in. A pupil needs no menu.

/** @import { App, NotebookJson, Panel } from "./jupyter.js" */
/** @import { Words } from "./words.js" */
import { hasTag, place } from "./course.js";
import { button, download, element, fileName } from "./dom.js";
import { Dialog, InputDialog, showDialog, Widget } from "./jupyter.js";
import { kept } from "./recording.js";
import { isWaiting, settled, stills } from "./stored.js";

const PUPIL = "puzzlelib pupil";
const LABEL = /^\s*(your name|name|votre nom|nom)\s*(:|$)/i; // as in classroom/marking/names.py

/** @param {App} app @param {Panel} panel @param {Words} words @param {(said: string) => void} tell
 * @param {{leave: () => unknown, sendIn: (() => Promise<string>) | null}} lesson */
export function addBar(app, panel, words, tell, lesson) {
  const give = () => lesson.sendIn?.().then(tell) ?? handIn(panel, words, tell);
  const steps = element("span", "pz-steps");
  const node = element(
    "nav",
    "pz-bar",
    ...(kept ? [button(words.home, () => lesson.leave(), "pz-home")] : []),
    steps,
    button(words.handIn, give),
  );
  node.ariaLabel = words.course;
  panel.contentHeader.addWidget(new Widget({ node }));
  neighbours(app, panel.context.path, words).then((links) => {
    for (const [label, path] of links) {
      const open = button(label, () => app.commands.execute("docmanager:open", { path }));
      steps.append(Object.assign(open, { disabled: !path }));
    }
  });
  return node;
}

/** @param {App} app @param {string} path @param {Words} words */
async function neighbours(app, path, words) {
  const here = place(path);
  if (!here) return [];
  /** @param {string} folder @returns {Promise<string[]>} */
  const listed = async (folder) => {
    const found = app.serviceManager.contents.get(`${here.root}${folder}/${here.language}`, {
      content: true,
    });
    const files = (await found.catch(() => null))?.content ?? [];
    const paths = files.map((/** @type {{path: string}} */ file) => file.path);
    return paths.filter((/** @type {string} */ each) => /\/\d\d-[a-z-]+\.ipynb$/.test(each)).sort();
  };
  const [lessons, sheets] = await Promise.all([listed("notebooks"), listed("exercises")]);
  const twin = (/** @type {string} */ each) => each.endsWith(`/${here.name}`);
  const at = lessons.findIndex(twin);
  if (at < 0) return lessons.length ? [[words.firstLesson, lessons[0]]] : [];
  const beside =
    here.folder === "notebooks"
      ? [words.exercises, sheets.find(twin)]
      : [words.lesson, lessons[at]];
  return /** @type {[string, string?][]} */ ([
    [words.previous, lessons[at - 1]],
    beside,
    [words.next, lessons[at + 1]],
  ]);
}

/** The pupil's name, fit for a file's; null if they give up. The notebook's place for it offers
 * the name, and then takes it. @param {Panel} panel @param {string} title @param {Words} words */
async function askName(panel, title, words) {
  const line = panel.content.widgets.find((cell) => hasTag(cell, "pupil"))?.model.sharedModel;
  const written = line?.getSource() ?? "";
  const typed = fileName(written.replace(LABEL, ""));
  const { value } = await InputDialog.getText({
    title,
    label: words.yourName,
    text: typed || (localStorage.getItem(PUPIL) ?? ""),
    required: true,
    okLabel: words.download,
    cancelLabel: words.cancel,
  });
  const name = fileName(value ?? "");
  if (name) localStorage.setItem(PUPIL, name);
  if (name && name !== typed) line?.setSource(`${written.match(LABEL)?.[0] ?? ""} ${name}`.trim());
  return name || null;
}

/** @param {Panel} panel @param {Words} words @param {(said: string) => void} tell */
async function handIn(panel, words, tell) {
  const file = panel.context.path.replace(/.*\//, "");
  const isLesson = place(panel.context.path)?.folder === "notebooks";
  const pupil = await askName(panel, isLesson ? words.handInLesson : words.handInExercises, words);
  if (!pupil) return;
  await settled(panel);
  const notebook = /** @type {NotebookJson} */ (panel.context.model.toJSON());
  for (const cell of notebook.cells)
    if (Array.isArray(cell.outputs)) cell.outputs = stills(cell.outputs);
  notebook.metadata.puzzlelib = {
    ...panel.model?.getMetadata("puzzlelib"),
    pupil,
    path: panel.context.path,
  };
  const prefix = file.startsWith(`${pupil} - `) ? "" : `${pupil} - `; // A test's copy has it.
  const name = prefix + (isLesson ? file.replace(".ipynb", ` (${words.lesson}).ipynb`) : file);
  download(name, JSON.stringify(notebook, null, 1));
  if (!isWaiting(panel)) return tell(words.handedIn(name));
  await showDialog({ title: name, body: words.handedInEarly, buttons: [Dialog.okButton()] });
}

/** A lesson and its exercises have one file name, so the tab says which is which.
 * @param {App} app @param {Panel} panel @param {Words} words */
export function nameTab(app, panel, words) {
  const folder = place(panel.context.path)?.folder;
  const kind = { exercises: words.exercises, solutions: words.solutions }[folder ?? ""];
  if (!kind) return;
  // The label itself cannot change: Jupyter would rename the file.
  panel.title.dataset = { ...panel.title.dataset, kind };
  const prefix = `${kind} · `;
  const retitle = () => {
    const missing = app.shell.currentWidget === panel && !document.title.startsWith(prefix);
    if (missing) document.title = prefix + document.title;
  };
  const observer = new MutationObserver(retitle);
  observer.observe(/** @type {Node} */ (document.querySelector("title")), { childList: true });
  panel.disposed.connect(() => observer.disconnect());
  retitle();
}
