// Every field of the page, and the reason beside one that was refused.

import { element, setText } from "./dom.js";

/** @import { App } from "../app/app.js" */
/** @import { Fields, Problem } from "../app/form.js" */

export class FieldsView {
  /** @type {[keyof Fields, HTMLElement][]} */
  #fields = [
    ["name", element("#name")],
    ["playerO", element("#player-o")],
    ["playerX", element("#player-x")],
    ["entrant", element("#entrant")],
    ["board", element("#boards")],
    ["columns", element("#columns")],
    ["rows", element("#rows")],
    ["need", element("#need")],
    ["opponent", element("#opponent")],
    ["room", element("#room")],
    ["clock", element("#clock")],
    ["roomToWatch", element("#room-to-watch")],
    ["message", element("#message")],
  ];
  #reason = element("#problem");
  /** @type {Problem | null} */
  #blamed = null;

  /** @param {App} app */
  constructor(app) {
    for (const [field, control] of this.#fields) {
      control.oninput = () => app.act(() => app.form.type(field, valueHolder(control).value));
    }
  }

  /** @param {App} app */
  show({ form: { fields, problem } }) {
    setText(this.#reason, problem?.text ?? "");
    for (const [field, control] of this.#fields) {
      const holder = valueHolder(control);
      if (holder.value !== fields[field]) holder.value = fields[field];
      if (field === problem?.field) {
        this.#blame(control, problem);
      } else {
        control.removeAttribute("aria-invalid");
        control.removeAttribute("aria-describedby");
      }
    }
    this.#blamed = problem;
  }

  /**
   * @param {HTMLElement} control
   * @param {Problem} problem
   */
  #blame(control, problem) {
    if (problem === this.#blamed) return;
    control.setAttribute("aria-invalid", "true");
    control.setAttribute("aria-describedby", this.#reason.id);
    control.closest(".row, fieldset")?.after(this.#reason);
    control.closest("details")?.setAttribute("open", "");
    control.focus();
    this.#reason.scrollIntoView({ block: "nearest" });
  }
}

/** @param {HTMLElement} control a field, or a set of radio buttons */
function valueHolder(control) {
  const radio = control.querySelector("input");
  return /** @type {{ value: string }} */ (radio?.form?.elements.namedItem(radio.name) ?? control);
}
