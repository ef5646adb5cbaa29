// Runs the review of the game in front: what is said of the move on the board, the forced win that
// follows from it, and the game that tries it again.

import { Review } from "../lookup/review.js";
import { lastMover } from "../protocol/game.js";
import { parseMark } from "../protocol/messages.js";

/** @import { App } from "./app.js" */

export class Reviewer {
  /** @type {Review | null} */
  review = null;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** That of the move which the player has stepped to, once it has come. */
  get judgement() {
    return this.review?.judgements.get(this.#app.shown.played?.moves ?? 0) ?? null;
  }

  /**
   * A move with a verdict is made again, and any other position is played on.
   * @returns {{ moves: number, side: "O" | "X" } | null} after how many moves, and on whose side
   */
  get retry() {
    const { room, shown } = this.#app;
    const { played, steps } = shown;
    if (!played || steps[0]?.moves !== 0) return null;
    const mover = lastMover(played);
    if (this.judgement?.verdict && mover) return { moves: played.moves - 1, side: mover };
    return played.turn && { moves: played.moves, side: parseMark(room.you) ?? played.turn };
  }

  /** The terms of that game. Against the computer, the player is O whichever side they take. */
  get start() {
    const { steps, board } = this.#app.shown;
    if (!this.retry) return null;
    const { moves, side } = this.retry;
    const cells = steps.slice(1, moves + 1).map(({ last }) => last);
    const first = steps[0].turn === side ? "O" : "X";
    return { level: this.#app.form.fields.level, board, from: cells.join(","), first };
  }

  /**
   * @param {string} id
   * @param {boolean} [staysInPlace] in place of going to the move that lost
   */
  open(id, staysInPlace = false) {
    this.review = new Review(id, () => {
      if (!staysInPlace && this.#app.shown.step === null && !this.review?.line) this.showTurning();
    });
  }

  close() {
    this.review = null;
  }

  showTurning() {
    if (this.review?.turning) this.#app.shown.showStep(this.review.turning);
  }

  async showLine() {
    const { review, judgement } = this;
    if (!review || !judgement) return;
    const positions = await review.fetchLine(judgement, this.#app.lookup);
    if (positions.length > 0 && judgement === this.judgement) review.line = { positions, index: 0 };
    this.#app.show();
  }

  leaveLine() {
    if (this.review) this.review.line = null;
  }

  tryAgain() {
    if (this.start) this.#app.lobby.playFrom(this.start);
  }
}
