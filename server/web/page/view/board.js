// Shows the board, with a button for each cell. A finger aims before it plays a cell that is
// smaller than it.

import { app } from "../browser.js";
import {
  cellName,
  cellPlace,
  cellsOf,
  contentOf,
  emptyBoard,
  middleOfSmall,
} from "../protocol/boards.js";
import { isDue, isOpen } from "../protocol/game.js";
import { parseMark } from "../protocol/messages.js";
import { isYourTurn } from "../session/room.js";
import { cellRemarks } from "../wording/boards.js";
import { clone, element, showItems } from "./dom.js";

/** @import { Position } from "../protocol/game.js" */
/** @import { Room } from "../session/room.js" */

const fingerWidth = 40;

const board = element("#board");
const grid = element("#cells");
let shownSize = "";
/** Tab stops at this one cell, and the arrows move it. */
let cursor = "";
/** @type {Map<string, HTMLElement>} */
let cells = new Map();
/** Not every browser's click says what made it. */
let pointerType = "";

board.addEventListener("pointerdown", (event) => (pointerType = event.pointerType));
board.onkeydown = onKey;

export function showBoard() {
  const { room, position, isPlaying } = app;
  const { rows, smalls } = position ?? emptyBoard(app.board);
  build(rows);
  board.classList.toggle("your-turn", isPlaying && isYourTurn(room));
  board.classList.toggle("won", Boolean(position?.line.length));
  board.classList.toggle("ultimate", smalls !== null);
  board.classList.toggle("after-undo", room.isAfterUndo);
  for (const [name, cell] of cells) showCell(cell, name, contentOf(rows, name));
  showSmallBoards(smalls ?? [], position);
  placeCursor(rows, room);
}

/** @param {string[]} rows */
function build(rows) {
  const size = `${rows[0].length}x${rows.length}`;
  if (size === shownSize) return;
  shownSize = size;
  cells = new Map(cellsOf(rows).map((name) => [name, buildCell(name)]));
  board.style.setProperty("--columns", String(rows[0].length));
  board.style.setProperty("--rows", String(rows.length));
  grid.replaceChildren(...cells.values());
}

/** @param {string} name */
function buildCell(name) {
  const cell = clone("#cell");
  cell.onfocus = () => moveCursorTo(name);
  cell.onclick = ({ detail: taps }) => {
    if (taps > 1 && !cell.classList.contains("empty")) return; // The first tap has played it.
    const isRough = taps > 0 && pointerType === "touch" && cell.offsetWidth < fingerWidth;
    app.act(() => (isRough ? app.aimOrMove(name) : app.move(name)));
  };
  return cell;
}

/**
 * @param {HTMLElement} cell
 * @param {string} name
 * @param {string} content
 */
function showCell(cell, name, content) {
  const { position, session, isPlaying, aim } = app;
  const { hint } = app.room;
  const mark = parseMark(content);
  const isSending = !mark && isPlaying && name === session?.unanswered.MOVE?.cell;
  const classes = {
    empty: !mark && !isSending,
    open: position !== null && isOpen(position, name),
    sending: isSending,
    aimed: name === aim,
    hinted: name === hint && !isSending,
    "in-line-with-aim": aim !== null && sharesALine(name, aim),
    last: name === position?.last,
    winning: position !== null && !position.smalls && position.line.includes(name),
  };
  for (const [className, has] of Object.entries(classes)) cell.classList.toggle(className, has);

  const remarks = position ? cellRemarks(position, name, hint) : [];
  const label = [name, mark ?? (isSending ? "sending" : "empty"), ...remarks].join(", ");
  if (cell.getAttribute("aria-label") !== label) cell.setAttribute("aria-label", label);
  const intended = isSending || classes.aimed ? position?.turn : null;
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

/**
 * Draws Ultimate's small boards over the cells: which are closed, and where the move is due.
 * @param {string[]} smalls
 * @param {Position | null} position
 */
function showSmallBoards(smalls, position) {
  const states = cellsOf(smalls).map((name) => ({
    name,
    content: contentOf(smalls, name),
    due: position !== null && isDue(position, name),
    wins: position?.line.includes(name) ?? false,
  }));
  showItems(element("#smalls"), states, ({ content, due, wins }) => {
    const small = clone("#small");
    small.classList.toggle("closed", content !== ".");
    small.classList.toggle("due", due);
    small.classList.toggle("winning", wins);
    element(".mark", small).dataset.mark = content;
    return small;
  });
}

/** @type {Partial<Record<string, [columns: number, rows: number]>>} */
const arrowSteps = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * While no cell has the focus, the cursor waits where the game is going on.
 * @param {string[]} rows
 * @param {Room} room
 */
function placeCursor(rows, { game, hint }) {
  if (cells.get(cursor) === document.activeElement) return;
  const middle = cellName(Math.floor(rows[0].length / 2), Math.floor(rows.length / 2));
  const due = game?.next && game.next !== "any" ? middleOfSmall(game.next) : null;
  moveCursorTo(hint ?? due ?? game?.last ?? middle);
}

/** @param {string} name */
function moveCursorTo(name) {
  cells.get(cursor)?.setAttribute("tabindex", "-1");
  cells.get(name)?.setAttribute("tabindex", "0");
  cursor = name;
}

/**
 * From the board itself, the first arrow only shows the cursor.
 * @param {KeyboardEvent} key
 */
function onKey(key) {
  const step = arrowSteps[key.key];
  if (!step || key.altKey || key.metaKey) return; // Those go back and forward.
  key.preventDefault();
  const { column, row } = cellPlace(cursor);
  const beside = cellName(column + step[0], row + step[1]);
  cells.get(key.target === board ? cursor : beside)?.focus();
}
