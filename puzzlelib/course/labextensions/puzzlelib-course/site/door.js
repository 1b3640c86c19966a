// The door of a class: see classroom/room/door.py. It first sees the last pupil's work off.

const CLASS = new URL(".", location.href).href;
const KEY = /^puzzlelib work (.+\/pupil-(\w+)\/) key$/; // as in mirror.js
/** @param {string} selector @returns {any} */
const one = (selector) => document.querySelector(selector);
const [names, alarm] = [one("#names"), one("[role=alert]")];
/** @param {string} id */
const homeOf = (id) => `${CLASS}pupil-${id}/`;
let chosen = { value: "", textContent: "" };

/** Send and erase what this browser holds of other pupils. What cannot be sent yet stays under its
 * pupil's own address, where nobody else's pages look. @param {string} staying */
async function seeOff(staying) {
  for (const key of Object.keys(localStorage)) {
    const [, home, id] = key.match(KEY) ?? [];
    if (!home?.startsWith(CLASS) || id === staying) continue;
    const theirs = import.meta.url.replace(`${CLASS}site/`, home).replace(/door\.js$/, "mirror.js");
    await import(theirs).then((mirror) => mirror.leave()).catch(console.warn);
  }
}

/** @param {string} id @param {string} [code] to show large */
function show(id, code = "") {
  for (const section of document.querySelectorAll("section")) section.hidden = section.id !== id;
  Object.assign(one(`#${id} .name`) ?? {}, { textContent: chosen.textContent });
  Object.assign(one(`#${id} .big`) ?? {}, { textContent: code });
}

/** @param {Record<string, string>} proof */
async function enter(proof = {}) {
  alarm.textContent = "";
  const headers = { "X-Pupil": chosen.value, "X-Own": String(one("#own").checked), ...proof };
  const answer = await fetch("enter", { method: "POST", headers }).catch(() => null);
  if (!answer?.ok) {
    show("code");
    alarm.textContent = answer ? await answer.text() : alarm.dataset.gone;
    return one("#code input").select();
  }
  const said = await answer.json();
  if (said.ticket) {
    show("waiting", said.sign);
    return void setTimeout(enter, 700, { "X-Knock": said.ticket });
  }
  await seeOff(chosen.value);
  localStorage.setItem(`puzzlelib work ${homeOf(chosen.value)} key`, said.key);
  if (!said.show) return location.assign(homeOf(chosen.value));
  show("welcome", said.code);
  Object.assign(one("#welcome a"), { href: homeOf(chosen.value) }).focus();
}

names.onclick = (/** @type {any} */ { target }) => {
  if (!target.matches("button") || chosen.value) return;
  const { value } = (chosen = target);
  const isIn = value === names.dataset.inside;
  if (isIn && localStorage.getItem(`puzzlelib work ${homeOf(value)} key`)) {
    location.assign(homeOf(value));
  } else if ("free" in target.dataset) {
    enter();
  } else {
    alarm.textContent = "";
    show("code");
    one("#code input").focus();
  }
};
one("#code form").onsubmit = (/** @type {any} */ event) => {
  event.preventDefault();
  enter({ "X-Code": event.target.code.value.replace(/\s/g, "").replace(/\W/g, "?") });
};
one("#ask").onclick = () => (show("waiting"), enter({ "X-Knock": "new" }));
addEventListener("pagehide", () => show("none")); // Back is not to show a personal code.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

await seeOff(names.dataset.inside);
show("names");
if (location.hash === "#out") alarm.textContent = alarm.dataset.out;
history.replaceState(null, "", CLASS);

export {};
