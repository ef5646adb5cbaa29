// Every field of the page, and the reason beside one that was refused.

import { element, find, setText } from "./dom.js";

/** @import { Form, Problem, State } from "./state.js" */
/** @import { Wish } from "./wishes.js" */

export class FieldsView {
  /** @type {[keyof Form, HTMLInputElement | HTMLSelectElement][]} */
  #fields = [
    ["name", input("#name")],
    ["playerO", input("#player-o")],
    ["playerX", input("#player-x")],
    ["opponent", find("#opponent", HTMLSelectElement)],
    ["room", input("#room")],
    ["clock", input("#clock")],
    ["message", input("#message")],
  ];
  #reason = element("#problem");

  /** @param {(wish: Wish) => void} wish */
  constructor(wish) {
    for (const [field, control] of this.#fields) {
      control.oninput = () => wish({ type: "type", field, value: control.value });
    }
  }

  /** @param {State} state */
  show({ form, problem }) {
    for (const [field, control] of this.#fields) {
      if (control.value !== form[field]) control.value = form[field];
      if (field === problem?.field) {
        this.#blame(control, problem);
      } else {
        control.removeAttribute("aria-invalid");
        control.removeAttribute("aria-describedby");
      }
    }
    setText(this.#reason, problem?.text ?? "");
  }

  /**
   * @param {HTMLElement} control
   * @param {Problem} problem
   */
  #blame(control, { text }) {
    if (control.hasAttribute("aria-invalid") && this.#reason.textContent === text) return;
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
