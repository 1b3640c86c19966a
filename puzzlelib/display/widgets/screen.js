// A view on the screen: its board, and the tools, buttons and words around it.

/* global Board, element, showForm */

const DOUBLE = 350; // ms within which a second tap is part of the first

const SKELETON = `
  <div class="pz-head"><span class="pz-title"></span><span class="pz-badge"></span></div>
  <div class="pz-prompt"></div>
  <div class="pz-body">
    <div class="pz-board">
      <div class="pz-picture"></div>
      <div class="pz-cells" role="application" tabindex="0">
        <div class="pz-trail"></div><div class="pz-hover" hidden></div><div class="pz-cursor"></div>
      </div>
    </div>
    <div class="pz-side">
      <div class="pz-gauges"></div>
      <div class="pz-tools" role="group"></div>
      <button type="button" class="pz-swipe" aria-pressed="false"></button>
      <div class="pz-pad" role="group"></div>
      <div class="pz-options"></div>
      <div class="pz-fields"></div>
      <div class="pz-buttons"></div>
      <div class="pz-slider">
        <button type="button" class="pz-previous">‹</button>
        <input type="range" min="0">
        <button type="button" class="pz-next">›</button>
        <span class="pz-where"></span>
      </div>
      <div class="pz-message" role="status"></div>
      <div class="pz-choices"></div>
      <div class="pz-aside"></div>
      <pre class="pz-text" tabindex="0"></pre>
      <div class="pz-program"><pre class="pz-code" tabindex="0"></pre><pre class="pz-variables" tabindex="0"></pre></div>
      <div class="pz-file"></div>
    </div>
  </div>
  <div class="pz-notice" role="status"></div>
  <details class="pz-help"><summary></summary><div></div></details>
  <div class="pz-spoken" aria-live="polite" aria-atomic="true"></div>`;

class Screen extends Board {
  tool = "";
  swiping = false; // Is "Drag to mark" on?

  constructor(model, root) {
    root.innerHTML = SKELETON;
    super(model, root);
    root.onpointerdown = (event) => (this.touched = event.pointerType !== "mouse");
    this.range = root.querySelector("input");
  }

  /** Is this click the second half of a double click or tap? It may land on another button. */
  isDouble({ detail, timeStamp, clientX, clientY }) {
    const last = this.clicked;
    const near = last && Math.hypot(clientX - last.clientX, clientY - last.clientY) < 30;
    const within = detail > 1 ? 2 * DOUBLE : detail && this.touched ? DOUBLE : 0;
    if (near && timeStamp - last.timeStamp < within) return true;
    this.clicked = { timeStamp, clientX, clientY };
    return false;
  }

  show() {
    const state = this.receive();
    this.root.toggleAttribute("data-won", state.won === true); // for the extension's veil
    if (this.root.lang !== state.language) this.root.lang = state.language;
    this.part("message").dataset.tone = state.tone;
    for (const name of ["title", "badge", "text", "notice"]) {
      this.redraw(name, state[name], (part) => (part.textContent = state[name]));
    }
    this.redraw("aside", state.aside, (part) => {
      part.innerHTML = state.aside;
      part.setAttribute("aria-hidden", !part.firstChild?.getAttribute("aria-label"));
    });
    this.showBoard(state);
    this.showTools(state);
    this.showPad(state);
    showForm(this, state);
    const wordy = state.options.some(({ label }) => label.length > 30);
    this.part("options").classList.toggle("pz-sentences", wordy);
    this.showButtons(this.part("options"), state.options);
    this.showButtons(this.part("buttons"), state.buttons);
    this.showButtons(this.part("choices"), state.choices);
    this.showGauges(state);
    this.showSlider(state);
    this.showWords(state);
    this.showProgram(state);
    if (this.wantsHint) this.part("message").scrollIntoView({ block: "nearest" });
    this.wantsHint = false;
  }

  showProgram({ code, variables, file, copy, soon }) {
    this.part("program").hidden = !code.length;
    for (const [name, lines] of Object.entries({ code, variables })) {
      this.redraw(name, lines, (part) => {
        part.replaceChildren(...lines.map(([line, on]) => element(on ? "mark" : "div", "", line)));
        part.scrollTop = (part.querySelector("mark")?.offsetTop ?? 0) - part.clientHeight / 2;
      });
    }
    this.redraw("file", [file, copy], (part) => {
      const [label, download, text] = file;
      const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
      const save = () => Object.assign(element("a"), { href, download }).click();
      part.replaceChildren(...(label ? [this.button(label, save)] : []));
      // Over plain HTTP there is no `navigator.clipboard`.
      const take = () => (
        getSelection().selectAllChildren(this.part("text")),
        document.execCommand("copy")
      );
      if (copy) part.append(this.button(copy, take));
    });
    clearTimeout(this.soon);
    if (soon) this.soon = setTimeout(() => this.send({ type: "button", name: soon }), 300);
  }

  showTools({ tools, words, drag, question, won }) {
    if (question !== this.question) this.tool = "";
    this.question = question;
    // In a lab a finger always drags. On a grid, which may fill the screen, it scrolls until asked.
    const [swipe, lab] = [this.part("swipe"), typeof won === "boolean"]; // Pyodide sends no null.
    swipe.hidden = drag === "none" || !tools.length || lab;
    swipe.setAttribute("aria-pressed", this.swiping);
    this.cells.classList.toggle("pz-swiping", drag !== "none" && (lab || this.swiping));
    this.redraw("swipe", words.swipe, (part) => (part.textContent = words.swipe));
    if (!tools.some((tool) => tool.name === this.tool)) this.tool = tools[0]?.name ?? "";
    this.redraw("tools", [tools, words.tools], (part) => {
      part.setAttribute("aria-label", words.tools);
      part.replaceChildren(...tools.map((tool) => this.toolButton(tool)));
    });
    for (const button of this.part("tools").children) {
      button.setAttribute("aria-pressed", button.name === this.tool);
    }
  }

  toolButton({ name, label, icon }) {
    const button = this.button(label, () => this.select(name));
    const picture = Object.assign(element("span", "pz-icon"), { innerHTML: icon });
    picture.setAttribute("aria-hidden", true);
    button.prepend(picture);
    return Object.assign(button, { name });
  }

  select(name) {
    this.tool = name;
    this.typed = null;
    this.showTools(this.state);
  }

  /** A mouse click leaves the focus on the board, so that the keyboard goes on working. */
  button(text, action, label = "") {
    const button = Object.assign(element("button", "", text), { type: "button" });
    if (label) button.setAttribute("aria-label", (button.title = label));
    button.onclick = (event) => {
      if (button.getAttribute("aria-disabled") === "true") return;
      action(event);
      if (event.detail && this.height) this.focusQuietly();
    };
    return button;
  }

  /** The cursor stays hidden until a key is pressed. */
  focusQuietly() {
    this.cells.classList.add("pz-pointing");
    this.cells.focus({ preventScroll: true });
  }

  showPad({ numbers, words }) {
    this.redraw("pad", [numbers, words.pad], (part) => {
      const keys = [..."1234567890"].map((d) => this.button(d, () => this.digit(+d, this.tool)));
      keys.splice(
        5,
        0,
        this.button("⌫", () => this.paint([this.cursor], "erase"), words.erase),
      );
      keys.push(this.button("+", () => this.holdNumber(), words.more));
      part.setAttribute("aria-label", words.pad);
      part.replaceChildren(...(numbers ? keys : []));
    });
  }

  /** Buttons are updated in place: a new one would lose the keyboard's focus. */
  showButtons(part, buttons) {
    const hadFocus = part.contains(document.activeElement);
    while (part.children.length > buttons.length) part.lastChild.remove();
    buttons.forEach((shown, i) => {
      const { name, label, enabled, primary, key, repeats } = shown;
      const press = (event) => {
        const now = part.children[i].shown;
        if (now.repeats || !this.isDouble(event)) this.pressButton(now);
      };
      const button = part.children[i] ?? part.appendChild(this.button("", press));
      Object.assign(button, { name, textContent: label, className: primary ? "pz-primary" : "" });
      button.shown = shown;
      button.ariaPressed = shown.pressed;
      button.onkeydown = (event) => {
        if (event.repeat && !repeats && event.key === "Enter") event.preventDefault();
      };
      button.title = key.toUpperCase();
      button.setAttribute("aria-disabled", !enabled);
    });
    if (hadFocus && !part.contains(document.activeElement)) {
      (this.height ? this.cells : this.range).focus({ preventScroll: true });
    }
  }

  showGauges({ gauges }) {
    const gauge = ({ label, value, most, colour }) => {
      const bar = Object.assign(element("progress"), { max: most || 1, value });
      bar.setAttribute("aria-label", label);
      bar.style.setProperty("--bar", `var(--${colour})`);
      return [element("span", "", label), bar, element("b", "", `${value} / ${most}`)];
    };
    this.redraw("gauges", gauges, (part) => part.replaceChildren(...gauges.flatMap(gauge)));
  }

  showSlider({ slider, words }) {
    this.part("slider").hidden = !slider;
    const wanted = this.slideWanted;
    this.sliding = this.slideWanted = undefined;
    if (!slider) return;
    this.range.max = slider.most;
    if (wanted === undefined) this.range.value = slider.value;
    else this.slide(wanted);
    this.range.setAttribute("aria-label", (this.part("where").textContent = slider.label));
    for (const [name, end] of [
      ["previous", 0],
      ["next", slider.most],
    ]) {
      this.part(name).setAttribute("aria-label", words[name]);
      this.part(name).setAttribute("aria-disabled", slider.value === end);
    }
  }

  showWords({ heading, message, legend, help, words, touch }) {
    const worded = (text) => (matchMedia("(pointer: coarse)").matches && touch[text]) || text;
    const paragraphs = (texts) => texts.map((text) => element("p", "", worded(text)));
    this.redraw("message", [heading, message, legend], (part) => {
      const top = heading ? [element("p", "pz-heading", heading)] : [];
      const unseen = legend.map((line) => element("p", "pz-unseen", line));
      part.replaceChildren(...top, ...paragraphs(message), ...unseen);
    });
    this.redraw("help", help, (part) => {
      part.hidden = !help.length;
      part.firstChild.textContent = words.help;
      part.lastChild.replaceChildren(...paragraphs(help));
    });
  }
}
