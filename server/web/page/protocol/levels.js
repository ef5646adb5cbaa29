// The computer's levels, and which of them a board has.

import { sizeOf } from "./boards.js";

const mostCellsForPerfect = 16;

/** @param {string} word */
export function isLevel(word) {
  return word === "easy" || word === "medium" || isStrongest(word);
}

/**
 * Each board has one of these two.
 * @param {string} word
 */
export function isStrongest(word) {
  return word === "hard" || word === "perfect";
}

/** @param {string} board */
export function strongestOn(board) {
  const size = sizeOf(board);
  return size && size.columns * size.rows <= mostCellsForPerfect ? "perfect" : "hard";
}
