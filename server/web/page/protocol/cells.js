// A cell's name is its column's letter and its row's number. Columns and rows count from 0.

const firstLetter = "a".charCodeAt(0);

/**
 * @param {number} column
 * @param {number} row
 */
export function cellName(column, row) {
  return String.fromCharCode(firstLetter + column) + (row + 1);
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
 * In Ultimate, the small board that holds a cell. Small boards are named like classic cells.
 * @param {string} cell
 */
export function smallOf(cell) {
  const { column, row } = cellPlace(cell);
  return cellName(Math.floor(column / 3), Math.floor(row / 3));
}

/** @param {string} small */
export function middleOfSmall(small) {
  const { column, row } = cellPlace(small);
  return cellName(column * 3 + 1, row * 3 + 1);
}
