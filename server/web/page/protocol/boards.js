// The names of boards. Their rules are the server's alone.

export const classic = "classic";
export const sideLimits = { least: 3, most: 20 };
export const needLimits = { least: 3, most: 6 };

/** @typedef {{ columns: number, rows: number, need: number }} Size */

const namedSizes = new Map([
  [classic, "3x3x3"],
  ["gomoku", "15x15x5"],
]);

/** @param {string} word */
export function isNamedBoard(word) {
  return word === "ultimate" || namedSizes.has(word);
}

/**
 * The name that the server would give it.
 * @param {string} board
 */
export function usualName(board) {
  return [...namedSizes].find(([, size]) => size === board)?.[0] ?? board;
}

/**
 * @param {string} board
 * @returns {Size | null} of a board on which so many in a row win
 */
export function sizeOf(board) {
  const found = (namedSizes.get(board) ?? board).match(/^(\d+)x(\d+)x(\d+)$/);
  return found && { columns: Number(found[1]), rows: Number(found[2]), need: Number(found[3]) };
}

/**
 * What stands for a board until a `STATE` brings the real one.
 * @param {string} board
 */
export function emptyBoard(board) {
  const isUltimate = board === "ultimate";
  const side = isUltimate ? 9 : 3;
  const { columns, rows } = sizeOf(board) ?? { columns: side, rows: side };
  return { rows: emptyRows(columns, rows), smalls: isUltimate ? emptyRows(3, 3) : null };
}

/**
 * @param {number} columns
 * @param {number} rows
 * @returns {string[]}
 */
function emptyRows(columns, rows) {
  return Array(rows).fill(".".repeat(columns));
}
