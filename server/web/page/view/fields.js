// Every field of the page, and the reason beside one that was refused.

import { element, find, setText } from "./dom.js";

/** @import { App } from "../app/app.js" */
/** @import { Fields, Problem } from "../app/form.js" */

export class FieldsView {
  /** @type {[keyof Fields, HTMLInputElement | HTMLSelectElement][]} */
  #fields = [
    ["name", input("#name")],
    ["playerO", input("#player-o")],
    ["playerX", input("#player-x")],
    ["opponent", find("#opponent", HTMLSelectElement)],
    ["room", input("#room")],
    ["clock", input("#clock")],
    ["roomToWatch", input("#room-to-watch")],
    ["message", input("#message")],
  ];
  #reason = element("#problem");
  /** @type {Problem | null} */
  #blamed = null;

  /** @param {App} app */
  constructor(app) {
    for (const [field, control] of this.#fields) {
      control.oninput = () => app.act(() => app.form.type(field, control.value));
    }
  }

  /** @param {App} app */
  show({ form: { fields, problem } }) {
    for (const [field, control] of this.#fields) {
      if (control.value !== fields[field]) control.value = fields[field];
      if (field === problem?.field) {
        this.#blame(control, problem);
      } else {
        control.removeAttribute("aria-invalid");
        control.removeAttribute("aria-describedby");
      }
    }
    setText(this.#reason, problem?.text ?? "");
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
    control.closest(".row")?.after(this.#reason);
    control.closest("details")?.setAttribute("open", "");
    control.focus();
  }
}

/** @param {string} selector */
function input(selector) {
  return find(selector, HTMLInputElement);
}
