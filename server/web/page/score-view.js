// The two players, the score, and whatever is counting down.

import { element, setText } from "./dom.js";
import { isPresent, marks } from "./state.js";

/** @import { Mark, State } from "./state.js" */

const tickTime = 200;
const secondsThatAreFew = 5;

export class ScoreView {
  #timer = 0;

  /** @param {State} state */
  show(state) {
    const { game, seats } = state.room;
    element("#score").hidden = !game || !seats.X;
    setText(element("#draws"), String(game?.score.draws ?? 0));
    for (const mark of marks) showSeat(state, mark);

    clearTimeout(this.#timer);
    if (marks.some((mark) => countdown(state, mark))) {
      this.#timer = setTimeout(() => this.show(state), tickTime);
    }
  }
}

/**
 * @param {State} state
 * @param {Mark} mark
 */
function showSeat(state, mark) {
  const { game, seats, you } = state.room;
  const card = element(`#seat-${mark}`);
  const counting = countdown(state, mark);
  card.classList.toggle("to-move", isPresent(state) && game?.turn === mark);
  card.classList.toggle("winner", game?.winner === mark);
  card.classList.toggle("hurry", counting !== null && counting.seconds <= secondsThatAreFew);
  setText(element(".name", card), seats[mark]?.name ?? "");
  setText(element(".wins", card), String(game?.score[mark] ?? 0));
  setText(element(".detail", card), counting?.text ?? (you === mark ? "you" : ""));
}

/**
 * @param {State} state
 * @param {Mark} mark
 */
function countdown(state, mark) {
  if (!isPresent(state)) return null;
  const { game, seats } = state.room;
  const heldUntil = seats[mark]?.heldUntil;
  if (game?.turn === mark && game.moveDueAt) {
    const seconds = secondsUntil(game.moveDueAt);
    return { seconds, text: `${seconds} s left` };
  }
  if (!heldUntil) return null;
  const seconds = secondsUntil(heldUntil);
  return { seconds, text: `away ${seconds} s` };
}

/** @param {number} time */
function secondsUntil(time) {
  return Math.max(0, Math.ceil((time - Date.now()) / 1000));
}
