// What the player does on the screen becomes events for Python.

/* global DOUBLE, clamp, element */

const DIGIT_PAUSE = 1200; // ms within which a digit joins the number just typed
const NEAR = 0.3; // of a cell: a wall is drawn where a drag passes this near the middle of a side
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const same = (a, b) => a[0] === b[0] && a[1] === b[1];

/** The cells from `from` (left out) to `to`, side by side: a fast pointer jumps over some. */
function between(from, to) {
  const [dr, dc] = [to[0] - from[0], to[1] - from[1]];
  const [down, across] = [Math.abs(dr), Math.abs(dc)];
  const cells = [];
  for (let i = 0, j = 0; i < down || j < across; ) {
    if ((i + 0.5) * across < (j + 0.5) * down) i++;
    else j++;
    cells.push([from[0] + i * Math.sign(dr), from[1] + j * Math.sign(dc)]);
  }
  return cells;
}

/** The two cells of the side nearest to a point, which is in cells from the grid's corner. */
function sideNear([y, x], height, width) {
  const [r, c] = [clamp(Math.floor(y), height), clamp(Math.floor(x), width)];
  const sides = Object.values(ARROWS)
    .map(([dr, dc]) => [r + dr, c + dc])
    .filter(([i, j]) => i === clamp(i, height) && j === clamp(j, width))
    .map(([i, j]) => ({ pair: [[r, c], [i, j]], away: Math.hypot(y - (r + i + 1) / 2, x - (c + j + 1) / 2) }));
  return sides.sort((a, b) => a.away - b.away)[0];
}

class Grid extends Screen {
  constructor(model, root) {
    super(model, root);
    this.typed = null; // the last number typed: { cell, number, tool, until }
    this.listenToPointer();
    this.listenToKeys();
    this.listenToSlider();
  }

  // Strokes and numbers

  otherTool() {
    const alike = this.state.tools.filter(({ sides }) => !sides === !this.sidesOf(this.tool));
    const [first, second] = alike.map((tool) => tool.name);
    return this.state.right_tool || ((this.tool === second ? first : second) ?? this.tool);
  }

  paint(cells, tool) {
    this.send({ type: "stroke", cells, tool });
  }

  /** `point` is where the pointer is, if it is not the keyboard that draws. */
  begin(cell, tool, point) {
    this.stroke = { cells: [cell], tool, pairs: this.sidesOf(tool) && [], point };
    if (point && this.stroke.pairs) this.stroke.clicked = sideNear(point, this.height, this.width)?.pair;
    this.moveCursor(cell);
    this.showTrail();
  }

  addSide(pair) {
    const { pairs } = this.stroke;
    if (!pairs.some((old) => pair.every((a) => old.some((b) => same(a, b))))) pairs.push(pair);
  }

  /** Add the sides that the pointer has run along since it was last seen. */
  follow(point) {
    const from = this.stroke.point;
    const steps = Math.ceil(10 * Math.hypot(point[0] - from[0], point[1] - from[1])) || 1;
    for (let i = 0; i <= steps; i++) {
      const at = from.map((x, axis) => x + ((point[axis] - x) * i) / steps);
      const side = sideNear(at, this.height, this.width);
      if (side?.away < NEAR) this.addSide(side.pair);
    }
    this.stroke.point = point;
    this.showTrail();
  }

  extend(cell) {
    const { cells, pairs } = this.stroke;
    const [r, c] = cells[0];
    if (this.state.drag === "none") return;
    if (pairs) {
      between(this.cursor, cell).reduce((one, other) => (this.addSide([one, other]), other), this.cursor);
    } else if (this.state.drag === "line") {
      cell = Math.abs(cell[0] - r) > Math.abs(cell[1] - c) ? [cell[0], c] : [r, cell[1]];
      this.stroke.cells = [cells[0], ...between(cells[0], cell)];
    } else {
      cells.push(...between(this.cursor, cell).filter((a) => !cells.some((b) => same(a, b))));
    }
    this.moveCursor(cell);
    this.showTrail();
  }

  finish() {
    const { cells, tool, pairs, clicked } = this.stroke ?? {};
    if (pairs?.length || clicked) this.send({ type: "sides", pairs: pairs.length ? pairs : [clicked], tool });
    else if (cells && !pairs) this.paint(cells, tool);
    this.stroke = null;
  }

  abandon() {
    this.stroke = null;
    this.showTrail();
  }

  digit(digit, tool) {
    const { typed, cursor: cell } = this;
    const recent = typed && same(typed.cell, cell) && typed.tool === tool;
    const amends = Boolean(recent && Date.now() < typed.until);
    const number = (amends ? 10 * (typed.number % 1e8) : 0) + digit;
    this.send({ type: "number", cell, number, tool, amends, held: typed?.until === Infinity });
    // Notes come several to a cell, so only "+" joins their digits.
    this.typed = { cell, number, tool, until: tool === "note" ? 0 : Date.now() + DIGIT_PAUSE };
  }

  /** For those who take their time: the next digit joins the last number, however late. */
  holdNumber() {
    if (this.typed) this.typed.until = Infinity;
  }

  // Listening

  pointAt({ clientX, clientY }) {
    const { left, top, width, height } = this.cells.getBoundingClientRect();
    return [((clientY - top) / height) * this.height, ((clientX - left) / width) * this.width];
  }

  cellAt(event) {
    const [r, c] = this.pointAt(event).map(Math.floor);
    return [clamp(r, this.height), clamp(c, this.width)];
  }

  /** Where a click reveals, as in Minesweeper, the second half of a double click opens no more. */
  repeatsClick(event) {
    const [last, cell] = [this.opened, this.cellAt(event)];
    if (this.state.drag !== "none" || this.tool !== this.state.tools[0]?.name) return false;
    if (last && same(last.cell, cell) && event.timeStamp - last.at < DOUBLE) return true;
    this.opened = { cell, at: event.timeStamp };
    return false;
  }

  listenToPointer() {
    const { cells } = this;
    const hover = this.part("hover");
    let tapping = false;
    this.part("swipe").onclick = () => {
      this.swiping = !this.swiping;
      this.showTools(this.state);
    };
    cells.onclick = (event) => {
      if (!tapping || this.repeatsClick(event)) return;
      this.focusQuietly();
      this.begin(this.cellAt(event), this.tool, this.pointAt(event));
      this.finish();
    };
    cells.onpointerdown = (event) => {
      if (!event.isPrimary) return this.abandon(); // a second finger: this is a pinch
      // A finger may be about to scroll, so only its click plays, unless it is known to drag.
      tapping = event.pointerType !== "mouse" && !cells.classList.contains("pz-swiping");
      if (tapping) return;
      cells.setPointerCapture(event.pointerId);
      this.focusQuietly();
      const other = event.button === 2 || event.ctrlKey;
      if (!other && this.repeatsClick(event)) return;
      this.begin(this.cellAt(event), other ? this.otherTool() : this.tool, this.pointAt(event));
    };
    cells.onpointermove = (event) => {
      const [cell, point] = [this.cellAt(event), this.pointAt(event)];
      const side = this.sidesOf(this.tool) && sideNear(point, this.height, this.width);
      side ? this.coverSide(hover, side.pair, this.tool) : this.cover(hover, cell);
      hover.hidden = event.pointerType === "touch";
      if (!this.stroke || !event.buttons) return;
      if (this.stroke.point && this.sidesOf(this.stroke.tool) === "along") this.follow(point);
      else if (!same(cell, this.cursor)) this.extend(cell);
    };
    cells.onpointerup = (event) => {
      const slidOff = this.state.drag === "none" && !same(this.cellAt(event), this.cursor);
      slidOff ? this.abandon() : this.finish();
    };
    cells.onpointercancel = () => this.abandon();
    cells.onpointerleave = () => (hover.hidden = true);
    this.part("board").oncontextmenu = (event) => {
      event.preventDefault();
      event.stopPropagation(); // or JupyterLab opens its own menu
    };
  }

  listenToKeys() {
    const { cells, root } = this;
    // Or "x" would cut the notebook's cell. Notebook 7 sees keys first, and asks the focused element.
    const shield = (node) => node.setAttribute("data-lm-suppress-shortcuts", "true");
    root.addEventListener("focusin", ({ target }) => [root, target].forEach(shield));
    root.tabIndex = -1; // a click on a margin keeps the focus here
    root.onfocus = () => this.height && this.focusQuietly();
    // The notebook takes the focus from us on any key that reaches it.
    root.onkeydown = (event) => {
      if (event.key === "Escape") root.closest(".jp-Cell")?.focus({ preventScroll: true });
      else if (!(event.ctrlKey || event.metaKey) || event.key !== "s") event.stopPropagation();
      else {
        const guarded = [root, event.target];
        for (const node of guarded) node.removeAttribute("data-lm-suppress-shortcuts");
        setTimeout(() => (guarded.forEach(shield), event.target.focus({ preventScroll: true })));
      }
    };
    cells.onfocus = () => this.moveCursor(this.cursor);
    cells.onblur = () => {
      cells.classList.remove("pz-pointing");
      this.abandon();
    };
    cells.onkeyup = (event) => {
      if (event.key === "Shift") this.finish();
    };
    cells.onkeydown = (event) => {
      if (event.altKey || this.press(event) === false) return;
      cells.classList.remove("pz-pointing");
      event.preventDefault();
    };
  }

  /** Act on a key. The result is false if the key is none of ours. */
  press({ key, code, shiftKey, ctrlKey, metaKey, repeat }) {
    const { tools, buttons, choices, numbers } = this.state;
    const [r, c] = this.cursor;
    let letter = key.toLowerCase();
    if (ctrlKey || metaKey) letter = key = { z: shiftKey ? "r" : "u", y: "r" }[letter];
    if (!key) return false;
    // On a French keyboard the top row gives digits only with Shift: go by its position too.
    const digit = /^\d$/.test(key) ? key : key !== "+" && code.match(/^Digit(\d)$/)?.[1];
    const tool = tools.find((tool) => tool.key === (digit || letter));
    const button = [...buttons, ...choices].find((button) => button.key === letter);
    if (key in ARROWS) {
      const next = [clamp(r + ARROWS[key][0], this.height), clamp(c + ARROWS[key][1], this.width)];
      if (shiftKey && this.state.drag !== "none" && !this.stroke) this.begin(this.cursor, this.tool);
      this.stroke ? this.extend(next) : this.moveCursor(next);
      this.part("cursor").scrollIntoView({ block: "nearest", inline: "nearest" });
    } else if (key === "Home" || key === "End") this.moveCursor([r, key === "End" ? this.width : 0]);
    else if (key === "Enter" && shiftKey) return false;
    else if (repeat && !button?.repeats) return key !== "Tab"; // a key held down acts once
    else if (key === " " || key === "Enter") this.paint([this.cursor], this.tool);
    else if (key === "Delete" || key === "Backspace") this.paint([this.cursor], "erase");
    else if (numbers && digit) this.digit(+digit, this.tool);
    else if (numbers && key === "+") this.holdNumber();
    else if (tool) this.paint([this.cursor], tool.name);
    else if (button) button.enabled && this.pressButton(button);
    else if (letter === "t" && tools.length) {
      const next = tools[(tools.findIndex((tool) => tool.name === this.tool) + 1) % tools.length];
      this.select(next.name);
      this.part("spoken").textContent = this.drawn.spoken = next.label;
    } else return false;
  }

  /** One request at a time: while Python draws, only the latest position is kept. */
  slide(value) {
    this.range.value = value;
    if (this.sliding) this.slideWanted = +this.range.value;
    else this.send({ type: "slide", value: +this.range.value });
    this.sliding = true;
  }

  listenToSlider() {
    this.range.oninput = () => this.slide(+this.range.value);
    this.part("previous").onclick = () => this.slide(+this.range.value - 1);
    this.part("next").onclick = () => this.slide(+this.range.value + 1);
  }
}

/**
 * If this file takes more than 2 s to load, as on a slow computer during Run All, anywidget 0.11
 * draws the grid but drops every later message from Python. Hand them to the plain widget model.
 */
async function reconnect(model) {
  const real = await model.widget_manager?.get_model(model.get("identity"));
  try {
    await real?._handle_comm_msg({ content: { data: { method: "probe" } } });
  } catch {
    const plain = Object.getPrototypeOf(Object.getPrototypeOf(real));
    real.comm.on_msg(plain._handle_comm_msg.bind(real));
    real.comm.send({ method: "request_state" }, real.callbacks());
  }
}

export default {
  render({ model, el }) {
    const grid = new Grid(model, el.appendChild(element("div", "pz")));
    const show = () => grid.show();
    const announce = () => grid.announce();
    model.on("change:state", show);
    model.on("change:cells", announce);
    show();
    reconnect(model).catch(console.warn);
    return () => {
      model.off("change:state", show);
      model.off("change:cells", announce);
    };
  },
};
