// Draws a position: the board in play, and each picture of one.

import { cellName, cellPlace, cellsOf, contentOf, sizeOf, smallOf } from "../protocol/boards.js";
import { isDue, isOpen, parsePosition } from "../protocol/game.js";
import { parseMessage } from "../protocol/messages.js";
import { clone, element, find, showItems } from "./dom.js";

/** @import { Position } from "../protocol/game.js" */

export class Grid {
  /** @type {Map<string, HTMLElement>} */
  cells = new Map();
  #parent;
  #grid = clone("#grid");
  #size = "";
  #buildCell;

  /**
   * @param {HTMLElement} parent
   * @param {(name: string) => HTMLElement} [buildCell]
   */
  constructor(parent, buildCell = () => clone("#still-cell")) {
    this.#parent = parent;
    this.#buildCell = buildCell;
    parent.append(this.#grid);
  }

  /** @param {Position} position */
  draw(position) {
    const { rows, smalls, last, line } = position;
    this.#resize(rows);
    this.#grid.classList.toggle("ultimate", smalls !== null);
    this.#grid.classList.toggle("won", line.length > 0);
    for (const [name, cell] of this.cells) {
      cell.classList.toggle("open", isOpen(position, name));
      cell.classList.toggle("last", name === last);
      cell.classList.toggle("winning", !smalls && line.includes(name));
      setMark(cell, contentOf(rows, name));
    }
    this.#drawSmallBoards(position);

    const struck = smalls ?? rows;
    const strokes = find(".strokes", SVGElement, this.#grid);
    strokes.setAttribute("viewBox", `-0.5 -0.5 ${struck[0].length} ${struck.length}`);
    const path = last ? strokesThrough(smalls ? smallOf(last) : last, line) : "";
    strokes.firstElementChild?.setAttribute("d", path);
  }

  /** @param {string[]} rows */
  #resize(rows) {
    const size = `${rows[0].length}x${rows.length}`;
    if (size === this.#size) return;
    this.#size = size;
    this.cells = new Map(cellsOf(rows).map((name) => [name, this.#buildCell(name)]));
    this.#parent.style.setProperty("--columns", String(rows[0].length));
    this.#parent.style.setProperty("--rows", String(rows.length));
    element(".cells", this.#grid).replaceChildren(...this.cells.values());
  }

  /** @param {Position} position */
  #drawSmallBoards(position) {
    const smalls = position.smalls ?? [];
    const states = cellsOf(smalls).map((name) => ({
      name,
      content: contentOf(smalls, name),
      due: isDue(position, name),
      wins: position.line.includes(name),
    }));
    showItems(element(".smalls", this.#grid), states, ({ content, due, wins }) => {
      const small = clone("#small");
      small.classList.toggle("closed", content !== ".");
      small.classList.toggle("due", due);
      small.classList.toggle("winning", wins);
      setMark(small, content);
      return small;
    });
  }
}

/**
 * @param {HTMLElement} holder of a mark
 * @param {string} content
 */
export function setMark(holder, content) {
  const { dataset } = element(".mark", holder);
  if (dataset.mark !== content) dataset.mark = content;
}

const directions = [
  { across: 1, down: 0 },
  { across: 0, down: 1 },
  { across: 1, down: 1 },
  { across: 1, down: -1 },
];

/**
 * Every winning run goes through the last move.
 * @param {string} last
 * @param {string[]} line the cells of all runs
 * @returns {string} an SVG path
 */
function strokesThrough(last, line) {
  /** @type {(across: number, down: number) => string} */
  const endOfRun = (across, down) => {
    let { column, row } = cellPlace(last);
    while (line.includes(cellName(column + across, row + down))) {
      column += across;
      row += down;
    }
    return `${column} ${row}`;
  };
  const runs = directions.map(({ across, down }) => [
    endOfRun(-across, -down),
    endOfRun(across, down),
  ]);
  return runs.map(([from, to]) => (from === to ? "" : `M${from}L${to}`)).join("");
}

const ultimate = [
  "cells=O..X...../.O....X../..O.....O/.....X.../..X.O..../........./O..XXX.../.X.....O./..O......",
  "smalls=O../.../.X. last=f4 next=c1 turn=O",
].join(" ");

/** @param {string} board for which the position stands in the choice of a board and in the rules */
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
