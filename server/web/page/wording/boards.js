// Says what boards and the places on them are called, and how the computer plays on each.

import { cellPlace, classic, contentOf, levelNumber, sizeOf, smallOf } from "../protocol/boards.js";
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

/** @param {{ board: string, opening: string }} offer */
export function offerText({ board, opening }) {
  return `${boardText(board)}${opening && " from an even opening"}`;
}

/** @param {string} board */
export function boardText(board) {
  const size = sizeOf(board);
  return (
    titles.get(board) ?? (size ? `${size.need} in a row on ${size.columns}×${size.rows}` : board)
  );
}

/**
 * Gives a board's rules in one line.
 * @param {string} board
 */
export function aimText(board) {
  const size = sizeOf(board);
  if (!size) return "Nine boards in one. Each move picks the next.";
  return `Get ${size.need} in a row on ${size.columns} by ${size.rows}.`;
}

/**
 * @param {string} board
 * @returns {string[]}
 */
export function rulesOf(board) {
  const size = sizeOf(board);
  if (!size) return ultimateRules;
  const longer = Math.max(size.columns, size.rows) > size.need ? " A longer row wins too." : "";
  return [
    "O and X take turns to mark any empty cell.",
    `The first with ${size.need} in a row wins: across, down or diagonally.${longer}`,
    "A full board without such a row is a draw.",
  ];
}

const ultimateRules = [
  "There are nine small boards. O and X take turns, and the first move can go anywhere.",
  "The cell that you take picks the small board for the reply. In the picture, X took a top right cell, so O must play in the top right board.",
  "Three in a row win a small board. One that is won or full is closed.",
  "If you are sent to a closed board, you may play in any open one.",
  "Three won boards in a row win the game. A drawn board counts for nobody.",
  "If all nine close without such a row, the game is a draw.",
];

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
 */
export function cellRemarks(position, cell) {
  const { smalls, line, last } = position;
  const remarks = [
    line.includes(smalls ? smallOf(cell) : cell) && "winning line",
    cell === last && "last move",
    smalls && (isOpen(position, cell) ? "playable" : closedText(position, smallOf(cell))),
  ];
  return remarks;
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

/** @param {string} level as the server names it */
export function levelName(level) {
  return /^\d/.test(level) ? `level ${level}` : level;
}

/**
 * @param {string} level
 * @param {string} board
 */
export function levelText(level, board) {
  if (level === "perfect") return board === classic ? "Never loses." : "Makes no mistake.";
  if (level === "hard") return "Thinks for up to a second a move, at full strength.";
  const number = levelNumber(level);
  if (number === 0) return "";
  if (number < 4) return "Overlooks threats, as a beginner does.";
  return number < 7 ? "Answers simple threats, and can be trapped." : "Plans several moves ahead.";
}

/** @param {number | null} level the highest that the player has beaten, if that is known */
export function beatenText(level) {
  if (level === null) return "";
  if (level === 0) return "You have yet to beat a level without help on this board.";
  return `You have beaten level\u00a0${level} without help on this board.`;
}
