// What `GAME` and `TALLY` say.

import { parseMark } from "./messages.js";

/** @import { Mark, Message } from "./messages.js" */

/**
 * @typedef {object} PastGame
 * @property {string} id
 * @property {number} endedAt in milliseconds
 * @property {string} board
 * @property {number} moves
 * @property {Mark | null} winner
 * @property {string} by
 * @property {string} cause of a loss on time
 * @property {string} tournament or empty
 * @property {string} text which names both players
 */

/** @typedef {Record<Mark | "draws", number>} Score */

export const gamesInAHistory = 50;

/** @param {string} word */
export function isNumber(word) {
  return /^\d{1,15}$/.test(word);
}

/**
 * @param {Message} game
 * @returns {PastGame}
 */
export function parsePastGame({ keys, text }) {
  const { id, board, by, cause = "", tournament = "" } = keys;
  const [endedAt, moves] = [Number(keys.at) * 1000, Number(keys.moves)];
  return { id, endedAt, board, moves, winner: parseMark(keys.winner), by, cause, tournament, text };
}

/**
 * @param {Message} tally the answer to a bare `TALLY`, which is from O's side
 * @returns {Score}
 */
export function parseTally({ keys }) {
  return { O: Number(keys.won), X: Number(keys.lost), draws: Number(keys.drawn) };
}
