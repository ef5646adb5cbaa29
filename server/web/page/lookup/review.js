// Collects the verdicts on a past game's moves as they come, and fetches the line of a forced win.

import { parseJudgement, parsePosition } from "../protocol/game.js";
import { command, withVerb } from "../protocol/messages.js";

/** @import { Judgement, Position } from "../protocol/game.js" */
/** @import { Message } from "../protocol/messages.js" */
/** @import { Failure, Lookup } from "./lookup.js" */

export class Review {
  id;
  /** @type {Map<number, Judgement>} by the number of the move */
  judgements = new Map();
  /** @type {number | null} The number of the move that lost. */
  turning = null;
  /** Whether the server has said its last word. */
  isOver = false;
  /** @type {Failure | null} */
  failure = null;
  /** @type {{ positions: Position[], index: number } | null} The forced win on the board. */
  line = null;
  #finished;

  /**
   * @param {string} id
   * @param {() => void} finished
   */
  constructor(id, finished) {
    this.id = id;
    this.#finished = finished;
  }

  /** @param {Message} message a `JUDGED`, a `REVIEWED`, or the refusal of `REVIEW` */
  receive(message) {
    const { verb, keys, text } = message;
    if (verb !== "ERROR" && Number(keys.id) !== Number(this.id)) return;
    this.failure = verb === "ERROR" ? { cause: keys.code, text } : null;
    this.isOver = verb !== "JUDGED";
    if (verb === "JUDGED") this.judgements.set(Number(keys.moves), parseJudgement(message));
    if (keys.turning) this.turning = Number(keys.turning);
    if (verb === "REVIEWED") this.#finished();
  }

  /**
   * A win that a move allowed begins after it, and one that it missed begins in its place.
   * @param {Judgement} judgement
   * @param {Lookup} lookup
   * @returns {Promise<Position[]>} the position after each move of the line
   */
  async fetchLine({ moves, verdict, line }, lookup) {
    const keys = { moves: verdict === "missed" ? moves - 1 : moves, then: line };
    const { messages, failure } = await lookup.ask(command(`REPLAY ${this.id}`, keys));
    this.failure = failure;
    return withVerb("POSITION", messages).slice(1).map(parsePosition);
  }
}
