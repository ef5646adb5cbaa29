// What a `STATE` or a `POSITION` says. The page knows no rules, and shows only this.

import { cellsOf, contentOf, smallOf } from "./cells.js";
import { parseMark } from "./messages.js";

/** @import { Mark, Message } from "./messages.js" */
/** @import { Score } from "./past-games.js" */

/**
 * @typedef {object} Position
 * @property {number} moves
 * @property {string[]} rows
 * @property {string[] | null} smalls in Ultimate, the rows of small boards
 * @property {string | null} next the small board in which the move is due, or "any"
 * @property {string | null} last
 * @property {Mark | null} turn nobody's, once the game is over
 * @property {Mark | null} winner
 * @property {string[]} line of cells, or of small boards if there are any
 */

/**
 * A game has an `id` once it is recorded.
 * @typedef {Position & {
 *   number: number,
 *   id: string | null,
 *   score: Score,
 *   moveDueAt: number | null,
 *   text: string,
 * }} Game
 */

/**
 * @param {Message} message
 * @returns {Position}
 */
export function parsePosition({ keys }) {
  return {
    moves: Number(keys.moves),
    rows: keys.cells.split("/"),
    smalls: keys.smalls?.split("/") ?? null,
    next: keys.next ?? null,
    last: keys.last ?? null,
    turn: parseMark(keys.turn),
    winner: parseMark(keys.winner),
    line: keys.line?.split(",") ?? [],
  };
}

/**
 * @param {Message} state
 * @param {number} now
 * @returns {Game}
 */
export function parseGame(state, now) {
  const { keys, text } = state;
  const [O, X, draws] = keys.score.split("-").map(Number);
  return {
    ...parsePosition(state),
    number: Number(keys.game),
    id: keys.id ?? null,
    score: { O, X, draws },
    moveDueAt: keys.left ? now + Number(keys.left) : null,
    text,
  };
}

/**
 * @param {Position} position
 * @returns {Mark | null} who made the last move
 */
export function lastMover({ rows, last }) {
  return last ? parseMark(contentOf(rows, last)) : null;
}

/**
 * @param {Position} position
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
 * @param {Position} position
 * @param {string} cell
 */
export function isOpen(position, cell) {
  const { rows, turn, smalls } = position;
  const isEmpty = contentOf(rows, cell) === ".";
  return turn !== null && isEmpty && (!smalls || isDue(position, smallOf(cell)));
}
