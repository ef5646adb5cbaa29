// What the page says in passing. The player's next action clears it.

/** @import { World } from "../session/link.js" */

const refusalReadingTime = 4000;

export class Remarks {
  /** Why the last press did nothing. It covers the status for a moment. */
  refusal = "";
  /** A line under the status. */
  notice = "";
  /** The last thing that someone else has said. */
  unread = "";
  #world;
  #changed;
  #cancelTimer = () => {};

  /**
   * @param {World} world
   * @param {() => void} changed
   */
  constructor(world, changed) {
    this.#world = world;
    this.#changed = changed;
  }

  /** @param {string} why */
  refuse(why) {
    this.refusal = why;
    this.#cancelTimer();
    this.#cancelTimer = this.#world.at(this.#world.now() + refusalReadingTime, () => {
      this.refusal = "";
      this.#changed();
    });
  }

  clear() {
    this.refusal = this.notice = this.unread = "";
  }
}
