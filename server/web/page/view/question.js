// Asks before a game or a tournament is given up. It stands over the board, away from the button
// that led to it.

import { element, find, setText } from "./dom.js";

/** @import { App } from "../app/app.js" */

const questions = {
  resign: "Resign this game?",
  leave: "Leave, and give up this game?",
  withdraw: "Withdraw from the tournament, and give up the games that you have left?",
};

export class QuestionView {
  #dialog = find("#question", HTMLDialogElement);

  /** @param {App} app */
  constructor(app) {
    element("#yes").onclick = () => app.act(() => app.answer(true));
    element("#no").onclick = () => app.act(() => app.answer(false));
    this.#dialog.oncancel = () => app.act(() => app.answer(false));
  }

  /** @param {App} app */
  show({ question }) {
    if (!question) {
      this.#dialog.close();
    } else if (!this.#dialog.open) {
      setText(element("#question-text"), questions[question.verb]);
      setText(element("#yes"), `Yes, ${question.verb}`);
      this.#dialog.showModal();
    }
  }
}
