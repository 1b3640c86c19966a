// What screen.js shows of a form: the question above the board, and the boxes to write in.

/* global element */

function newField(screen, index, sort) {
  const box = element({ lines: "textarea", fixed: "div" }[sort] ?? "input", "pz-box");
  const field = element(sort === "fixed" ? "div" : "label", "pz-field");
  field.dataset.sort = sort;
  const note = Object.assign(element("small"), { role: "status" });
  Object.assign(box, { maxLength: 4000, rows: 4, autocomplete: "off", spellcheck: sort === "lines" });
  if (sort !== "lines") box.autocapitalize = "off";
  if (sort === "whole") box.inputMode = "numeric";
  box.oninput = () => screen.write(index, box.value);
  box.onkeydown = ({ key }) => {
    const main = [...screen.state.buttons, ...screen.state.choices].find((each) => each.primary);
    if (key === "Enter" && sort !== "lines" && main) screen.send({ type: "button", name: main.name });
  };
  // The widget cancels a press of the mouse, which would then not give the box the focus.
  field.onpointerdown = (event) => event.stopPropagation();
  field.append(element("span"), box, note);
  return field;
}

/** A box that has the focus keeps its text: Python's may be a few keys behind. */
function showForm(screen, { prompt, fields }) {
  screen.redraw("prompt", prompt, (part) => {
    part.replaceChildren(...prompt.map((text) => element("p", "", text)));
  });
  const sorts = fields.map(({ sort }) => sort);
  screen.redraw("fields", sorts, (part) => {
    const focused = screen.root.contains(document.activeElement);
    part.replaceChildren(...sorts.map((sort, index) => newField(screen, index, sort)));
    if (focused) (part.querySelector("textarea") ?? screen.root).focus({ preventScroll: true });
  });
  fields.forEach(({ label, text, sort, note, refused }, index) => {
    const [name, box, under] = screen.part("fields").children[index].children;
    [name.textContent, under.textContent, box.ariaInvalid] = [label, note, refused];
    if (sort === "fixed") box.textContent = text;
    else if (box !== document.activeElement && !screen.writing) box.value = text;
  });
}
