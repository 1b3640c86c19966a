// What each page of a class does: it keeps the mirror going, and says how things stand.

/** @import { State, Test } from "./mirror.js" */
/** @import { Words } from "../words.js" */
import { HOME } from "../addresses.js";
import { button, element } from "../dom.js";
import { getState, KEY, leave, receive, send } from "./mirror.js";
import { address, PUPIL } from "./storage.js";

const EVERY = 1000; // ms between two looks at the class
const SOON = 200; // ms from a change to its sending
const THOROUGH = 10_000; // ms between two looks at every file, for a change that was not announced
const LATE = 2500; // ms after which work that is on its way is "not sent yet"
const DOOR = new URL("..", HOME).href;

const href = new URL("class.css", import.meta.url).href;
document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
document.documentElement.classList.add("pz-class");
const [news, status] = [element("div", "pz-news"), element("div", "pz-sent")];
document.body.append(
  Object.assign(element("aside", "pz-in-class", news, status), { role: "status" }),
);

/** What the page does in its own way. */
export const page = {
  words: /** @type {(() => Words) | null} */ (null),
  /** The notebook in view. */
  at: () => "",
  /** Save what is open. */
  settle: /** @type {() => Promise<unknown>} */ (async () => {}),
  /** Save nothing more: the pupil has left. */
  stop() {},
  /** These files were replaced, or the class's rules have changed. */
  changed: /** @type {(paths: string[]) => unknown} */ (() => {}),
};

/** @type {State | undefined} */
export let state;
let [refusals, rules, said] = [/** @type {string[]} */ ([]), "", ""];
let [changedAt, lookedAt, heardAt, timer, isCut] = [Date.now(), 0, 0, 0, false];
let turn = Promise.resolve();

/** The milliseconds left, by the last word of the server. @param {Test} test */
const leftOf = ({ left }) => (left === null ? Infinity : 1000 * left - (Date.now() - heardAt));

/** @param {string} path @param {string} [seed] */
export const testAt = (path, seed) =>
  state?.tests.find((it) => it.path === path || it.seed === seed);

/** Is this notebook, with this seed, closed? It gives the words that say why.
 * @param {string} path @param {string} [seed] */
export function whyClosed(path, seed) {
  const test = testAt(path, seed);
  if (test) return leftOf(test) > 0 ? undefined : "testClosed";
  return state?.closed.includes(path) ? "lessonClosed" : undefined;
}

function toDoor(why = "") {
  page.stop();
  changedAt = 0;
  document.body.style.display = "none";
  location.replace(DOOR + why);
}

async function exchange() {
  if (!localStorage.getItem(KEY)) return toDoor();
  const since = changedAt;
  if (since || Date.now() > lookedAt + THOROUGH) {
    lookedAt = Date.now();
    refusals = await send(state);
    if (changedAt === since) changedAt = 0;
  }
  const fresh = await getState(document.hidden ? undefined : page.at());
  if (!fresh) return page.settle().then(() => toDoor("#out")); // The door sends the rest.
  [state, heardAt] = [fresh, Date.now()];
  localStorage.setItem(PUPIL, state.name);
  const paths = await receive(state, page.settle);
  if (paths.length) page.changed(paths);
}

/** One exchange, after the one that is under way. Say whether the class has the work till now. */
export async function mirror() {
  await (turn = turn.then(async () => {
    clearTimeout(timer);
    isCut = await exchange().then(
      () => false,
      (error) => (console.debug(error), true),
    );
    // A key that is no longer good must not keep the page here, though nothing can be sent.
    if (isCut && (await getState().catch(String)) === null)
      await page.settle().then(() => toDoor("#out"));
    timer = window.setTimeout(mirror, changedAt && !isCut ? SOON : EVERY);
    show();
  }));
  return !isCut && !refusals.length;
}

let [waitingSince, isDue] = [0, false];

/** A file has changed in this browser. */
export function touched() {
  if (!changedAt) waitingSince = Date.now();
  changedAt = Math.max(changedAt + 1, Date.now());
  if (!isDue && !isCut) setTimeout(() => turn.then(() => ((isDue = false), mirror())), SOON);
  isDue ||= !isCut;
}

function show() {
  const words = page.words?.();
  if (!words) return;
  const isLate =
    Boolean(changedAt) && (isCut || Date.now() > Math.max(waitingSince, heardAt) + LATE);
  const trouble = isLate ? words.notSent : refusals.length ? words.refused(refusals.join(" ")) : "";
  const open = state?.tests.filter((test) => leftOf(test) > 0) ?? [];
  const [sat, others] = [true, false].map((is) =>
    open.filter((t) => (t.path === page.at()) === is),
  );
  const left = sat.map(leftOf).filter(Number.isFinite);
  const parts = [state?.name, ...left.map((ms) => words.minutesLeft(Math.ceil(ms / 60_000)))];
  parts.push(trouble || (isCut ? words.cutOff : words.sent));
  const [text, offers] = [parts.filter(Boolean).join(" · "), sat.length ? [] : others];
  status.classList.toggle("pz-unsent", Boolean(trouble) || isCut);
  if (status.textContent !== text) status.textContent = text;
  if (said !== (said = JSON.stringify([offers.map((test) => test.path), words.openTest]))) {
    /** @param {Test} test */
    const go = (test) => page.settle().then(() => location.assign(address(test.path)));
    news.replaceChildren(
      ...offers.flatMap((test) => [
        element("span", "", words.testStarted(test.name)),
        button(words.openTest, () => go(test), "pz-main"),
      ]),
    );
  }
  if (rules !== (rules = JSON.stringify([state?.closed, open.map((test) => test.path)])))
    page.changed([]);
}

/** The button by which a pupil leaves a shared computer. @param {Words} words */
export const leaveButton = (words) =>
  button(
    words.leave,
    async () => {
      await page.settle();
      turn = turn.then(async () => {
        const left = await leave().catch(() => null);
        const drops =
          left?.length && confirm(`${words.refused(left.join(" "))} ${words.leaveAnyway}`);
        if (!left) alert(words.cannotLeave);
        else if (!left.length || (drops && (await leave(true).catch(() => null)))) toDoor();
      });
    },
    "pz-leave",
  );

setInterval(show, EVERY);
addEventListener(
  "pageshow",
  ({ persisted }) => persisted && !localStorage.getItem(KEY) && toDoor(),
);
document.addEventListener("visibilitychange", () => page.settle().then(mirror));
addEventListener("beforeunload", (event) => changedAt && isCut && event.preventDefault());
/** The pupil's work is here, if the server answers. */
export const arrived = mirror();
