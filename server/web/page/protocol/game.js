// Reads `STATE`, `POSITION`, `GAME`, `JUDGED` and `TALLY`. The page knows no rules, and shows only
// what these say.

import { cellName, cellsOf, contentOf, sizeOf, smallOf } from "./boards.js";
import { parseMark } from "./messages.js";

/** @import { Mark, Message } from "./messages.js" */

/** @typedef {ReturnType<typeof parsePosition>} Position */
/** @typedef {ReturnType<typeof parseGame>} Game */

/**
 * A step is a position without its cells, which follow from the end and the later moves.
 * @typedef {Pick<Position, "moves" | "last" | "smalls" | "next" | "turn">} Step
 */

/** @param {Pick<Message, "keys">} message */
export function parsePosition({ keys }) {
  return {
    moves: Number(keys.moves),
    rows: keys.cells.split("/"),
    smalls: keys.smalls ? keys.smalls.split("/") : null, // Ultimate has rows of small boards.
    next: keys.next || null, // The move is due in this small board, or in "any".
    last: keys.last || null,
    turn: parseMark(keys.turn), // It is nobody's once the game is over.
    winner: parseMark(keys.winner),
    line: keys.line?.split(",") ?? [], // In Ultimate, it consists of small boards.
  };
}

/**
 * Gives what stands for a board until a `STATE` brings the real one.
 * @param {string} board
 */
export function emptyPosition(board) {
  const { columns, rows } = sizeOf(board) ?? { columns: 9, rows: 9 };
  const cells = Array(rows).fill(".".repeat(columns)).join("/");
  const smalls = board === "ultimate" ? ".../.../..." : "";
  return parsePosition({ keys: { moves: "0", cells, smalls } });
}

/**
 * @param {Message} state
 * @param {number} now
 */
export function parseGame(state, now) {
  const { keys, text } = state;
  const [O, X, draws] = keys.score.split("-").map(Number);
  return {
    ...parsePosition(state),
    number: Number(keys.game),
    id: keys.id || null, // A game has one once it is recorded.
    by: keys.by ?? "",
    laid: Number(keys.laid ?? 0), // The game began after so many moves.
    seenAt: now,
    score: { O, X, draws },
    moveDueAt: keys.left ? now + Number(keys.left) : null,
    text,
  };
}

/**
 * @param {Position} end
 * @param {Step[]} steps that led to it
 * @param {number} moves
 * @returns {Position}
 */
export function positionAfter(end, steps, moves) {
  const step = steps.find((step) => step.moves === moves);
  if (!step || moves === end.moves) return end;
  const later = new Set(steps.filter((step) => step.moves > moves).map(({ last }) => last));
  const rows = end.rows.map((line, row) =>
    line.replace(/./g, (content, column) => (later.has(cellName(column, row)) ? "." : content)),
  );
  return { ...step, rows, winner: null, line: [] };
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

/** @typedef {ReturnType<typeof parsePastGame>} PastGame */

/** @typedef {Record<Mark | "draws", number>} Score */

export const gamesInAHistory = 50;

/** @param {string} word */
export function isNumber(word) {
  return /^\d{1,15}$/.test(word);
}

/** @param {Message} game */
export function parsePastGame({ keys }) {
  const { id, board, by, cause = "", refused = "", tournament = "" } = keys;
  const [endedAt, moves] = [Number(keys.at) * 1000, Number(keys.moves)];
  const laid = Number(keys.laid ?? 0);
  const names = { O: decodeURIComponent(keys.o), X: decodeURIComponent(keys.x) };
  return {
    id,
    endedAt,
    board,
    moves,
    laid,
    isUnplayed: tournament !== "" && moves === laid && (by === "forfeit" || cause === "away"),
    isHelped: keys.helped === "yes",
    winner: parseMark(keys.winner),
    by,
    cause,
    refused, // The loser tried this cell before the time ran out.
    tournament,
    names,
  };
}

/** @typedef {ReturnType<typeof parseJudgement>} Judgement */

/** @param {Message} judged */
export function parseJudgement({ keys }) {
  return {
    moves: Number(keys.moves),
    cell: keys.cell,
    chance: Number(keys.chance), // O can expect so many points of 100 after the move.
    best: keys.best,
    verdict: keys.verdict ?? "",
    line: keys.line ?? "", // These cells win by force.
  };
}

/**
 * @param {Message} tally the answer to a bare `TALLY`, which is from O's side
 * @returns {Score}
 */
export function parseTally({ keys }) {
  return { O: Number(keys.won), X: Number(keys.lost), draws: Number(keys.drawn) };
}
