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

/** @param {string} name @param {unknown} content */
export function download(name, content) {
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(content, null, 1)], { type: "application/octet-stream" }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
