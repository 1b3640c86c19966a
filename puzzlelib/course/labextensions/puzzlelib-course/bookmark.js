// Writes in the pupil's record the section that they are in, and goes back to it next time.

/** @import { App, Cell, Panel } from "./jupyter.js" */
import { source } from "./course.js";
import { entry, lastPlace } from "./record.js";
import { kept, record } from "./recording.js";

const DELAY = 400; // ms of stillness before a place is written
const READING_LINE = 0.3; // of the notebook's height
const GESTURES = ["wheel", "pointerdown", "keydown", "touchstart"];

export class Bookmark {
  /** @param {App} app @param {Panel} panel @param {() => boolean} isCurrent */
  constructor(app, panel, isCurrent) {
    this.app = app;
    this.panel = panel;
    this.isCurrent = isCurrent;
    this.section = ""; // the id of its first cell
    this.moved = false; // by the reader: until then, we hold the page at their place
    this.timer = 0;
    const { node } = panel.content;
    for (const gesture of GESTURES) {
      panel.node.addEventListener(gesture, () => (this.moved = true), {
        capture: true,
        passive: true,
      });
    }
    node.addEventListener("scroll", () => this.moved && this.soon(() => this.inView()), true);
    // Not the focus: Jupyter gives it back to its active cell, wherever the reader is.
    for (const gesture of ["pointerdown", "input"]) {
      const at = (/** @type {Event} */ { target }) => {
        const cell = panel.content.widgets.find((c) =>
          c.node.contains(/** @type {Node} */ (target)),
        );
        if (cell) this.soon(() => cell);
      };
      node.addEventListener(gesture, at, true);
    }
  }

  /** The notebook has come into view: it is now the last one. */
  async arrive() {
    if (!kept) return;
    if (!this.section && !location.hash) {
      this.section = lastPlace(await record(this.app), this.panel.context.path)?.cell ?? "";
      this.hold();
    }
    await this.write();
  }

  /** Cells change height as they start, so this is called again after each. */
  hold() {
    const { content } = this.panel;
    const cell = content.widgets.find((each) => each.model.id === this.section);
    if (this.moved || !cell || !this.panel.isVisible) return;
    content.scrollToItem(content.widgets.indexOf(cell), "start").then(() => {
      const heading = [...cell.node.querySelectorAll("h2, h3")].at(-1);
      if (!this.moved && !cell.node.querySelector("h1")) heading?.scrollIntoView();
    }, console.debug);
  }

  inView() {
    const { node, widgets } = this.panel.content;
    const { top, height } = node.getBoundingClientRect();
    return widgets.find((c) => c.node.getBoundingClientRect().bottom > top + READING_LINE * height);
  }

  /** @param {() => Cell | undefined} where */
  soon(where) {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      const cell = kept && this.panel.isVisible && where();
      if (!cell) return;
      const { widgets } = this.panel.content;
      const opens = (/** @type {Cell} */ c) =>
        c.model.type === "markdown" && /^#+ /m.test(source(c));
      const section = widgets.slice(0, widgets.indexOf(cell) + 1).findLast(opens)?.model.id ?? "";
      if (section === this.section) return;
      this.section = section;
      this.write();
    }, DELAY);
  }

  write() {
    const place = { notebook: this.panel.context.path, cell: this.section };
    return this.isCurrent() ? record(this.app, entry("place", place)) : undefined;
  }
}
