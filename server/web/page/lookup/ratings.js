// Fetches a board's ratings, or one player's.

import { parseRatings } from "../protocol/ratings.js";
import { fitsInALine } from "../protocol/messages.js";
import { Latest } from "./lookup.js";

/** @import { Failure, Lookup } from "./lookup.js" */

export class RatingQuery {
  board = "";
  /** It is empty for the board's table. */
  player = "";
  #latest;

  /**
   * @param {Lookup} lookup
   * @param {() => void} changed
   */
  constructor(lookup, changed) {
    this.#latest = new Latest(lookup, changed);
  }

  /** It is null until an answer has come. */
  get ratings() {
    return this.#latest.answer && !this.failure ? parseRatings(this.#latest.messages) : null;
  }

  /** @returns {Failure | null} */
  get failure() {
    return this.#isWellFormed()
      ? (this.#latest.answer?.failure ?? null)
      : { cause: "bad-argument" };
  }

  /**
   * @param {string} board or empty, to ask nothing
   * @param {string} player
   */
  ask(board, player) {
    [this.board, this.player] = [board, player];
    const line = player ? `RATING board=${board} :${player}` : `RATINGS board=${board}`;
    this.#latest.ask(board && this.#isWellFormed() ? line : "");
  }

  #isWellFormed() {
    return /^\w{0,24}$/.test(this.board) && fitsInALine(this.player);
  }
}
