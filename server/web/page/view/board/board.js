// The board: a button for each cell. A finger aims before it plays a cell that is smaller than it.

import { emptyBoard } from "../../protocol/boards.js";
import { cellPlace, cellsOf, contentOf } from "../../protocol/cells.js";
import { isOpen } from "../../protocol/game.js";
import { parseMark } from "../../protocol/messages.js";
import { isYourTurn } from "../../session/room.js";
import { cellRemarks } from "../../wording/boards.js";
import { element, stamp } from "../dom.js";
import { Cursor } from "./cursor.js";
import { showSmallBoards } from "./small-boards.js";

/** @import { App } from "../../app/app.js" */

const fingerWidth = 40;

export class BoardView {
  #board = element("#board");
  #grid = element("#cells");
  #cursor = new Cursor(this.#board);
  #app;
  #size = "";
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  /** Not every browser's click says what made it. */
  #pointerType = "";

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#board.onpointerdown = ({ pointerType }) => (this.#pointerType = pointerType);
  }

  /** @param {App} app */
  show(app) {
    const { room, position, isPlaying } = app;
    const { rows, smalls } = position ?? emptyBoard(app.board);
    this.#build(rows);
    this.#board.classList.toggle("your-turn", isPlaying && isYourTurn(room));
    this.#board.classList.toggle("won", Boolean(position?.line.length));
    this.#board.classList.toggle("ultimate", smalls !== null);
    this.#board.classList.toggle("after-undo", room.isAfterUndo);
    for (const [name, cell] of this.#cells) showCell(app, cell, name, contentOf(rows, name));
    showSmallBoards(smalls ?? [], position);
    this.#cursor.follow(rows, room);
  }

  /** @param {string[]} rows */
  #build(rows) {
    const size = `${rows[0].length}x${rows.length}`;
    if (size === this.#size) return;
    this.#size = size;
    this.#cells = new Map(cellsOf(rows).map((name) => [name, this.#buildCell(name)]));
    this.#board.style.setProperty("--columns", String(rows[0].length));
    this.#board.style.setProperty("--rows", String(rows.length));
    this.#grid.replaceChildren(...this.#cells.values());
    this.#cursor.moveOver(this.#cells);
  }

  /** @param {string} name */
  #buildCell(name) {
    const cell = stamp("#cell");
    cell.onclick = ({ detail: taps }) => {
      if (taps > 1 && !cell.classList.contains("empty")) return; // the first has played it
      const isRough = taps > 0 && this.#pointerType === "touch" && cell.offsetWidth < fingerWidth;
      this.#app.act(() => (isRough ? this.#app.aimOrMove(name) : this.#app.move(name)));
    };
    return cell;
  }
}

/**
 * @param {App} app
 * @param {HTMLElement} cell
 * @param {string} name
 * @param {string} content
 */
function showCell({ room: { hint }, position, session, isPlaying, aim }, cell, name, content) {
  const mark = parseMark(content);
  const isSending = !mark && isPlaying && name === session?.unanswered.MOVE?.cell;
  const looks = {
    empty: !mark && !isSending,
    open: position !== null && isOpen(position, name),
    sending: isSending,
    aimed: name === aim,
    hinted: name === hint && !isSending,
    "in-line-with-aim": aim !== null && sharesALine(name, aim),
    last: name === position?.last,
    winning: position !== null && !position.smalls && position.line.includes(name),
  };
  for (const [look, has] of Object.entries(looks)) cell.classList.toggle(look, has);

  const remarks = position ? cellRemarks(position, name, hint) : [];
  const label = [name, mark ?? (isSending ? "sending" : "empty"), ...remarks].join(", ");
  if (cell.getAttribute("aria-label") !== label) cell.setAttribute("aria-label", label);
  const intended = isSending || looks.aimed ? position?.turn : null;
  element(".mark", cell).dataset.mark = mark ?? intended ?? "";
}

/**
 * @param {string} one
 * @param {string} other
 */
function sharesALine(one, other) {
  const [a, b] = [one, other].map(cellPlace);
  return a.column === b.column || a.row === b.row;
}
