// Writes in the pupil's record how far they are in a notebook, and goes back there next time.

/** @import { App, Cell, Panel } from "./jupyter.js" */
import { isPractice } from "./addresses.js";
import { codeCells, source } from "./course.js";
import { entries, entry, lastPlace } from "./record.js";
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
    this.read = 0; // the share of its sections that lie above, in hundredths
    this.done = Infinity; // exercises, by the record once it is read
    this.kept = kept && !isPractice(panel.context.path);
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
    if (!this.kept) return;
    const [text, { path }] = [await record(this.app), this.panel.context];
    this.done = entries(text, "exercises").findLast((it) => it.notebook === path)?.done ?? 0;
    if (!this.section && !location.hash) {
      this.section = lastPlace(text, path)?.cell ?? "";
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

  /** Python counts the exercises that are done, in the list that ends a sheet. */
  countExercises() {
    const list = codeCells(this.panel).find((cell) => source(cell) === "ex.progress()");
    const shown = /** @type {any} */ (list?.model.outputs.toJSON()[0])?.data?.["text/plain"];
    const done = String(shown).match(/^✔/gm)?.length ?? 0;
    if (done <= this.done || !this.isCurrent()) return;
    this.done = done;
    record(this.app, entry("exercises", { notebook: this.panel.context.path, done }));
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
      const cell = this.kept && this.panel.isVisible && where();
      if (!cell) return;
      const { node, widgets } = this.panel.content;
      const opens = (/** @type {Cell} */ c) =>
        c.model.type === "markdown" && /^#+ /m.test(source(c));
      const above = widgets.slice(0, widgets.indexOf(cell) + 1).filter(opens);
      const section = above.at(-1)?.model.id ?? "";
      const end = widgets[widgets.length - 1].node.getBoundingClientRect();
      const isAtEnd = end.height && end.top < node.getBoundingClientRect().bottom;
      const share = Math.max(0, above.length - 1) / (widgets.filter(opens).length || 1);
      const read = isAtEnd ? 100 : Math.round(100 * share);
      if (section === this.section && read <= this.read) return;
      [this.section, this.read] = [section, read];
      this.write();
    }, DELAY);
  }

  write() {
    const place = { notebook: this.panel.context.path, cell: this.section, read: this.read };
    return this.isCurrent() ? record(this.app, entry("place", place)) : undefined;
  }
}
