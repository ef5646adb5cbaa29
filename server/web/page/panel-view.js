// The panel under the board: the status, and whichever controls are of use now.

import { invitationLink } from "./address.js";
import { element, find, setText } from "./dom.js";
import { canStart, isBetweenGames, isPlaying, isWaiting } from "./state.js";
import { noteText, statusText, titleText } from "./wording.js";

/** @import { State } from "./state.js" */
/** @import { Wish } from "./wishes.js" */

export class PanelView {
  #link = find("#link", HTMLInputElement);

  /**
   * @param {(wish: Wish) => void} wish
   * @param {State} state at the page's start
   */
  constructor(wish, { hotseat, form }) {
    document.body.dataset.mode = hotseat ? "hotseat" : "network";
    element(hotseat ? "#to-hotseat" : "#to-network").setAttribute("aria-current", "page");
    find("#options", HTMLDetailsElement).open = Boolean(form.room || form.clock);

    element("#start").onsubmit = (event) => {
      event.preventDefault();
      wish({ type: "play" });
    };
    element("#again").onclick = () => wish({ type: "again" });
    element("#resign").onclick = () => wish({ type: "resign" });
    element("#leave").onclick = () => wish({ type: "leave" });
    element("#copy").onclick = () => this.#copyLink();
  }

  /** @param {State} state */
  show(state) {
    document.title = titleText(state);
    setText(element("#status"), statusText(state));
    setText(element("#note"), noteText(state));
    element("#modes").hidden = !canStart(state);
    showStartForm(state);
    showActions(state);
    this.#showInvitation(state);
  }

  /** @param {State} state */
  #showInvitation(state) {
    const plan = isWaiting(state) && state.room.you !== "watcher" ? state.visit?.plan : null;
    element("#invitation").hidden = !plan;
    if (!plan) {
      setText(element("#copy"), "Copy");
      return;
    }
    this.#link.value = invitationLink(location.origin, plan);
  }

  #copyLink() {
    this.#link.select();
    // navigator.clipboard is missing at an http:// address. If this fails too, the link is selected.
    if (document.execCommand("copy")) setText(element("#copy"), "Copied");
  }
}

/** @param {State} state */
function showStartForm(state) {
  const open = canStart(state);
  element("#start").hidden = !open && !state.hotseat;
  element("#options").hidden = !open;
  element("#play").hidden = !open;
  setText(element("#play"), state.hotseat && isBetweenGames(state) ? "Play again" : "Play!");
  find("#player-o", HTMLInputElement).readOnly = !open;
  find("#player-x", HTMLInputElement).readOnly = !open;
  find("#room", HTMLInputElement).disabled = state.form.opponent !== "person";
}

/** @param {State} state */
function showActions(state) {
  element("#actions").hidden = canStart(state);
  element("#again").hidden = state.hotseat || !isBetweenGames(state);
  element("#resign").hidden = !isPlaying(state);
  element("#leave").hidden = isPlaying(state);
}
