// Shows a state in the document, and turns what the player does there into wishes.

import { BoardView } from "./board-view.js";
import { ChatView } from "./chat-view.js";
import { element } from "./dom.js";
import { FieldsView } from "./fields-view.js";
import { PanelView } from "./panel-view.js";
import { RoomsView } from "./rooms-view.js";
import { ScoreView } from "./score-view.js";
import { canStart } from "./state.js";

/** @import { State } from "./state.js" */
/** @import { Wish } from "./wishes.js" */

export class View {
  #board;
  #parts;

  /**
   * @param {(wish: Wish) => void} wish
   * @param {State} state at the page's start
   */
  constructor(wish, state) {
    this.#board = new BoardView(wish);
    this.#parts = [
      this.#board,
      new ScoreView(),
      new PanelView(wish, state),
      new ChatView(wish),
      new RoomsView(wish),
      new FieldsView(wish), // last: a field takes the focus only once it is shown
    ];
    document.addEventListener("click", ignoreSecondTap, { capture: true });
  }

  /** @param {State} state */
  show(state) {
    const focused = document.activeElement;
    for (const part of this.#parts) part.show(state);

    const isRefocused = ![focused, document.body].includes(document.activeElement);
    if (focused?.closest("[hidden]") && !isRefocused) this.#placeFocus(state);
  }

  /**
   * For when the focused control has gone. Never on `Play!`, which a key meant for it would press.
   * @param {State} state
   */
  #placeFocus(state) {
    if (canStart(state)) element("#status").focus({ preventScroll: true });
    else this.#board.focus();
  }
}

/**
 * By the second tap the server may have answered the first: the cell is then taken, or another
 * button is under the finger.
 * @param {MouseEvent} click
 */
function ignoreSecondTap(click) {
  if (click.detail > 1 && click.target instanceof Element && click.target.closest("button")) {
    click.preventDefault();
    click.stopPropagation();
  }
}
