// Shows every field of the page, with the reason beside one that was refused.

import { app } from "../browser.js";
import { levelOn, levels } from "../protocol/boards.js";
import { element, setChildCount, setText } from "./dom.js";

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
  ["opening", element("#opening")],
  ["from", element("#from")],
  ["level", element("#level")],
  ["level", element("#retry-level")],
  ["first", element("#first")],
  ["room", element("#room")],
  ["clock", element("#clock")],
  ["message", element("#message")],
  ["tournament", element("#new-name")],
  ["minutes", element("#minutes")],
  ["people", element("#people")],
  ["games", element("#games")],
  ["computer", element("#computer")],
  ["clock", element("#new-clock")],
  ["entrant", element("#organiser-name")],
];
const reason = element("#problem");
/** @type {Problem | null} */
let shownProblem = null;

for (const [field, control] of controls) {
  control.oninput = () => app.act(() => app.form.type(field, valueHolder(control).value));
}

element("#organiser-name").setAttribute("placeholder", app.form.defaultNames.name);
element("#name").setAttribute("placeholder", app.form.defaultNames.name);
element("#second-name").setAttribute("placeholder", app.form.defaultNames.secondName);

export function showFields() {
  const { fields, problem } = app.form;
  setText(reason, problem?.text ?? "");
  for (const [field, control] of controls) {
    const holder = valueHolder(control);
    if (holder.value !== fields[field]) holder.value = fields[field];
    // Some fields have a control on each of two screens.
    if (field !== problem?.field || !control.offsetParent) {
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

/** @param {HTMLElement} control a field, a checkbox, or a set of radio buttons */
function valueHolder(control) {
  if (control instanceof HTMLInputElement && control.type === "checkbox") {
    return {
      get value() {
        return control.checked ? control.value : "";
      },
      set value(value) {
        control.checked = value === control.value;
      },
    };
  }
  const radio = control.querySelector("input");
  return /** @type {{ value: string }} */ (radio?.form?.elements.namedItem(radio.name) ?? control);
}

/**
 * Fills a choice of the computer's level.
 * @param {string} selector of a `select`, whose first option stays if it stands for no level
 * @param {string} board
 */
export function showLevels(selector, board) {
  const select = element(selector);
  const first = select.querySelector('[value=""]') ? 1 : 0;
  setChildCount(select, first + levels.length, "#option");
  levels.forEach((level, index) => {
    const number = String(index + 1);
    const option = select.children[first + index];
    option.setAttribute("value", level);
    setText(option, level === number ? number : `${number} ${levelOn(board, level)}`);
  });
}
