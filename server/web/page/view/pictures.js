// Gives the positions that stand for the boards in the choice of a board and in the rules.

import { cellName, sizeOf } from "../protocol/boards.js";
import { parsePosition } from "../protocol/game.js";
import { parseMessage } from "../protocol/messages.js";

const ultimate = [
  "cells=O..X...../.O....X../..O.....O/.....X.../..X.O..../........./O..XXX.../.X.....O./..O......",
  "smalls=O../.../.X. last=f4 next=c1 turn=O",
].join(" ");

/** @param {string} board */
export function pictureOf(board) {
  const size = sizeOf(board);
  return parsePosition(parseMessage(`POSITION ${size ? wonGame(size) : ultimate}`));
}

/**
 * O has won with a diagonal, or on a narrow board with a straight row, and X has played beside it.
 * A large board is cut down to the part around them.
 * @param {{ columns: number, rows: number, need: number }} size
 */
function wonGame({ columns, rows, need }) {
  const [width, height] = [columns, rows].map((side) => Math.min(side, need + 2));
  const [across, down] = [width, height].map((side) => Number(side >= need));
  const [left, top] = [width, height].map((side) => Number(side > need || side < need));
  const cells = Array.from({ length: height }, () => Array(width).fill("."));
  const line = [];
  for (let count = 0; count < need; ++count) {
    const [column, row] = [left + count * across, top + count * down];
    cells[row][column] = "O";
    line.push(cellName(column, row));
    const isBeside = !across || (down && count % 2 === 0);
    if (count < need - 1) cells[row + Number(!isBeside)][column + Number(isBeside)] = "X";
  }
  return `cells=${cells.map((row) => row.join("")).join("/")} last=${line.at(-1)} line=${line}`;
}
