// Says what boards and the places on them are called, and how the computer plays on each.

import { cellPlace, classic, contentOf, sizeOf, smallOf } from "../protocol/boards.js";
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
 * Says what Ultimate adds to the news of a move, for those who cannot see the board.
 * @param {Position} position
 */
export function smallBoardsText(position) {
  const { last, next } = position;
  const closed = last && closedText(position, smallOf(last));
  const due = next && `Next: ${next === "any" ? "any open" : `the ${placeOf(next)}`} board.`;
  return [closed && `The ${closed}.`, due].filter(Boolean).join(" ");
}

/**
 * Gives what a screen reader says of a cell, after its name and content.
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

/** @type {Partial<Record<string, string>>} */
const usually = {
  easy: "Builds its lines and blocks yours, but overlooks some.",
  medium: "Answers simple threats, and looks no further.",
  hard: "Thinks for up to a second a move, at full strength.",
  perfect: "Searches to the end of the game, and makes no mistake.",
};

/** @type {Partial<Record<string, typeof usually>>} */
const onBoard = {
  [classic]: {
    easy: "Plays anywhere.",
    medium: "Takes a win and blocks yours, but can be forked.",
    perfect: "Never loses.",
  },
  ultimate: {
    easy: "Does not mind where it sends you.",
    medium: "Avoids giving you a small board or a free move.",
  },
};

/**
 * @param {string} level
 * @param {string} board
 */
export function levelText(level, board) {
  return onBoard[board]?.[level] ?? usually[level] ?? "";
}
