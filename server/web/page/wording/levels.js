// How each level of the computer plays, in a line.

import { classic } from "../protocol/boards.js";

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
