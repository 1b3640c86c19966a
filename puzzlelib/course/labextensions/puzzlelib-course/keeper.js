// Saves the notebook after each change, and sees that only one window does.

/** @import { App, Panel } from "./jupyter.js" */
import { startsAlone } from "./course.js";
import { isWaiting, stampTime } from "./stored.js";

const DELAY = 150; // ms from a change to its save
const RETRY = 3000;

export class Keeper {
  /** @param {App} app @param {Panel} panel @param {() => void} changed @param {() => void} reloaded */
  constructor(app, panel, changed, reloaded) {
    this.panel = panel;
    this.contents = app.serviceManager.contents;
    this.changed = changed;
    this.current = true; // false once another window has the notebook
    this.failing = false;
    this.spare = "";
    this.saved = this.work();
    this.timer = 0;
    this.queue = Promise.resolve();

    // Every save waits its turn, Jupyter's own too: two at once would pass for a conflict.
    const { context } = panel;
    const [write, revert] = [context.save.bind(context), context.revert.bind(context)];
    context.save = () =>
      (this.queue = this.queue.catch(console.debug).then(() => this.save(write)));
    context.revert = async () => {
      await revert();
      reloaded();
      this.saved = this.work();
    };
    context.model.contentChanged.connect(() => this.schedule(DELAY), panel);

    this.windows = new BroadcastChannel(`puzzlelib ${this.contents.serverSettings.baseUrl}`);
    this.windows.onmessage = ({ data }) => data === context.path && this.giveWay();
    const leaving = () => document.hidden && this.flush();
    document.addEventListener("visibilitychange", leaving);
    const holdBack = (/** @type {Event} */ event) => isWaiting(panel) && event.preventDefault();
    window.addEventListener("beforeunload", holdBack);
    panel.disposed.connect(() => {
      window.removeEventListener("beforeunload", holdBack);
      this.windows.close();
      document.removeEventListener("visibilitychange", leaving);
    });
  }

  /** The notebook, less what opening it changes: a file that is only read is not written to. */
  work() {
    const cells = this.panel.content.widgets.map((cell) => {
      const { metadata, outputs, ...rest } = cell.model.toJSON();
      const shown = startsAlone(cell) ? null : outputs;
      return [{ ...rest, execution_count: 0 }, { ...metadata, trusted: 0 }, shown];
    });
    const metadata = { ...this.panel.model?.metadata, kernelspec: 0, language_info: 0 };
    return JSON.stringify([cells, metadata], (key, value) =>
      key.includes("widget-view") ? undefined : value,
    );
  }

  /** @param {number} delay */
  schedule(delay) {
    this.timer ||= window.setTimeout(() => this.flush(), delay);
  }

  async flush() {
    clearTimeout(this.timer);
    this.timer = 0;
    const { context } = this.panel;
    if (this.panel.isDisposed) return;
    if (!this.current || this.work() === this.saved) context.model.dirty = false;
    else await context.save().catch(console.warn);
  }

  /** @param {() => Promise<void>} write */
  async save(write) {
    if (!this.current || this.panel.isDisposed) return;
    if (this.saved && !this.failing && this.work() !== this.saved) stampTime(this.panel);
    const work = this.work();
    try {
      if (await this.changedElsewhere()) return await this.giveWay();
      if (this.panel.context.contentsModel?.writable === false) throw Error("Read-only file");
      await write();
      [this.saved, this.failing] = [work, false];
    } catch (error) {
      this.failing = true;
      this.schedule(RETRY);
      throw error;
    } finally {
      this.changed();
    }
  }

  async changedElsewhere() {
    const { path, contentsModel: known } = this.panel.context;
    try {
      const now = await this.contents.get(path, { content: false, hash: true });
      return now.hash ? now.hash !== known?.hash : now.last_modified !== known?.last_modified;
    } catch (error) {
      if (/** @type {any} */ (error).response?.status === 404) return false;
      throw error;
    }
  }

  /** Another window has the notebook. What was done here and not saved goes to the one spare. */
  async giveWay() {
    const { path, model } = this.panel.context;
    if (this.work() !== this.saved) {
      const spare = path.replace(/(\.kept)?\.ipynb$/, (_, kept) => `${kept ?? ""}.kept.ipynb`);
      await this.contents.save(spare, {
        type: "notebook",
        format: "json",
        content: model.toJSON(),
      });
      [this.spare, this.saved] = [spare, this.work()];
    }
    this.stop();
    this.changed();
  }

  /** Save nothing more, and let the page be left with no question. */
  stop() {
    this.current = this.panel.context.model.dirty = false;
  }

  /** Make this window the current one, with the latest work. */
  async claim() {
    const { context } = this.panel;
    this.windows.postMessage(context.path);
    if (!this.current || (await this.changedElsewhere())) await context.revert();
    [this.current, this.spare] = [true, ""];
    this.changed();
  }
}
