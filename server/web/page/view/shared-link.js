// Shows a link for someone else, with a button that copies it.

import { isOnlyThisComputer } from "../app/address.js";
import { texts } from "../wording/sentences.js";
import { element, find, setText } from "./dom.js";

export class SharedLink {
  #box;
  #field;
  #button;

  /**
   * @param {HTMLElement} box which holds a label, a field and a button
   * @param {() => void} [copied] called also when the player copies from the box by hand
   */
  constructor(box, copied = () => {}) {
    this.#box = box;
    this.#field = find("input", HTMLInputElement, box);
    this.#button = element("button", box);
    box.oncopy = copied;
    this.#button.onclick = () => {
      this.#copy();
      copied();
    };
  }

  /** @param {string} link or empty, to hide it */
  show(link) {
    this.#box.hidden = !link;
    const isLocal = link && isOnlyThisComputer(link);
    setText(element("label", this.#box), isLocal ? texts.noAddress : texts.sendLink);
    if (this.#field.value === link) return;
    this.#field.value = link;
    setText(this.#button, "Copy");
  }

  #copy() {
    this.#field.select();
    // navigator.clipboard is missing at an http:// address. If this fails too, the link is selected.
    if (document.execCommand("copy")) setText(this.#button, "Copied");
  }
}
