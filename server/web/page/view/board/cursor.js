// The one cell at which Tab stops, and the arrows that move it.

import { cellName, cellPlace, middleOfSmall } from "../../protocol/cells.js";

/** @import { Room } from "../../session/room.js" */

/** @type {Partial<Record<string, [columns: number, rows: number]>>} */
const arrowSteps = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Cursor {
  #board;
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  #place = "";

  /** @param {HTMLElement} board */
  constructor(board) {
    this.#board = board;
    board.onkeydown = (key) => this.#onKey(key);
  }

  /** @param {Map<string, HTMLElement>} cells */
  moveOver(cells) {
    this.#cells = cells;
    for (const [name, cell] of cells) cell.onfocus = () => this.#moveTo(name);
  }

  /**
   * While no cell has the focus, the cursor waits where the game is going on.
   * @param {string[]} rows
   * @param {Room} room
   */
  follow(rows, { game, hint }) {
    if (this.#cells.get(this.#place) === document.activeElement) return;
    const middle = cellName(Math.floor(rows[0].length / 2), Math.floor(rows.length / 2));
    const due = game?.next && game.next !== "any" ? middleOfSmall(game.next) : null;
    this.#moveTo(hint ?? due ?? game?.last ?? middle);
  }

  /** @param {string} name */
  #moveTo(name) {
    this.#cells.get(this.#place)?.setAttribute("tabindex", "-1");
    this.#cells.get(name)?.setAttribute("tabindex", "0");
    this.#place = name;
  }

  /**
   * From the board itself, the first arrow only shows the cursor.
   * @param {KeyboardEvent} key
   */
  #onKey(key) {
    const step = arrowSteps[key.key];
    if (!step || key.altKey || key.metaKey) return; // those go back and forward
    key.preventDefault();
    const { column, row } = cellPlace(this.#place);
    const beside = cellName(column + step[0], row + step[1]);
    this.#cells.get(key.target === this.#board ? this.#place : beside)?.focus();
  }
}
