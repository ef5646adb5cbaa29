// Commands that the server has yet to answer. After a cut, those that still apply are sent again.

import { command } from "../protocol/commands.js";

/** @import { Game } from "../protocol/game.js" */

/** @typedef {{ game: number, moves: number }} Guards */

/**
 * Each verb, with the position in which it was given.
 * @typedef {object} Unanswered
 * @property {Guards} [HINT]
 * @property {Guards & { cell: string }} [MOVE]
 * @property {Guards} [UNDO]
 * @property {{ game: number }} [RESIGN]
 * @property {{ game: number }} [AGAIN]
 */

/** @typedef {keyof Unanswered} Verb */

/** @type {readonly Verb[]} A hint comes first, while its position stands. */
const verbs = ["HINT", "MOVE", "UNDO", "RESIGN", "AGAIN"];

/**
 * Forgets what this position has answered or overtaken.
 * @param {Unanswered} unanswered
 * @param {Game} game
 */
export function settleByState(unanswered, { number, moves, turn }) {
  for (const verb of /** @type {const} */ (["HINT", "MOVE", "UNDO"])) {
    const given = unanswered[verb];
    if (!turn || given?.game !== number || given.moves !== moves) delete unanswered[verb];
  }
  const { RESIGN, AGAIN } = unanswered;
  if (!turn || RESIGN?.game !== number) delete unanswered.RESIGN;
  if (AGAIN?.game !== number) delete unanswered.AGAIN;
}

/**
 * @param {Unanswered} unanswered
 * @param {string} refusedVerb
 * @returns {boolean} whether the refusal is still news
 */
export function settleByRefusal(unanswered, refusedVerb) {
  const verb = verbsOf(unanswered).find((verb) => verb === refusedVerb);
  if (verb) delete unanswered[verb];
  return verb !== undefined;
}

/** @param {Unanswered} unanswered */
export function verbsOf(unanswered) {
  return verbs.filter((verb) => unanswered[verb]);
}

/**
 * @param {Unanswered} unanswered
 * @param {Verb} verb
 */
export function lineFor({ MOVE, UNDO }, verb) {
  if (verb === "UNDO" && UNDO) return command(verb, UNDO);
  if (verb !== "MOVE" || !MOVE) return verb;
  return command(`MOVE ${MOVE.cell}`, { game: MOVE.game, moves: MOVE.moves });
}
