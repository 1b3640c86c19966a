// One open notebook of the course: its parts, and the notice that says what needs the reader.

/** @import { App, Panel } from "./jupyter.js" */
import { HOME, isPractice } from "./addresses.js";
import { addBar, nameTab } from "./bar.js";
import { Bookmark } from "./bookmark.js";
import { codeCells, isTest, languageOf } from "./course.js";
import { button, element } from "./dom.js";
import { guardCells } from "./guard.js";
import { Keeper } from "./keeper.js";
import { Originals } from "./originals.js";
import { Page } from "./page.js";
import { showAsPage } from "./practice.js";
import { Starter } from "./starter.js";
import { settled } from "./stored.js";
import { WORDS } from "./words.js";

const LONG = 20_000; // ms of work after which we offer to stop Python
const BRIEF = 6000; // ms for which a refusal or a receipt is shown

/** @type {Map<Panel, Lesson>} */
export const lessons = new Map();
/** @type {((lesson: Lesson) => void)[]} what the site does with each */
export const opened = [];
export const saveAll = () => Promise.all([...lessons.values()].map(({ keeper }) => keeper.flush()));

export class Lesson {
  /** @param {App} app @param {Panel} panel */
  constructor(app, panel) {
    const changed = () => this.update();
    this.panel = panel;
    this.words = WORDS[languageOf(panel)];
    this.frame = 0;
    this.said = "";
    this.opened = this.stuck = false;
    this.isOutdated = () => false; // On the site, it may wait for its update.
    this.goHome = async () => location.assign(HOME); // On the site, the server may have gone.
    this.whyShut = () => ""; // In a class, the teacher may close it,
    this.sendIn = /** @type {(() => Promise<string>) | null} */ (null); // and needs no download.
    this.notice = panel.node.appendChild(element("div", "pz-card"));
    this.notice.role = "status";
    this.starter = new Starter(app, panel, changed);
    this.keeper = new Keeper(app, panel, changed, () => this.starter.reset());
    this.originals = new Originals(panel, this.words);
    this.starter.started = (kernel) => this.originals.fetch(kernel).then(changed, console.debug);
    this.bookmark = new Bookmark(app, panel, () => this.keeper.current);
    this.told = { sentence: "", until: 0 };
    const tell = (/** @type {string} */ sentence) => {
      this.told = { sentence, until: Date.now() + BRIEF };
      changed();
      setTimeout(changed, BRIEF);
    };
    guardCells(panel, () => tell(this.words.stays));
    this.page = new Page(panel, this.starter, this.originals, this.words);
    this.bar = addBar(app, panel, this.words, tell, this);
    if (isPractice(panel.context.path)) showAsPage(app, this);
    nameTab(app, panel, this.words);
    this.page.refresh();
    lessons.set(panel, this);
    panel.disposed.connect(() => lessons.delete(panel));
    for (const listener of opened) listener(this);

    let timer = 0;
    panel.sessionContext.statusChanged.connect((_, status) => {
      clearTimeout(timer);
      this.stuck = false;
      if (status === "busy")
        timer = window.setTimeout(() => ((this.stuck = true), changed()), LONG);
      changed();
    }, panel);
    panel.sessionContext.ready.then(changed);
    panel.context.model.cells.changed.connect(() => (changed(), this.starter.pump()), panel);
    panel.context.model.contentChanged.connect(changed, panel);

    // A tab that Jupyter restores behind another starts when it is first looked at.
    let begun = false;
    const watcher = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      if (!begun) this.begin();
      begun = true;
      this.bookmark.arrive();
    });
    watcher.observe(panel.content.node);
  }

  async begin() {
    await this.keeper.claim();
    this.opened = true;
    this.update();
  }

  async leave() {
    await settled(this.panel);
    await saveAll();
    await this.goHome();
  }

  /** Python is gone, though the kernel's status does not say so. */
  died() {
    this.starter.reset();
    this.starter.life.dead = true;
  }

  async restart() {
    const session = this.panel.sessionContext;
    const { name } = session.session?.kernel ?? session.kernelPreference;
    await session.changeKernel({ name: name || session.specsManager.specs?.default });
  }

  update() {
    this.starter && (this.starter.enabled = this.opened && this.keeper.current);
    this.frame ||= window.setTimeout(() => {
      this.frame = 0;
      if (this.panel.isDisposed) return;
      this.panel.content.node.inert = !this.keeper.current || this.isOutdated() || !!this.whyShut();
      this.panel.content.toggleClass("pz-live", this.starter.life.started);
      this.page.refresh();
      this.showNotice();
      this.bookmark.hold();
      if (this.starter.life.started) this.bookmark.countExercises();
      this.starter.pump();
    });
  }

  /** @returns {[string, string?, (() => unknown)?]} a sentence, and the button that answers it */
  trouble() {
    const { keeper, starter, words } = this;
    const session = this.panel.sessionContext;
    const kernel = session.session?.kernel;
    if (this.whyShut()) return [this.whyShut(), words.home, () => this.leave()];
    if (!keeper.current) {
      const spare = keeper.spare ? ` ${words.spare(keeper.spare)}` : "";
      return [words.elsewhere + spare, words.continueHere, () => this.begin()];
    }
    if (keeper.failing) return [words.notSaved];
    if (starter.life.dead || (session.isReady && (!kernel || kernel.status === "dead"))) {
      return [words.stopped, words.startAgain, () => this.restart()];
    }
    if (starter.life.error) {
      return [`${words.cannotStart} ${starter.life.error}`, words.startAgain, () => this.restart()];
    }
    const isBlocked = codeCells(this.panel).some((cell) => starter.stateOf(cell) === "blocked");
    if (isBlocked && isPractice(this.panel.context.path)) {
      return [words.cannotShow, words.home, () => this.leave()];
    }
    if (this.stuck) return [words.busy, words.stopAndStart, () => this.restart()];
    return [""];
  }

  /** @returns {[string, string?, (() => unknown)?]} the same, for what is no cause for alarm */
  advice() {
    const { originals, starter, words } = this;
    if (this.isOutdated()) return [words.updating];
    if (Date.now() < this.told.until) return [this.told.sentence];
    if (isTest(this.panel) && starter.unrun.length) {
      return [words.testWaits, words.runTest, () => starter.runTheRest()];
    }
    const { length } = originals.missing;
    return length
      ? [words.missing(length), words.putBackAll, () => originals.putBackMissing()]
      : [""];
  }

  showNotice() {
    const trouble = this.trouble();
    const [sentence, label, action] = trouble[0] ? trouble : this.advice();
    this.notice.classList.toggle("pz-trouble", Boolean(trouble[0]));
    if (sentence === this.said) return;
    this.said = sentence;
    this.notice.replaceChildren();
    if (!sentence) return;
    this.notice.append(element("span", "", sentence));
    if (label && action) this.notice.append(button(label, action, "pz-main"));
    if (this.keeper.current) {
      this.notice.append(button(this.words.close, () => this.notice.replaceChildren()));
    }
  }
}
