// The teacher's pages. A `data-live` part follows the server; a `data-saves` form saves itself.

const live = { headers: { "X-Live": "1" } };
/** @param {string} selector @param {ParentNode} within @returns {any[]} */
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const [[dialog], [look], [gone]] = ["dialog", "#look", "#gone"].map((selector) => all(selector));
const shown = new WeakMap();
let [looking, isPressed] = ["", false];
addEventListener("pointerdown", () => (isPressed = true));
for (const end of ["pointerup", "pointercancel"])
  addEventListener(end, () => setTimeout(() => (isPressed = false)));

/** Nothing is replaced under the pointer, nor while it is being filled in. @param {Element} part */
const isInUse = (part) =>
  isPressed ||
  all("select:focus, input:not([type=checkbox]):focus", part).length ||
  all("input", part).some((it) => it.value !== it.defaultValue && it.type === "text");

/** @param {string} address @param {Element[]} parts */
async function follow(address, parts) {
  const answer = await fetch(address, live);
  if (!answer.ok) throw Error(answer.statusText);
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  for (const part of parts) {
    const fresh = page.getElementById(part === look ? "looked-at" : part.id);
    if (!fresh || fresh.innerHTML === shown.get(part) || isInUse(part)) continue;
    shown.set(part, fresh.innerHTML);
    const focused = all("a, button, summary", part).indexOf(document.activeElement);
    for (const kept of all("details[id], [type=checkbox][id]", part)) {
      const { open, checked } = kept;
      Object.assign(page.getElementById(kept.id) ?? {}, { open, checked });
    }
    part.replaceChildren(...fresh.childNodes);
    all("a, button, summary", part)[focused]?.focus({ preventScroll: true });
  }
}

async function poll() {
  try {
    if (!document.hidden) await follow(location.href, all("[data-live]"));
    if (dialog.open) await follow(looking, [look]);
    gone.hidden = true;
  } catch {
    gone.hidden = false;
  }
  setTimeout(poll, 500);
}
for (const part of all("[data-live]")) shown.set(part, part.innerHTML);
if (all("[data-live]").length) setTimeout(poll, 500);

let saving = Promise.resolve();
const unsaved = new Set();

/** Show the marks again, once they are ready and the pointer has had its way. */
async function refresh() {
  const [marks] = all("#marks");
  shown.delete(marks);
  await follow(location.href, [marks]).catch(console.debug);
  if (!shown.has(marks)) setTimeout(refresh, 500);
}

/** One after the other, so that the last change is the one that stays. @param {any} form */
function save(form) {
  const [[said], body] = [all("output", form), new FormData(form)];
  const typed = form.dataset.typed;
  saving = saving.then(async () => {
    const answer = await fetch(location.href, { method: "POST", body, ...live }).catch(() => null);
    said.textContent = answer?.ok ? said.dataset.saved : ((await answer?.text()) ?? gone.innerText);
    said.className = answer?.ok ? "" : "refused";
    for (const box of all("[inputmode]", form)) box.ariaInvalid = String(!answer?.ok);
    if (answer?.ok && typed === form.dataset.typed) unsaved.delete(form);
    if (answer?.ok && form.matches(".refreshes")) refresh();
  });
}

/** @type {(type: string, listener: (target: any, event: Event) => unknown) => void} */
const on = (type, listener) => addEventListener(type, (event) => listener(event.target, event));
on("input", ({ form }) => {
  if (!form?.matches("[data-saves]")) return;
  unsaved.add(form);
  clearTimeout(form.dataset.typed);
  form.dataset.typed = setTimeout(save, 400, form);
});
on("change", ({ form }) => {
  if (form?.matches("[data-sends]")) form.requestSubmit();
  if (form?.matches("[data-saves]")) save(form);
});
on("submit", (form, event) => {
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) event.preventDefault();
  if (!form.matches("[data-saves]")) return;
  event.preventDefault(); // Enter goes on to the next pupil.
  save(form);
  all("[data-saves] [inputmode]")[all("[data-saves]:has([inputmode])").indexOf(form) + 1]?.select();
});
on("beforeunload", (_, event) => unsaved.size && event.preventDefault());
on("click", async (target, event) => {
  const link = target.closest("a");
  if (target.dataset.copy) {
    const text = saving.then(async () => (await fetch(target.dataset.copy)).text());
    const plain = text.then((column) => new Blob([column], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": plain })]);
    target.textContent = target.dataset.copied;
  } else if (link?.matches("[data-look]")) {
    event.preventDefault();
    isPressed = false;
    await follow((looking = link.href), [look]);
    dialog.showModal();
  } else if (link && unsaved.size) {
    event.preventDefault();
    await saving;
    if (!unsaved.size || !link.search.includes("export=")) location.assign(link.href);
  }
});
