// The board: a button for each cell, of which Tab stops at one.

import { cellName, cellPlace, contentOf } from "../protocol/cells.js";
import { parseMark } from "../protocol/messages.js";
import { isYourTurn } from "../session/room.js";
import { element, setText, stamp } from "./dom.js";

/** @import { App } from "../app/app.js" */
/** @import { Game, Mark } from "../protocol/messages.js" */

const rowsBeforeAGame = ["...", "...", "..."];

/** @type {Partial<Record<string, [columns: number, rows: number]>>} */
const arrowSteps = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class BoardView {
  #board = element("#board");
  #app;
  #size = "";
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  #cursor = "a1";

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#board.onkeydown = (key) => this.#onKey(key);
  }

  /** @param {App} app */
  show({ room, session, isPlaying }) {
    const { game } = room;
    const rows = game?.rows ?? rowsBeforeAGame;
    this.#build(rows[0].length, rows.length);
    this.#board.classList.toggle("your-turn", isPlaying && isYourTurn(room));
    this.#board.classList.toggle("won", Boolean(game?.line.length));

    const sending = isPlaying ? session?.unanswered.MOVE?.cell : undefined;
    for (const [name, cell] of this.#cells) {
      showCell(cell, name, parseMark(contentOf(rows, name)), game, name === sending);
    }
  }

  /**
   * @param {number} columns
   * @param {number} rows
   */
  #build(columns, rows) {
    if (this.#size === `${columns}x${rows}`) return;
    this.#size = `${columns}x${rows}`;
    const names = Array.from({ length: columns * rows }, (_, index) =>
      cellName(index % columns, Math.floor(index / columns)),
    );
    this.#cells = new Map(names.map((name) => [name, this.#buildCell(name)]));
    this.#board.style.setProperty("--columns", String(columns));
    this.#board.style.setProperty("--rows", String(rows));
    this.#board.replaceChildren(...this.#cells.values());
    this.#placeCursor("a1");
  }

  /** @param {string} name */
  #buildCell(name) {
    const cell = stamp("#cell");
    cell.tabIndex = -1;
    cell.onfocus = () => this.#placeCursor(name);
    cell.onclick = ({ detail }) => {
      const isDoubleTapOnOwnMove = detail > 1 && !cell.classList.contains("empty");
      if (!isDoubleTapOnOwnMove) this.#app.act(() => this.#app.move(name));
    };
    return cell;
  }

  /** @param {string} name */
  #placeCursor(name) {
    this.#cells.get(this.#cursor)?.setAttribute("tabindex", "-1");
    this.#cells.get(name)?.setAttribute("tabindex", "0");
    this.#cursor = name;
  }

  /**
   * From the board itself, the first arrow only shows the cursor.
   * @param {KeyboardEvent} key
   */
  #onKey(key) {
    const step = arrowSteps[key.key];
    if (!step || key.altKey || key.metaKey) return; // those go back and forward
    key.preventDefault();
    const { column, row } = cellPlace(this.#cursor);
    const beside = cellName(column + step[0], row + step[1]);
    this.#cells.get(key.target === this.#board ? this.#cursor : beside)?.focus();
  }
}

/**
 * @param {HTMLElement} cell
 * @param {string} name
 * @param {Mark | null} mark
 * @param {Game | null} game
 * @param {boolean} isSending
 */
function showCell(cell, name, mark, game, isSending) {
  const wins = game?.line.includes(name) ?? false;
  const isLast = name === game?.last;
  const content = mark ?? (isSending ? "sending" : "empty");
  const label = [name, content, wins && "winning line", isLast && "last move"];
  cell.setAttribute("aria-label", label.filter(Boolean).join(", "));
  cell.classList.toggle("empty", content === "empty");
  cell.classList.toggle("sending", content === "sending");
  cell.classList.toggle("winning", wins);
  cell.classList.toggle("last", isLast);

  const drawing = element(".mark", cell);
  drawing.dataset.mark = mark ?? (isSending ? game?.turn : null) ?? "";
  setText(drawing, mark ?? "");
}
