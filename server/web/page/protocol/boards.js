// Names the boards, their cells and the computer's levels on them. Their rules are the server's
// alone.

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

/** @param {string} board */
export function hasEvenOpenings(board) {
  return board === "gomoku";
}

/**
 * Gives the name that the server would give that board.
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

const firstLetter = "a".charCodeAt(0);

/**
 * A cell's name is its column's letter and its row's number. Columns and rows count from 0.
 * @param {number} column
 * @param {number} row
 */
export function cellName(column, row) {
  return String.fromCharCode(firstLetter + column) + (row + 1);
}

/**
 * @param {string} text cells in any letter case, with commas, spaces or nothing between them
 * @returns {string | null} them as `from=` takes them, unless the text holds anything else
 */
export function cellList(text) {
  const cell = /[a-z]\d{1,2}/g;
  const typed = text.toLowerCase();
  return /^[\s,]*$/.test(typed.replace(cell, "")) ? (typed.match(cell) ?? []).join(",") : null;
}

/** @param {string} cell */
export function cellPlace(cell) {
  return { column: cell.charCodeAt(0) - firstLetter, row: Number(cell.slice(1)) - 1 };
}

/**
 * @param {string[]} rows
 * @param {string} cell
 */
export function contentOf(rows, cell) {
  const { column, row } = cellPlace(cell);
  return rows[row][column];
}

/**
 * @param {string[]} rows
 * @returns {string[]} the names of all their cells, in reading order
 */
export function cellsOf(rows) {
  return rows.flatMap((line, row) => [...line].map((_, column) => cellName(column, row)));
}

/**
 * Gives the small board of Ultimate that holds a cell. Small boards are named like classic cells.
 * @param {string} cell
 */
export function smallOf(cell) {
  const { column, row } = cellPlace(cell);
  return cellName(Math.floor(column / 3), Math.floor(row / 3));
}

/**
 * Gives the small board that has the same place among the nine as the cell has in its own.
 * @param {string} cell
 */
export function smallNamedBy(cell) {
  const { column, row } = cellPlace(cell);
  return cellName(column % 3, row % 3);
}

const mostCellsForPerfect = 16;

/** The ten levels from the weakest, as the server names them. */
export const levels = ["easy", "2", "3", "medium", "5", "6", "7", "8", "9", "hard"];

/**
 * @param {string} word a level's name or number
 * @returns {number} from 1 to 10, or 0 if there is no such level
 */
export function levelNumber(word) {
  if (word === "perfect") return levels.length;
  return levels.findIndex((level, index) => level === word || String(index + 1) === word) + 1;
}

/**
 * "hard" and "perfect" both mean the strongest level, and each board has one of the two.
 * @param {string} board
 * @param {string} level
 */
export function levelOn(board, level) {
  if (level !== "hard" && level !== "perfect") return level;
  const size = sizeOf(board);
  return size && size.columns * size.rows <= mostCellsForPerfect ? "perfect" : "hard";
}
