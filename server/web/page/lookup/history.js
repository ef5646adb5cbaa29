// A list of past games, newest first, which grows at its end.

import { command, fitsInALine, isRoomName } from "../protocol/commands.js";
import { withVerb } from "../protocol/messages.js";
import { gamesInAHistory, isNumber, parsePastGame } from "../protocol/past-games.js";

/** @import { PastGame } from "../protocol/past-games.js" */
/** @import { Failure, Lookup } from "./lookup.js" */

/**
 * Each may be empty. `against` is an entrant's number.
 * @typedef {{ name: string, tournament: string, against: string }} Filter
 */

export class History {
  filter;
  /** @type {PastGame[]} */
  games = [];
  /** @type {Failure | null} */
  failure = null;
  /** Whether there may be older games. */
  hasMore = true;
  isLoading = false;
  #lookup;
  #changed;

  /**
   * @param {Filter} filter
   * @param {Lookup} lookup
   * @param {() => void} changed
   */
  constructor(filter, lookup, changed) {
    this.filter = filter;
    this.#lookup = lookup;
    this.#changed = changed;
    if (isWellFormed(filter)) {
      this.loadMore();
    } else {
      this.failure = { cause: "bad-argument" };
      this.hasMore = false;
    }
  }

  async loadMore() {
    if (this.isLoading) return;
    this.isLoading = true;
    const { name, ...keys } = this.filter;
    const line = command("HISTORY", { before: this.games.at(-1)?.id ?? "", ...keys });
    const { messages, failure } = await this.#lookup.askOnce(name ? `${line} :${name}` : line);
    const older = withVerb("GAME", messages).map(parsePastGame);
    this.games.push(...older);
    this.hasMore = failure ? failure.text === undefined : older.length === gamesInAHistory;
    this.failure = failure;
    this.isLoading = false;
    this.#changed();
  }
}

/** @param {Filter} filter */
function isWellFormed({ name, tournament, against }) {
  if (against && !(isNumber(against) && name && tournament)) return false;
  return fitsInALine(`${tournament} ${against} ${name}`) && (!tournament || isRoomName(tournament));
}
