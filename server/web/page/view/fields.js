// Shows every field of the page, with the reason beside one that was refused.

import { app } from "../browser.js";
import { element, setText } from "./dom.js";

/** @import { Fields, Problem } from "../app/form.js" */

/** @type {[keyof Fields, HTMLElement][]} */
const controls = [
  ["name", element("#name")],
  ["secondName", element("#second-name")],
  ["entrant", element("#entrant")],
  ["board", element("#boards")],
  ["columns", element("#columns")],
  ["rows", element("#rows")],
  ["need", element("#need")],
  ["level", element("#level")],
  ["room", element("#room")],
  ["clock", element("#clock")],
  ["message", element("#message")],
];
const reason = element("#problem");
/** @type {Problem | null} */
let shownProblem = null;

for (const [field, control] of controls) {
  control.oninput = () => app.act(() => app.form.type(field, valueHolder(control).value));
}

element("#name").setAttribute("placeholder", app.form.defaultNames.name);
element("#second-name").setAttribute("placeholder", app.form.defaultNames.secondName);

export function showFields() {
  const { fields, problem } = app.form;
  setText(reason, problem?.text ?? "");
  for (const [field, control] of controls) {
    const holder = valueHolder(control);
    if (holder.value !== fields[field]) holder.value = fields[field];
    if (field !== problem?.field) {
      control.removeAttribute("aria-invalid");
      control.removeAttribute("aria-describedby");
    } else if (problem !== shownProblem) {
      markInvalid(control);
    }
  }
  shownProblem = problem;
}

/** @param {HTMLElement} control */
function markInvalid(control) {
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-describedby", reason.id);
  control.closest(".row, fieldset")?.after(reason);
  control.focus();
  reason.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLElement} control a field, or a set of radio buttons */
function valueHolder(control) {
  const radio = control.querySelector("input");
  return /** @type {{ value: string }} */ (radio?.form?.elements.namedItem(radio.name) ?? control);
}
