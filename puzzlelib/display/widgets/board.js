// The board: Python's drawing, with the cursor and the drag in progress over it.

/* global Link, element */

const clamp = (n, size) => Math.max(0, Math.min(size - 1, n));

/**
 * Make `part` show a drawing, touching only the shapes that changed: a move changes a few of the
 * thousands on a large board. A drawing is a flat list of shapes, each known here by its source.
 */
function patch(part, source) {
  const [opening, ...shapes] = source.replace(/<\/svg>$/, "").split(/(?=<[a-z])/);
  const counts = new Map();
  const keys = shapes.map((shape) => {
    counts.set(shape, (counts.get(shape) ?? 0) + 1);
    return counts.get(shape) + shape;
  });
  const old = part.shapes ?? new Map();
  const fresh = element("div");
  fresh.innerHTML = `${opening}${shapes.filter((_, i) => !old.has(keys[i])).join("")}</svg>`;
  const made = [...fresh.firstChild.children].values();
  part.shapes = new Map(keys.map((key) => [key, old.get(key) ?? made.next().value]));
  const svg = part.firstChild;
  if (!svg) return part.append(fresh.firstChild);
  for (const { name, value } of fresh.firstChild.attributes) {
    if (svg.getAttribute(name) !== value) svg.setAttribute(name, value);
  }
  for (const [key, node] of old) if (!part.shapes.has(key)) node.remove();
  let next = svg.firstChild;
  for (const node of part.shapes.values()) {
    if (node === next) next = next.nextSibling;
    else svg.insertBefore(node, next);
  }
}

class Board extends Link {
  cursor = [0, 0];
  stroke = null; // the drag in progress: { cells, tool }, and `pairs` if it paints sides
  cells = this.part("cells");

  showBoard({ board, box, size, words, title, numbers }) {
    [this.height, this.width] = size;
    this.redraw("picture", board, (part) => patch(part, board));
    this.part("picture").setAttribute("aria-hidden", this.height > 0);
    // Larger than a still picture, to be easy to hit, if it leaves room for the side panel.
    const [width, height, x, y, scale] = box;
    this.part("board").hidden = !width;
    this.part("board").style.setProperty("--ratio", width / height);
    const [least, most] = [Math.min(scale, 24), Math.max(1.2 * scale, 27)].map((s) => s * width);
    const room = `min(${(66 * width) / height}vh, 100% - 290px)`;
    this.part("board").style.setProperty("--width", `clamp(${least}px, ${room}, ${most}px)`);
    this.part("board").style.setProperty("--touch", `${width * (this.height ? 44 : scale)}px`);
    this.cells.hidden = !this.height;
    if (!this.height) return;
    Object.assign(this.cells.style, {
      left: `${(100 * x) / width}%`,
      top: `${(100 * y) / height}%`,
      width: `${(100 * this.width) / width}%`,
      height: `${(100 * this.height) / height}%`,
    });
    Object.assign(this.cells.dataset, { rows: this.height, columns: this.width });
    this.cells.setAttribute("aria-label", `${title}. ${words.grid}`);
    this.cells.classList.toggle("pz-typing", numbers);
    this.showTrail();
    this.placeCursor(this.cursor);
  }

  cover(part, [r, c]) {
    part.style.cssText = `left:${(100 * c) / this.width}%;top:${(100 * r) / this.height}%;
      width:${100 / this.width}%;height:${100 / this.height}%`;
    return part;
  }

  /** Whether a tool paints "along" the sides of cells, or "across" them, if it does. */
  sidesOf(name) {
    return this.state.tools.find((tool) => tool.name === name)?.sides || undefined;
  }

  coverSide(part, [[r, c], [i, j]], tool) {
    const upright = (r === i) === (this.sidesOf(tool) === "along");
    this.cover(part, [(r + i) / 2, (c + j) / 2]).style.scale = upright ? "0.25 1" : "1 0.25";
    return part;
  }

  placeCursor([r, c]) {
    this.cursor = [clamp(r, this.height), clamp(c, this.width)];
    this.cover(this.part("cursor"), this.cursor);
  }

  moveCursor(cell) {
    if (String(cell) !== String(this.cursor)) this.typed = null;
    this.placeCursor(cell);
    this.announce();
  }

  /** Tell a screen reader where the cursor is, and what is there. */
  announce() {
    const [r, c] = this.cursor;
    if (document.activeElement !== this.cells) return;
    const place = this.state.words.place.replace("{row}", r + 1).replace("{column}", c + 1);
    const said = `${place} ${this.model.get("cells")[r]?.[c] ?? ""}`;
    this.redraw("spoken", said, (part) => (part.textContent = said));
  }

  /** The cells of the drag, marked at once. Along a line, the last one shows how many they are. */
  showTrail() {
    const { cells = [], pairs, tool } = this.stroke ?? {};
    const marks =
      pairs?.map((pair) => this.coverSide(element("div"), pair, tool)) ??
      cells.map((cell) => this.cover(element("div"), cell));
    if (this.state.drag === "line" && cells.length > 1) marks.at(-1).textContent = cells.length;
    this.part("trail").replaceChildren(...marks);
  }
}
