// Holds what the page says in passing. The player's next action clears it.

/** @import { Environment } from "../session/link.js" */
/** @import { ChatLine } from "../session/room.js" */

const refusalReadingTime = 4000;

export class Notices {
  /** Why the last press did nothing. It covers the status for a moment. */
  refusal = "";
  /** This line stands under the status. */
  notice = "";
  /** @type {ChatLine | null} The last thing that someone else has said. */
  unread = null;
  #environment;
  #changed;
  #cancelTimer = () => {};

  /**
   * @param {Environment} environment
   * @param {() => void} changed
   */
  constructor(environment, changed) {
    this.#environment = environment;
    this.#changed = changed;
  }

  /** @param {string} why */
  refuse(why) {
    this.refusal = why;
    this.#cancelTimer();
    this.#cancelTimer = this.#environment.at(this.#environment.now() + refusalReadingTime, () => {
      this.refusal = "";
      this.#changed();
    });
  }

  clear() {
    this.refusal = this.notice = "";
    this.unread = null;
  }
}
