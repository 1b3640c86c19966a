// The link with Python, which draws and decides everything (see view.py): events go, views come.
// widget.py joins the scripts of this folder into one module, in which each class extends the last.

const PATIENCE = 3000; // ms of silence from Python before we say so

function element(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

class Link {
  drawn = {}; // what each part shows, so that only changes are redrawn
  unsent = new Map(); // the latest text of each box, while Python reads an earlier one

  constructor(model, root) {
    this.model = model;
    this.root = root;
  }

  part(name) {
    return this.root.querySelector(`.pz-${name}`);
  }

  /** Keys do not queue up for a slow Python: when it answers, it gets the latest text alone. */
  write(field, text) {
    this.unsent.set(field, text);
    if (!this.writing) this.sendTexts();
  }

  sendTexts() {
    const texts = [...this.unsent];
    this.unsent.clear();
    this.writing = texts.length > 0;
    for (const [field, text] of texts) this.send({ type: "write", field, text });
  }

  send(event) {
    if (this.unsent.size) this.sendTexts(); // a button acts on all that was typed
    this.typed = null; // digits never join across another action
    this.root.setAttribute("data-waiting", ""); // for the extension: not saved yet
    this.timer ??= setTimeout(() => {
      const { waiting, rerun } = this.state.words;
      const startsAlone = this.root.closest(".pz-course"); // the extension's mark
      this.part("notice").textContent =
        this.drawn.notice = `${waiting} ${startsAlone ? "" : rerun}`;
    }, PATIENCE);
    try {
      this.model.send({ ...event, ticket: (this.ticket = String(Math.random())) });
    } catch (error) {
      console.warn(error); // the kernel is gone, and the notice will say so
    }
  }

  /** Press a button. Until Python has answered, another press is of one that is not seen yet. */
  pressButton({ name, repeats }) {
    if (this.pressed && !repeats) return;
    this.pressed = !repeats;
    this.send({ type: "button", name });
    this.wantsHint = name === "hint";
  }

  /** Python has answered: the result is its view. */
  receive() {
    this.state = this.model.get("state");
    clearTimeout(this.timer);
    this.timer = null;
    this.pressed = false;
    // The answer to an earlier event leaves the last one waiting.
    if (this.state.heard === this.ticket) this.root.removeAttribute("data-waiting");
    this.sendTexts();
    return this.state;
  }

  redraw(name, content, draw) {
    const key = typeof content === "string" ? content : JSON.stringify(content);
    if (this.drawn[name] !== key) draw(this.part(name));
    this.drawn[name] = key;
  }
}
