// Runs the course's own cells when a notebook opens, and after each restart. It runs no other.

/** @import { App, Cell, CodeCell, Kernel, Panel } from "./jupyter.js" */
import { inClass } from "./addresses.js";
import { carryRecord, CHANNEL, keepEntry, runsPupilsCode } from "./carrying.js";
import {
  codeCells,
  exerciseOf,
  isForeign,
  isShipped,
  isTest,
  source,
  startsAlone,
  waits,
} from "./course.js";
import { NotebookActions } from "./jupyter.js";
import { call } from "./python.js";
import { moveOn } from "./request.js";
import { freeze, games, keepGame, results, show, storePictures, watchPictures } from "./stored.js";

// The notebook's folder leaves the import path before anything is imported, and comes back with
// the first cell that a reader wrote: last, so that a file there never stands in for a package.
const SHUT_FOLDER = `(lambda path: [path.remove(p) for p in path[:] if p in ("", ".")])(__import__("sys").path)`;
const OPEN_FOLDER = `__import__("sys").path.append("")`;

/** An answer may rest on earlier ones, or on a helper: those that define a name that it uses.
 * @param {Cell} answer @param {CodeCell[]} earlier */
function neededBy(answer, earlier) {
  const used = new Set(source(answer).match(/\w+/g));
  return [...earlier]
    .reverse()
    .filter((cell) => {
      const defined = source(cell).matchAll(
        /^(?:def +(\w+)|class +(\w+)|(\w+) *=|(?:from .*)?import .*?(\w+) *$)/gm,
      );
      const needed = [...defined].some((names) => names.slice(1).some((name) => used.has(name)));
      if (needed) for (const name of source(cell).match(/\w+/g) ?? []) used.add(name);
      return needed;
    })
    .reverse();
}

/** One life of the kernel. */
class Life {
  /** @type {WeakMap<object, "running" | "done" | "blocked">} by the cell's model */
  cells = new WeakMap();
  /** @type {WeakMap<object, {dispose(): void}>} our own run of each cell, while it may still show things */
  runs = new WeakMap();
  /** @type {Promise<void> | null} */
  attached = null;
  carried = false; // the record, to the kernel
  folderOpen = false;
  started = false;
  pumping = false;
  dead = false;
  error = "";
}

export class Starter {
  /** @param {App} app @param {Panel} panel @param {() => void} changed */
  constructor(app, panel, changed) {
    this.app = app;
    this.panel = panel;
    this.changed = changed;
    this.enabled = false; // until the notebook is in view, and while another window has it
    this.life = new Life();
    /** @type {(kernel: Kernel) => Promise<void>} what comes before any cell */
    this.prepare = async () => {};
    /** @type {(kernel: Kernel) => void} what comes after the last */
    this.started = () => {};
    /** @type {CodeCell[]} the reader's cells when this life began */
    this.inherited = [];
    storePictures(panel);
    const session = panel.sessionContext;
    session.kernelChanged.connect(() => this.reset(), panel);
    session.statusChanged.connect((_, status) => {
      if (["restarting", "autorestarting", "dead"].includes(status)) this.reset();
      if (status === "idle") this.pump();
    }, panel);
    NotebookActions.executionScheduled.connect((_, { notebook, cell }) => {
      if (notebook === panel.content && cell.model.type === "code") this.before(cell);
    }, panel);
    this.others = new BroadcastChannel(CHANNEL);
    this.others.onmessage = ({ data }) => ((this.life.carried = false), this.follow(data));
    panel.disposed.connect(() => this.others.close());
    this.reset();
  }

  /** If a function of the pupil's has passed, the cells that call one start again.
   * @param {string} sort of the record's new entry */
  follow(sort) {
    const cells = sort === "function" ? codeCells(this.panel).filter(startsAlone) : [];
    for (const cell of cells.filter(runsPupilsCode)) this.life.cells.delete(cell.model);
    this.changed();
  }

  /** The kernel, if it is there and speaks Python. */
  get kernel() {
    const kernel = this.panel.sessionContext.session?.kernel;
    const spec = this.app.serviceManager.kernelspecs.specs?.kernelspecs[kernel?.name ?? ""];
    return kernel && spec?.language === "python" ? kernel : null;
  }

  /** @param {Cell} cell */
  stateOf(cell) {
    return this.life.cells.get(cell.model);
  }

  /** The reader's cells that this kernel has not run. */
  get unrun() {
    return this.inherited.filter((c) => !c.isDisposed && isForeign(c) && !this.stateOf(c));
  }

  reset() {
    if (this.panel.isDisposed) return;
    this.life = new Life();
    const cells = codeCells(this.panel);
    const checked = results(this.panel);
    this.inherited = cells.filter(isForeign);
    for (const cell of cells) {
      freeze(cell);
      // A blank answer would wipe the result of one that was given in another cell.
      const answered = isShipped(cell) && (exerciseOf(cell) ?? "") in checked;
      if (answered) this.life.cells.set(cell.model, "done");
    }
    this.changed();
    this.pump();
  }

  /** One cell at a time, so that a grid that is already live is answered between two of them. */
  async pump() {
    const { life, kernel } = this;
    if (!this.enabled || life.pumping || kernel?.status !== "idle") return;
    life.pumping = true;
    try {
      await this.prepare(kernel).catch(console.debug); // It fails if the kernel stops.
      if (life === this.life) await this.attach(kernel);
      while (life === this.life && this.enabled && !life.error) {
        if (!life.carried) {
          life.carried = true;
          await carryRecord(this.app, this.panel, kernel).catch(console.debug);
          continue;
        }
        const cell = codeCells(this.panel).find((c) => startsAlone(c) && !this.stateOf(c));
        if (!cell) break;
        await this.run(kernel, cell);
      }
      if (life === this.life && this.enabled && !life.started) {
        life.started = true;
        this.started(kernel);
      }
    } finally {
      life.pumping = false;
    }
  }

  /** @param {Kernel} kernel */
  attach(kernel) {
    const { life, panel } = this;
    if (life.attached) return life.attached;
    watchPictures(kernel, panel);
    kernel.registerCommTarget("puzzlelib", (comm) => {
      comm.onMsg = ({ content: { data } }) => {
        if (!this.enabled) return;
        if ("key" in data) return keepGame(panel, String(data.key), String(data.text));
        if ("request" in data) return moveOn(/** @type {any} */ (data.request));
        if ("entry" in data) {
          const entry = /** @type {any} */ (data.entry);
          if (entry.is === "review" && isTest(panel)) return; // A test is not practice.
          const isForBoard = ["check", "vote"].includes(entry.is);
          if (isForBoard) return void (inClass && !isTest(panel) && keepEntry(this.app, entry));
          keepEntry(this.app, entry).then(() => this.others.postMessage(entry.is), console.warn);
          return this.follow(entry.is);
        }
        const cell = codeCells(panel).find((each) => each.model.id === data.cell);
        if (cell && source(cell) === data.was) cell.model.sharedModel.setSource(String(data.code));
      };
    });
    const written = codeCells(panel).filter(isForeign);
    const work = {
      games: games(panel),
      results: results(panel),
      code: Object.fromEntries(written.map((cell) => [cell.model.id, source(cell)])),
    };
    const code = `${SHUT_FOLDER}\n${call("attach", work)}`;
    const { done } = kernel.requestExecute({ code, store_history: false });
    return (life.attached = done.then(({ content }) => {
      if (content.status === "error") life.error = `${content.ename}: ${content.evalue}`;
      this.changed();
    }, console.debug));
  }

  /**
   * The stored outputs stay until the new ones are all there, and for good if the cell fails:
   * it then needs a cell that was changed.
   * @param {Kernel} kernel @param {CodeCell} cell
   */
  async run(kernel, cell) {
    const { life } = this;
    const { model } = cell;
    const request = { code: source(cell), stop_on_error: false, allow_stdin: false };
    const future = kernel.requestExecute(request, false, { cellId: model.id });
    /** @type {any[]} */
    const outputs = [];
    /** @type {Map<string, number>} */
    const displays = new Map();
    life.cells.set(model, "running");
    life.runs.set(model, future);
    this.changed();
    // When a cell fails, JupyterLite drops the requests behind it without a word.
    let [begun, dropped] = [false, false];
    /** @type {Parameters<Kernel["iopubMessage"]["connect"]>[0]} */
    const watch = (_, { header }) => {
      if (header.msg_type !== "error") return;
      setTimeout(() => (dropped = !begun) && future.dispose(), 1000);
    };
    kernel.iopubMessage.connect(watch);
    future.onIOPub = ({ header: { msg_type }, content }) => {
      begun = true;
      const { transient, ...output } = /** @type {any} */ (content);
      if (msg_type === "update_display_data") {
        const index = displays.get(transient.display_id) ?? -1;
        if (index >= 0) Object.assign(outputs[index], output);
        if (index >= 0 && life.cells.get(model) === "done") show(cell, outputs, true);
      } else if (["stream", "display_data", "execute_result"].includes(msg_type)) {
        if (transient?.display_id) displays.set(transient.display_id, outputs.length);
        outputs.push({ ...output, output_type: msg_type });
      }
    };
    const reply = await future.done.catch(() => null); // There is none if the kernel stops.
    kernel.iopubMessage.disconnect(watch);
    if (!displays.size) future.dispose();
    if (cell.isDisposed || life.cells.get(model) !== "running") return; // The reader ran it since.
    if (reply?.content.status === "ok") {
      show(cell, outputs, true);
      model.executionCount = reply.content.execution_count;
      life.cells.set(model, "done");
    } else if (dropped || (reply && reply.content.status !== "error")) {
      life.cells.delete(model); // It was dropped because a reader's cell failed: try again.
    } else {
      life.cells.set(model, "blocked");
    }
    this.changed();
  }

  /** The reader runs a cell. Jupyter sends it when we return, so what it rests on goes first.
   * @param {Cell} target */
  before(target) {
    const { life, kernel } = this;
    if (!kernel || !this.enabled) return;
    this.attach(kernel);
    const cells = codeCells(this.panel);
    const above = cells.slice(0, cells.indexOf(/** @type {CodeCell} */ (target)));
    for (const cell of above.filter(waits(target) ? isShipped : startsAlone)) {
      if (!this.stateOf(cell)) this.run(kernel, cell);
    }
    if (isForeign(target) && !life.folderOpen) {
      kernel.requestExecute({ code: OPEN_FOLDER, silent: true, store_history: false });
      life.folderOpen = true;
    }
    if (isForeign(target) && exerciseOf(target)) {
      for (const cell of neededBy(
        target,
        above.filter((c) => this.unrun.includes(c)),
      )) {
        this.run(kernel, cell);
      }
    }
    life.cells.set(target.model, "done");
    life.runs.get(target.model)?.dispose();
    this.changed();
  }

  /** Run cells as Shift+Enter does, without moving the page. @param {Cell[]} cells */
  async runForReader(cells) {
    const { content, sessionContext } = this.panel;
    // A grid that started before the kernel has the notebook's games would start afresh.
    await sessionContext.ready;
    if (this.kernel && this.enabled) await this.attach(this.kernel);
    for (const cell of cells) await NotebookActions.runCells(content, [cell], sessionContext);
  }

  /** The reader's cells, and those of ours that could not run without them. */
  runTheRest() {
    const wanted = (/** @type {Cell} */ cell) =>
      this.stateOf(cell) === "blocked" || (isForeign(cell) && !this.stateOf(cell));
    return this.runForReader(codeCells(this.panel).filter(wanted));
  }
}
