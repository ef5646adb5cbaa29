// The board: a button for each cell.

import { element, setText, stamp } from "./dom.js";
import { cellName, parseMark } from "./protocol.js";
import { isYourTurn } from "./state.js";

/** @import { Game, State } from "./state.js" */
/** @import { Wish } from "./wishes.js" */

const rowsBeforeAGame = ["...", "...", "..."];

/** @type {Partial<Record<string, [columns: number, rows: number]>>} */
const arrowSteps = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class BoardView {
  #board = element("#board");
  #wish;
  /** @type {HTMLElement[][]} */
  #cells = [];

  /** @param {(wish: Wish) => void} wish */
  constructor(wish) {
    this.#wish = wish;
  }

  /** @param {State} state */
  show(state) {
    const { game } = state.room;
    const rows = game?.rows ?? rowsBeforeAGame;
    if (rows.length !== this.#cells.length) this.#build(rows.length);

    this.#board.classList.toggle("your-turn", isYourTurn(state));
    this.#board.classList.toggle("won", Boolean(game?.line.length));
    this.#cells.forEach((cells, row) => {
      cells.forEach((cell, column) => {
        showCell(cell, cellName(column, row), rows[row][column], game);
      });
    });
  }

  focus() {
    this.#cells[0][0].focus({ preventScroll: true });
  }

  /** @param {number} size */
  #build(size) {
    const indexes = [...Array(size).keys()];
    this.#cells = indexes.map((row) => indexes.map((column) => this.#buildCell(column, row)));
    this.#board.style.setProperty("--size", String(size));
    this.#board.replaceChildren(...this.#cells.flat());
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  #buildCell(column, row) {
    const cell = stamp("#cell");
    cell.onclick = () => this.#wish({ type: "move", cell: cellName(column, row) });
    cell.onkeydown = (event) => {
      const step = arrowSteps[event.key];
      if (!step || event.altKey || event.metaKey) return; // those go back and forward
      event.preventDefault();
      this.#cells[row + step[1]]?.[column + step[0]]?.focus();
    };
    return cell;
  }
}

/**
 * @param {HTMLElement} cell
 * @param {string} name
 * @param {string} content
 * @param {Game | null} game
 */
function showCell(cell, name, content, game) {
  const mark = parseMark(content);
  const wins = game?.line.includes(name) ?? false;
  cell.setAttribute("aria-label", `${name}, ${mark ?? "empty"}${wins ? ", winning line" : ""}`);
  cell.classList.toggle("empty", !mark);
  cell.classList.toggle("winning", wins);
  cell.classList.toggle("last", name === game?.last);

  const drawing = element(".mark", cell);
  drawing.dataset.mark = mark ?? "";
  setText(drawing, mark ?? "");
}
