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
