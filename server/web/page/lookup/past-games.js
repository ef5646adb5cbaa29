// Fetches past games: a history, which is newest first and grows at its end, and a replay, which
// has all its positions so that no step waits for the network.

import { gamesInAHistory, isNumber, parsePastGame, parsePosition } from "../protocol/game.js";
import { command, fitsInALine, isRoomName, withVerb } from "../protocol/messages.js";

/** @import { PastGame, Position } from "../protocol/game.js" */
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
    const { messages, failure } = await this.#lookup.ask(name ? `${line} :${name}` : line);
    const older = withVerb("GAME", messages).map(parsePastGame);
    this.games.push(...older);
    this.hasMore = failure ? isWorthRetrying(failure) : older.length === gamesInAHistory;
    this.failure = failure;
    this.isLoading = false;
    this.#changed();
  }
}

/** @param {Failure} failure */
function isWorthRetrying({ cause, text }) {
  return text === undefined || cause === "unavailable";
}

/** @param {Filter} filter */
function isWellFormed({ name, tournament, against }) {
  if (against && !(isNumber(against) && name && tournament)) return false;
  return fitsInALine(`${tournament} ${against} ${name}`) && (!tournament || isRoomName(tournament));
}

export class Replay {
  id;
  /** @type {(PastGame & { positions: Position[] }) | null} */
  game = null;
  /** @type {Failure | null} */
  failure = null;
  /** How many moves are shown. */
  step = 0;

  /**
   * @param {string} id
   * @param {Lookup} lookup
   * @param {() => void} changed
   */
  constructor(id, lookup, changed) {
    this.id = id;
    if (isNumber(id)) this.#load(lookup).then(changed);
    else this.failure = { cause: "bad-argument" };
  }

  get position() {
    return this.game?.positions[this.step] ?? null;
  }

  /** @param {number} step which may lie beyond either end */
  goTo(step) {
    this.step = Math.max(0, Math.min(step, this.game?.moves ?? 0));
  }

  /** @param {Lookup} lookup */
  async #load(lookup) {
    const { messages, failure } = await lookup.ask(`REPLAY ${this.id} moves=all`);
    this.failure = failure;
    if (failure) return;
    const [game] = withVerb("GAME", messages).map(parsePastGame);
    this.game = { ...game, positions: withVerb("POSITION", messages).map(parsePosition) };
    this.step = game.moves;
  }
}
