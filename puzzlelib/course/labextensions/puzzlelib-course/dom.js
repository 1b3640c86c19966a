// Elements. Whatever they say is text, never HTML.

/** @param {string} tag @param {string} className @param {...(Node | string)} children */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** @param {string} label @param {() => unknown} action */
export function button(label, action, className = "") {
  const made = element("button", `pz-button ${className}`, label);
  made.onclick = action;
  made.onkeydown = (event) => event.stopPropagation(); // or Enter would act on the cell
  return made;
}

/** A pupil's name, less what a file's name cannot hold. @param {string} name */
export const fileName = (name) =>
  name
    .replace(/[\s\\/:*?"<>|]+/g, " ")
    .replace(/^[ .]+| +$/g, "")
    .slice(0, 80);

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
