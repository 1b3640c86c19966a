// How cells look and answer: folded code, a button to run, prose that stays prose.

/** @import { Cell, CodeCell, Panel } from "./jupyter.js" */
/** @import { Originals } from "./originals.js" */
/** @import { Starter } from "./starter.js" */
/** @import { Words } from "./words.js" */
import {
  exerciseOf,
  hasTag,
  isFolded,
  isGuarded,
  isPlaced,
  isTest,
  source,
  startsAlone,
  waits,
} from "./course.js";
import { button, element } from "./dom.js";
import { dressOffer } from "./offers.js";
import { results } from "./stored.js";

export class Page {
  /** @param {Panel} panel @param {Starter} starter @param {Originals} originals @param {Words} words */
  constructor(panel, starter, originals, words) {
    this.originals = originals;
    this.panel = panel;
    this.starter = starter;
    this.words = words;
    /** @type {WeakMap<Cell, () => void>} how to bring each cell up to date */
    this.dressed = new WeakMap();
    /** @type {WeakMap<Cell, HTMLElement>} under each lab; hidden once the veil has lifted */
    this.readOn = new WeakMap();
    const notebook = panel.content;
    panel.addClass("pz-course");
    notebook.stateChanged.connect(() => this.refresh());
  }

  refresh() {
    for (const cell of this.panel.content.widgets) {
      if (!this.dressed.has(cell)) this.dressed.set(cell, this.dress(cell));
      this.dressed.get(cell)?.();
    }
    this.veilExplanations();
  }

  /** Veil the cells that give away the lab above them, until it is won, or its reader asks for
   * them or goes into one. */
  veilExplanations() {
    const { widgets, activeCell } = this.panel.content;
    /** @type {Cell | undefined} */
    let lab;
    for (const cell of widgets.filter(isPlaced)) {
      if (hasTag(cell, "lab")) lab = cell;
      if (!lab || !hasTag(cell, "spoils")) continue;
      const asks = this.readOn.get(lab) ?? this.offerToReadOn(lab);
      if (cell === activeCell && !asks.hidden) return asks.click();
      cell.toggleClass("pz-veiled", !asks.hidden);
    }
  }

  /** @param {Cell} lab */
  offerToReadOn(lab) {
    const lift = () => {
      watcher.disconnect();
      asks.hidden = true;
      this.veilExplanations();
    };
    const asks = button(this.words.readOn, lift);
    const watcher = new MutationObserver(() => lab.node.querySelector("[data-won]") && lift());
    watcher.observe(lab.node, { subtree: true, childList: true, attributeFilter: ["data-won"] });
    this.readOn.set(lab, asks);
    lab.ready.then(() => lab.node.append(element("div", "pz-row", asks)));
    return asks;
  }

  /** Neither a key nor a double click opens the course's prose, but where it asks to be written in.
   * @param {Cell} cell */
  lockProse(cell) {
    if (cell.model.type !== "markdown" || !isPlaced(cell) || !isGuarded(this.panel)) return;
    const invites = source(cell).includes("✎") || this.panel.context.path.includes("/projects/");
    const readOnly = !invites && !this.originals.isChanged(cell);
    Object.assign(cell, { syncEditable: false, showEditorForReadOnly: !readOnly, readOnly });
  }

  /** @param {Cell} cell */
  dress(cell) {
    if (cell.model.type === "code") return this.dressCode(/** @type {CodeCell} */ (cell));
    cell.toggleClass("pz-hidden", hasTag(cell, "without-extension"));
    dressOffer(this.panel, cell, this.words);
    const back = this.putBack(cell);
    cell.ready.then(() => cell.node.append(element("div", "pz-row pz-under", back)));
    return () => {
      back.hidden = !this.originals.isChanged(cell);
      this.lockProse(cell);
    };
  }

  /** @param {Cell} cell */
  putBack(cell) {
    const label = cell.model.getMetadata("exercise") ? this.words.startAfresh : this.words.putBack;
    return button(label, () => this.originals.putBack(cell), "pz-fold");
  }

  /** @param {CodeCell} cell */
  dressCode(cell) {
    const { starter, words } = this;
    const foldable = isFolded(cell);
    const status = element("span", "pz-status");
    const fold = button("", () => (cell.toggleClass("pz-folded"), update()), "pz-fold");
    const run = button("", () => starter.runForReader([cell]));
    const rest = button(words.runRest, () => starter.runTheRest());
    const back = this.putBack(cell);
    const row = element("div", "pz-row", run, rest, status, back, ...(foldable ? [fold] : []));
    cell.toggleClass("pz-folded", foldable);
    cell.ready.then(() => cell.node.querySelector(".jp-Cell-inputWrapper")?.after(row));
    shield(cell.outputArea.node);

    let shown = "";
    const update = () => {
      const state = starter.stateOf(cell);
      const folded = cell.hasClass("pz-folded");
      const [pending, long] = [!state || state === "running", waits(cell) && !state];
      const starting = pending && startsAlone(cell) && !starter.life.error && !starter.life.dead;
      const label = exerciseOf(cell) ? words.check : words.run;
      const earlier = starter.unrun.includes(cell) && !isTest(this.panel); // written another day
      back.hidden = !this.originals.isChanged(cell);
      const now = JSON.stringify([state, folded, long, starting, label, earlier]);
      if (now === shown) return;
      shown = now;
      fold.textContent = folded ? words.showCode : words.hideCode;
      fold.ariaExpanded = String(!folded);
      run.textContent = label;
      run.hidden = (folded && !waits(cell)) || state === "blocked";
      run.classList.toggle("pz-main", long || label === words.check);
      rest.hidden = state !== "blocked" && !(earlier && !exerciseOf(cell));
      rest.classList.toggle("pz-main", state === "blocked");
      status.textContent = earlier && cell.model.outputs.length ? words.lastResult : "";
      const result = earlier && exerciseOf(cell);
      const unchecked = Boolean(result && !(result in results(this.panel)));
      if (unchecked) status.textContent = words.notChecked;
      cell.toggleClass("pz-unchecked", unchecked); // What it shows is of the blank.
      if (starting) status.textContent = words.starting;
      if (long) status.textContent = words.waits;
      if (state === "blocked") status.textContent = words.blocked;
      cell.toggleClass("pz-still", starting);
    };
    return update;
  }
}

/** A grid guards its own keys. This does as much for sliders and other widgets.
 * @param {HTMLElement} outputs */
function shield(outputs) {
  /** @param {Event} event @returns {HTMLElement | null} */
  const widget = ({ target }) => /** @type {Element} */ (target).closest(".jupyter-widgets");
  outputs.addEventListener("pointerdown", (event) => {
    const clicked = widget(event);
    if (clicked && clicked.tabIndex < 0) clicked.tabIndex = -1; // so that it takes the focus
  });
  outputs.addEventListener("keydown", (event) => {
    const saving = (event.ctrlKey || event.metaKey) && event.key === "s";
    if (!widget(event) || event.key === "Escape") return;
    if (!saving) event.stopPropagation();
    else setTimeout(() => /** @type {HTMLElement} */ (event.target).focus({ preventScroll: true }));
  });
}
