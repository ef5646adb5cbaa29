// A past game, and the step of it that is shown. All its positions are fetched at once, so that no
// step waits for the network.

import { parsePosition } from "../protocol/game.js";
import { withVerb } from "../protocol/messages.js";
import { isNumber, parsePastGame } from "../protocol/past-games.js";

/** @import { Position } from "../protocol/game.js" */
/** @import { Mark } from "../protocol/messages.js" */
/** @import { PastGame } from "../protocol/past-games.js" */
/** @import { Failure, Lookup } from "./lookup.js" */

/** @typedef {PastGame & { names: Record<Mark, string>, positions: Position[] }} WholeGame */

export class Replay {
  id;
  /** @type {WholeGame | null} */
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
    const end = await lookup.ask(`REPLAY ${this.id}`);
    const [game] = withVerb("GAME", end.messages).map(parsePastGame);
    const ask = (/** @type {number} */ moves) => lookup.ask(`REPLAY ${this.id} moves=${moves}`);
    const earlier = Array.from({ length: game?.moves ?? 0 }, (_, moves) => ask(moves));
    const answers = [...(await Promise.all(earlier)), end];
    lookup.hangUp();

    this.failure = answers.find(({ failure }) => failure)?.failure ?? null;
    if (this.failure) return;
    const [O, X] = withVerb("PLAYER", end.messages).map(({ text }) => text);
    const messages = answers.flatMap((answer) => answer.messages);
    const positions = withVerb("POSITION", messages).map(parsePosition);
    this.game = { ...game, names: { O, X }, positions };
    this.step = game.moves;
  }
}
