// Writes in the home page what the pupil's record says. It only reads: Python decides what is due.

/** @import { Item } from "../site/storage.js" */
import { dayOf, isPractice } from "../addresses.js";
import { element } from "../dom.js";
import { entries } from "../record.js";

/** @typedef {{record: string, notebooks: Item[], last?: string | null}} Work */

/** @param {ParentNode} node @param {string} selector @returns {any[]} */
export const all = (node, selector) => [...node.querySelectorAll(selector)];
/** @param {ParentNode} node @param {string} selector @returns {any} */
export const one = (node, selector) => node.querySelector(selector);
/** @param {ParentNode} node @param {Record<string, unknown>} texts by the class of their place */
function write(node, texts) {
  for (const [name, text] of Object.entries(texts))
    for (const place of all(node, `.${name}`)) place.textContent = String(text);
}

/** @param {HTMLElement} section @param {Item} notebook */
function ownLink(section, { path, content }) {
  const prose = content.cells?.filter((/** @type {any} */ cell) => cell?.cell_type === "markdown");
  const text = prose?.map((/** @type {any} */ cell) => [cell.source].flat().join("")).join("\n");
  const name = path.replace(/\.ipynb$/, "");
  const title = text?.match(/^# (.+)/m)?.[1].replace(/[`*]/g, "");
  const link = element("a", "", title ?? name, element("small", "", title ? name : ""));
  link.dataset.path = path;
  const href = section.dataset.open?.replace("{}", path.replace(/[^/]+/g, encodeURIComponent));
  return Object.assign(link, { href, title: title ?? name });
}

/** Make a button at the top lead where a link does. @param {any} button @param {any} [link] */
function lead(button, link) {
  button.hidden = !link;
  if (!link) return;
  button.href = link.getAttribute("href");
  write(button, { what: link.title });
  const cover = link.closest("li")?.querySelector("use") ?? one(button, "use");
  one(button, "use").setAttribute("href", cover.getAttribute("href"));
}

/** The map, the pupil's own notebooks, and where to go on.
 * @param {HTMLElement} section @param {Work} work */
export function showCourse(section, { record, notebooks, last }) {
  const links = all(section.ownerDocument, ".course [data-path]");
  const [places, checked] = [entries(record, "place"), entries(record, "exercises")];
  const stored = [...notebooks].sort((a, b) => b.last_modified.localeCompare(a.last_modified));
  const visited = [
    ...places.map((it) => it.notebook).reverse(),
    last,
    ...stored.map((f) => f.path),
  ];
  /** @param {unknown} path @param {any[]} among */
  const linkTo = (path, among = links) => among.find((link) => link.dataset.path === path);
  for (const link of links) link.classList.toggle("begun", visited.includes(link.dataset.path));

  /** The furthest that the pupil went, in either language.
   * @param {any[]} said @param {string} field @param {any} link */
  const furthest = (said, field, link) => {
    const twin = (/** @type {unknown} */ path) => String(path).replace("/fr/", "/en/");
    const here = said.filter((it) => twin(it.notebook) === twin(link?.dataset.path));
    return here.reduce((most, it) => Math.max(most, Number(it[field]) || 0), 0);
  };
  for (const lesson of all(section.ownerDocument, ".lesson")) {
    const sheet = one(lesson, ".sheet");
    const read = Math.min(100, furthest(places, "read", one(lesson, ".title")));
    const done = Math.min(sheet?.dataset.total ?? 0, furthest(checked, "done", sheet));
    one(lesson, "progress").value = read;
    write(lesson, { read, done });
    one(lesson, ".title").classList.toggle("finished", read === 100);
    sheet?.classList.toggle("finished", done === Number(sheet.dataset.total));
  }

  const own = stored.filter(({ path }) => !linkTo(path) && !isPractice(path));
  const ownLinks = own.map((notebook) => ownLink(section, notebook));
  one(section, ".own").hidden = !own.length;
  one(section, ".own ul").replaceChildren(...ownLinks.map((link) => element("li", "", link)));

  // `start.py --lang fr` goes on in French.
  const asked = `/${section.ownerDocument.documentElement.dataset.language || "en"}/`;
  const latest = visited
    .map((path) => linkTo(String(path).replace("/en/", asked)) ?? linkTo(path, ownLinks))
    .find(Boolean);
  const order = all(latest?.closest("section") ?? section, ".lesson :is(.title, .sheet)");
  order.sort((a, b) => a.closest("li").dataset.order - b.closest("li").dataset.order);
  const rest = latest?.matches(".finished") ? order.slice(order.indexOf(latest)) : [];
  lead(
    one(section, ".onward"),
    rest.find((link) => !link.matches(".finished")),
  );
  lead(one(section, ".resume"), latest);
  one(section, ".start").hidden = Boolean(latest);
}

/** The latest review of each technique. @param {string} record */
const reviews = (record) => new Map(entries(record, "review").map((it) => [it.technique, it]));

/** Tick the links whose puzzle is solved.
 * @param {any[]} links @param {string} record @param {string} what @param {string} [which] */
function tick(links, record, what, which) {
  const solved = entries(record, "solved").filter((it) => it.what === what);
  for (const link of links) {
    const { kind = "", rung = which } = link.dataset;
    link.classList.toggle(
      "solved",
      solved.some((it) => it.kind === kind && it.which === rung),
    );
  }
}

/** The techniques, the games and the ladders. @param {HTMLElement} section @param {string} record */
export function showPractice(section, record) {
  const latest = reviews(record);
  for (const link of all(section, "[data-technique]")) {
    const review = latest.get(link.dataset.technique);
    link.dataset.state = !review ? "unseen" : review.state === "mastered" ? "mastered" : "met";
  }
  for (const kind of all(section, ".techniques")) {
    const [met, mastered] = ["met", "mastered"].map((s) => all(kind, `[data-state=${s}]`).length);
    write(kind, { met, mastered });
    kind.open ||= met + mastered > 0;
  }
  const games = new Map(entries(record, "game").map((it) => [it.which, it.open === true]));
  const open = [...games.values()].filter(Boolean).length;
  one(section, ".games").hidden = !open;
  write(section, { "how-many": open });
  for (const ladder of all(section, ".ladder")) {
    const rungs = all(ladder, "[data-rung]");
    tick(rungs, record, "ladder");
    const above = rungs[rungs.findLastIndex((rung) => rung.matches(".solved")) + 1];
    const next = above ?? rungs.find((rung) => !rung.matches(".solved"));
    const done = (one(ladder, "progress").value = all(ladder, ".solved").length);
    Object.assign(one(ladder, ".climb"), { hidden: !next, href: next?.href });
    write(ladder, { done, number: rungs.indexOf(next) + 1 });
  }
}

/** What depends on the date. @param {HTMLElement} section @param {string} record */
export function showToday(section, record) {
  const [today, latest] = [dayOf(), reviews(record)];
  const known = all(section, "[data-technique]").flatMap(({ dataset, title }) => {
    const { right, due } = latest.get(dataset.technique) ?? {};
    const days = right === false ? -Infinity : (Date.parse(due) - Date.parse(today)) / 86_400_000;
    return due ? [{ title, days: Math.ceil(days) || 0 }] : [];
  });
  known.sort((a, b) => a.days - b.days);
  const due = known.filter(({ days }) => days <= 0).map(({ title }) => title);
  const review = one(section, ".review");
  tick([review], record, "review", today);
  tick(all(section, ".daily a"), record, "daily", today);
  const state = review.matches(".solved") ? "done" : due[0] ? "due" : known[0] ? "later" : "none";
  for (const part of all(section, "[data-review]"))
    part.hidden = !part.dataset.review.includes(state);
  const relative = new Intl.RelativeTimeFormat(section.lang, { numeric: "auto" });
  write(section, {
    date: new Date().toLocaleDateString(section.lang, { dateStyle: "full" }),
    due: due.slice(0, 3).join(" · ") + (due[3] ? `\u00a0+${due.length - 3}` : ""),
    when: relative.format(Math.max(1, known[0]?.days ?? 1), "day"),
  });
}
