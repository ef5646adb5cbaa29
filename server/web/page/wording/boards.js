// What boards, and the places on them, are called.

import { sizeOf } from "../protocol/boards.js";
import { cellPlace, contentOf, smallOf } from "../protocol/cells.js";
import { isOpen } from "../protocol/game.js";

/** @import { Position } from "../protocol/game.js" */

const titles = new Map([
  ["classic", "Classic"],
  ["ultimate", "Ultimate"],
  ["gomoku", "Five in a row"],
]);

const smallPlaces = [
  ["top left", "top", "top right"],
  ["left", "middle", "right"],
  ["bottom left", "bottom", "bottom right"],
];

/** @param {string} board */
export function boardText(board) {
  const size = sizeOf(board);
  return (
    titles.get(board) ?? (size ? `${size.need} in a row on ${size.columns}×${size.rows}` : board)
  );
}

/**
 * For those who cannot see the board: what Ultimate adds to the news of a move.
 * @param {Position} position
 */
export function smallBoardsText(position) {
  const { last, next } = position;
  const closed = last && closedText(position, smallOf(last));
  const due = next && `Next: ${next === "any" ? "any open" : `the ${placeOf(next)}`} board.`;
  return [closed && `The ${closed}.`, due].filter(Boolean).join(" ");
}

/**
 * What a screen reader says of a cell, after its name and content.
 * @param {Position} position
 * @param {string} cell
 * @param {string | null} hint
 */
export function cellRemarks(position, cell, hint) {
  const { smalls, line, last } = position;
  const remarks = [
    line.includes(smalls ? smallOf(cell) : cell) && "winning line",
    cell === last && "last move",
    cell === hint && "hint",
    smalls && (isOpen(position, cell) ? "playable" : closedText(position, smallOf(cell))),
  ];
  return remarks.filter(Boolean);
}

/**
 * @param {Position} position
 * @param {string} small
 */
function closedText({ smalls }, small) {
  const content = smalls ? contentOf(smalls, small) : ".";
  if (content === ".") return "";
  return `${placeOf(small)} board is ${content === "-" ? "drawn" : `won by ${content}`}`;
}

/** @param {string} small */
function placeOf(small) {
  const { column, row } = cellPlace(small);
  return smallPlaces[row][column];
}
