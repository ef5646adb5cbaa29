// Fetches past games: a history, which is newest first and grows at its end, and a replay, which
// has all its positions so that no step waits for the network.

import { contentOf, smallNamedBy } from "../protocol/boards.js";
import { gamesInAHistory, isNumber, parsePastGame, parsePosition } from "../protocol/game.js";
import {
  command,
  fitsInALine,
  isRoomName,
  marks,
  oneLine,
  withVerb,
} from "../protocol/messages.js";
import { Latest } from "./lookup.js";

/** @import { PastGame, Position } from "../protocol/game.js" */
/** @import { Room } from "../session/room.js" */
/** @import { Failure, Lookup } from "./lookup.js" */

/**
 * Each may be empty. `against` is an entrant's number.
 * @typedef {{ name: string, tournament: string, against: string }} Filter
 */

/** @typedef {{ games: PastGame[], hasMore: boolean }} Loaded */

export class History {
  filter;
  /** @type {PastGame[]} */
  games = [];
  /** @type {Failure | null} */
  failure = null;
  /** Whether there may be older games. */
  hasMore = true;
  isLoading = false;
  #names;
  #lookup;
  #changed;

  /**
   * @param {Filter} filter
   * @param {Lookup} lookup
   * @param {() => void} changed
   * @param {Loaded | null} [loaded] what the list had when the reader left it
   */
  constructor(filter, lookup, changed, loaded) {
    this.filter = filter;
    this.#names = new Latest(lookup, changed);
    this.#lookup = lookup;
    this.#changed = changed;
    if (loaded) {
      this.games = loaded.games;
      this.hasMore = loaded.hasMore;
    } else if (isWellFormed(filter)) {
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

  /** The recorded names that begin as the search does. */
  get suggestions() {
    return withVerb("PLAYED", this.#names.messages).map(({ text }) => text);
  }

  /** @param {string} typed */
  suggest(typed) {
    this.#names.ask(oneLine(typed) && fitsInALine(typed) ? `NAMES :${oneLine(typed)}` : "");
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

  /** @param {Lookup} lookup */
  async #load(lookup) {
    const { messages, failure } = await lookup.ask(`REPLAY ${this.id} moves=all`);
    this.failure = failure;
    if (failure) return;
    const [game] = withVerb("GAME", messages).map(parsePastGame);
    const positions = withVerb("POSITION", messages).map(parsePosition);
    if (game.by !== "line" && game.by !== "full") noteDueBoard(positions[game.moves]);
    this.game = { ...game, positions };
  }
}

/**
 * The last position of a game has no `next`, but a game that was cut short had a move due.
 * @param {Position} end
 */
function noteDueBoard(end) {
  if (!end.smalls || !end.last) return;
  const small = smallNamedBy(end.last);
  end.next = contentOf(end.smalls, small) === "." ? small : "any";
}

/** The browser's clock may be ahead of the server's. */
const clockTolerance = 60_000;

/**
 * Finds the record of a game that ended while the player was away.
 * @param {Room} room as it was last seen
 * @param {Lookup} lookup
 * @returns {Promise<string | undefined>} its id
 */
export async function findRecord({ seats, board, game, lastId }, lookup) {
  const { messages } = await lookup.ask(`HISTORY :${seats.O?.name}`);
  const fits = (/** @type {PastGame} */ past) =>
    game !== null &&
    Number(past.id) > lastId &&
    past.board === board &&
    past.moves >= game.moves &&
    past.endedAt >= game.seenAt - clockTolerance &&
    // The computer is recorded with its level after its name.
    marks.every((mark) => `${past.names[mark]} (`.startsWith(`${seats[mark]?.name} (`));
  return withVerb("GAME", messages).map(parsePastGame).filter(fits).at(-1)?.id;
}
