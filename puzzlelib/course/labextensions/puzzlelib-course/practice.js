// The practice notebook is shown as a page: what its one cell gives, and a way home.

/** @import { App } from "./jupyter.js" */
/** @import { Lesson } from "./lesson.js" */
import { codeCells } from "./course.js";
import { cover, isAsked } from "./request.js";

/** @param {App} app @param {Lesson} lesson */
export function showAsPage(app, lesson) {
  const { panel } = lesson;
  panel.addClass("pz-practice");
  panel.toolbar.hide();
  panel.node.dataset.jpSuppressContextMenu = "";
  for (const cell of codeCells(panel)) cell.model.outputs.clear(); // They are of another request.
  panel.node.addEventListener(
    "click",
    (event) => {
      if (!(/** @type {Element} */ (event.target).closest("[href='#home'], [data-home]"))) return;
      event.preventDefault();
      event.stopPropagation();
      lesson.leave();
    },
    true,
  );
  const { commands } = app;
  const process = commands.processKeydownEvent.bind(commands);
  commands.processKeydownEvent = (event) => app.shell.currentWidget === panel || process(event);
  if (!isAsked) return;
  app.restored.then(async () => {
    const shell = /** @type {import("@jupyterlab/application").ILabShell} */ (app.shell);
    shell.collapseLeft();
    shell.collapseRight();
    await panel.revealed;
    cover.remove();
  });
}
