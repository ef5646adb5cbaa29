// The form's choice of a board: one that has a name, or a size in three fields.

import { isNamedBoard, needLimits, sideLimits, usualName } from "../protocol/boards.js";
import { says } from "../wording/sentences.js";

/** @import { Fields, Problem } from "./form.js" */

/**
 * @param {string} word a board as a link or the server names it, which may not exist
 * @returns {Partial<Fields>}
 */
export function fieldsForBoard(word) {
  const board = usualName(word.trim().toLowerCase());
  const [, columns, rows, need] = board.match(/^(\d+)x(\d+)x(\d+)$/) ?? [];
  return need ? { board: "custom", columns, rows, need } : { board };
}

/** @param {Fields} fields */
export function boardInFields({ board, columns, rows, need }) {
  return board === "custom" ? usualName([columns, rows, need].map(wholeNumber).join("x")) : board;
}

/**
 * @param {Fields} fields
 * @returns {Problem | null}
 */
export function findProblemInBoard({ board, columns, rows, need }) {
  if (board !== "custom")
    return isNamedBoard(board) ? null : { field: "board", text: says.badBoard };
  if (!isWithin(columns, sideLimits)) return { field: "columns", text: says.badSide };
  if (!isWithin(rows, sideLimits)) return { field: "rows", text: says.badSide };
  const most = Math.min(needLimits.most, Math.max(wholeNumber(columns), wholeNumber(rows)));
  return isWithin(need, { ...needLimits, most }) ? null : { field: "need", text: says.badNeed };
}

/**
 * @param {string} typed
 * @param {{ least: number, most: number }} limits
 */
function isWithin(typed, { least, most }) {
  return wholeNumber(typed) >= least && wholeNumber(typed) <= most;
}

/** @param {string} typed */
function wholeNumber(typed) {
  return /^\s*\d+\s*$/.test(typed) ? Number(typed) : NaN;
}
