// A class, in Jupyter's page: each save is sent, and what the teacher has closed is shut.

/** @import { App } from "../jupyter.js" */
import { HOME } from "../addresses.js";
import { lessons, opened, saveAll } from "../lesson.js";
import { isWaiting, settled } from "../stored.js";
import { WORDS } from "../words.js";
import { arrived, leaveButton, mirror, page, testAt, touched, whyClosed } from "./class.js";
import { handIn, noteDeleted } from "./mirror.js";

const asked = new URLSearchParams(location.search).get("path") ?? "";
await arrived;
if (whyClosed(asked) === "lessonClosed") {
  location.replace(HOME);
  await new Promise(() => {}); // Jupyter is not to start.
}

export { leaveButton };

/** @param {App} app */
export function joinClass(app) {
  const { contents } = app.serviceManager;
  const inView = () => /** @type {any} */ (app.shell.currentWidget);
  page.settle = () => Promise.all([...lessons.keys()].map(settled)).then(saveAll);
  page.stop = () => lessons.forEach(({ keeper }) => keeper.stop());
  page.at = () => inView()?.context?.path ?? asked;
  page.words = () => lessons.get(inView())?.words ?? WORDS[/\/fr\//.test(asked) ? "fr" : "en"];
  page.changed = (paths) => {
    for (const lesson of lessons.values()) {
      if (paths.includes(lesson.panel.context.path)) lesson.keeper.giveWay();
      lesson.update();
    }
  };
  contents.fileChanged.connect((_, { type, oldValue }) => {
    if (["delete", "rename"].includes(type) && oldValue?.path) noteDeleted(oldValue.path);
    touched();
  });

  const get = contents.get.bind(contents);
  contents.get = async (path, options) => {
    const file = await get(path, options);
    if (file.type !== "directory" || !file.content) return file;
    const isOpen = (/** @type {any} */ each) => whyClosed(each.path) !== "lessonClosed";
    return { ...file, content: file.content.filter(isOpen) };
  };

  opened.push((lesson) => {
    const { panel } = lesson;
    const seed = () => panel.model?.getMetadata("puzzlelib")?.test?.seed;
    lesson.whyShut = () => {
      const why = whyClosed(panel.context.path, seed());
      panel.toggleClass("pz-shut", why === "lessonClosed");
      return why ? lesson.words[why] : "";
    };
    lesson.sendIn = async () => {
      const [{ words }, test] = [lesson, testAt(panel.context.path, seed())];
      if (lesson.whyShut()) return lesson.whyShut();
      await page.settle();
      if (isWaiting(panel) || !(await mirror())) return words.notHandedIn;
      if (!test) return words.teacherHasIt;
      if (!confirm(words.reallyHandIn)) return "";
      return (await handIn(test)) && (await mirror()) ? "" : words.notHandedIn;
    };
  });
}
