// Knows the highest level that the player has beaten without help, and the one to play next.

import { Latest } from "../lookup/lookup.js";
import { levelNumber, levels } from "../protocol/boards.js";
import { fitsInALine, withVerb } from "../protocol/messages.js";

/** @import { App } from "./app.js" */

export class Ladder {
  beaten;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.beaten = new Latest(app.lookup, app.show);
    this.#app = app;
  }

  /** Whether the game in front is one that the player has won against the computer. */
  get hasWon() {
    const { player, room } = this.#app;
    return player.current?.plan.kind === "computer" && room.game?.winner === room.you;
  }

  /** The level above the one that the player has just beaten, or empty. */
  get nextLevel() {
    const plan = this.#app.player.current?.plan;
    return (this.hasWon && plan?.kind === "computer" && levels[levelNumber(plan.level)]) || "";
  }

  /**
   * @param {string} board
   * @returns {number | null} 0 if no level is beaten, and null while that is not known
   */
  highestOn(board) {
    const { answer, messages } = this.beaten;
    if (!answer || answer.failure) return null;
    const line = withVerb("BEATEN", messages).find(({ keys }) => keys.board === board);
    return levelNumber(line?.keys.level ?? "");
  }

  /** @param {boolean} isAtStart whether the first screen is in sight, and at rest */
  update(isAtStart) {
    const { form, session } = this.#app;
    const name = this.hasWon ? session?.name : isAtStart && form.name;
    this.beaten.ask(name && fitsInALine(name) ? `BEATEN :${name}` : "");
  }
}
