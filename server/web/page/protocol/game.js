// What a `STATE` says. The page knows no rules, and shows only this.

import { cellsOf, contentOf, smallOf } from "./cells.js";
import { parseMark } from "./messages.js";

/** @import { Mark, Message } from "./messages.js" */

/**
 * @typedef {object} Game
 * @property {number} number
 * @property {number} moves
 * @property {string[]} rows
 * @property {string[] | null} smalls in Ultimate, the rows of small boards
 * @property {string | null} next the small board in which the move is due, or "any"
 * @property {string | null} last
 * @property {Mark | null} turn nobody's, once the game is over
 * @property {Mark | null} winner
 * @property {string[]} line of cells, or of small boards if there are any
 * @property {Record<Mark | "draws", number>} score
 * @property {number | null} moveDueAt
 * @property {string} text
 */

/**
 * @param {Message} state
 * @param {number} now
 * @returns {Game}
 */
export function parseGame({ keys, text }, now) {
  const [O, X, draws] = keys.score.split("-").map(Number);
  return {
    number: Number(keys.game),
    moves: Number(keys.moves),
    rows: keys.cells.split("/"),
    smalls: keys.smalls?.split("/") ?? null,
    next: keys.next ?? null,
    last: keys.last ?? null,
    turn: parseMark(keys.turn),
    winner: parseMark(keys.winner),
    line: keys.line?.split(",") ?? [],
    score: { O, X, draws },
    moveDueAt: keys.left ? now + Number(keys.left) : null,
    text,
  };
}

/**
 * @param {Game} game
 * @param {string} small
 */
export function isDue({ smalls, next }, small) {
  return next === small || (next === "any" && smalls !== null && contentOf(smalls, small) === ".");
}

/**
 * Whether a `HINT` is for this position.
 * @param {Game | null} game
 * @param {Message} hint
 */
export function fitsHint(game, { keys }) {
  if (!game?.turn || game.number !== Number(keys.game)) return false;
  return game.moves === Number(keys.moves) && cellsOf(game.rows).includes(keys.cell);
}

/**
 * Whether the next move can go there.
 * @param {Game} game
 * @param {string} cell
 */
export function isOpen(game, cell) {
  const isEmpty = contentOf(game.rows, cell) === ".";
  return game.turn !== null && isEmpty && (!game.smalls || isDue(game, smallOf(cell)));
}
