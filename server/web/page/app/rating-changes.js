// Finds out what the game that has just ended did to its players' ratings.

import { RatingQuery } from "../lookup/ratings.js";
import { marks } from "../protocol/messages.js";
import { levelName } from "../wording/boards.js";

/** @import { Mark } from "../protocol/messages.js" */
/** @import { App } from "./app.js" */

export class RatingChanges {
  #queries;
  #app;

  /** @param {App} app */
  constructor(app) {
    const query = () => new RatingQuery(app.lookup, app.show);
    this.#queries = { O: query(), X: query() };
    this.#app = app;
  }

  /**
   * A game has counted if it is the player's last rated one.
   * @param {Mark} mark
   */
  of(mark) {
    return this.#queries[mark].ratings?.players.find(({ gameId }) => gameId === this.#app.shown.id);
  }

  update() {
    const { board, game, seats, you } = this.#app.room;
    for (const mark of marks) {
      const level = this.#app.levelOf(mark);
      const name = `${seats[mark]?.name}${level && ` (${levelName(level)})`}`;
      this.#queries[mark].ask(game?.id && you !== "both" ? board : "", name);
    }
  }
}
