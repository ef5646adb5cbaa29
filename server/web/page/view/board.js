// Shows the board in play, with its coordinates and a button for each cell. A finger or a pen aims
// before it plays a cell that is smaller than a fingertip.

import { app } from "../browser.js";
import { cellName, cellPlace, cellsOf, contentOf } from "../protocol/boards.js";
import { emptyPosition, isOpen, positionAfter } from "../protocol/game.js";
import { parseMark } from "../protocol/messages.js";
import { isYourTurn } from "../session/room.js";
import { cellRemarks } from "../wording/boards.js";
import { clone, element, showItems, textElement } from "./dom.js";
import { Grid, setMark } from "./grid.js";

/** @import { Position } from "../protocol/game.js" */

const fingerWidth = 40;

const board = element("#board");
const grid = new Grid(board, buildCell);
/** Tab stops at this one cell, and the arrows move it. */
let cursor = "";
let shownMove = "";
/** Not every browser's click says what made it. */
let pointerType = "";

board.addEventListener("pointerdown", (event) => (pointerType = event.pointerType));
board.onkeydown = onKey;

export function showBoard() {
  const { room, screen, isPlaying, shown } = app;
  const position = shown.position ?? emptyPosition(shown.board);
  const { rows } = position;
  grid.draw(position);
  board.toggleAttribute("inert", screen === "waiting");
  board.classList.toggle("your-turn", isPlaying && isYourTurn(room) && shown.step === null);
  board.classList.toggle("still", room.isAfterUndo || shown.step !== null);
  const letters = cellsOf([rows[0]]).map((name) => name[0]);
  const numbers = rows.map((_, row) => String(row + 1));
  showItems(element("#letters"), letters, (letter) => textElement("span", letter));
  showItems(element("#numbers"), numbers, (number) => textElement("span", number));
  const remarks = findRemarks();
  for (const [name, cell] of grid.cells) showCell(cell, name, position, remarks.get(name) ?? "");
  placeCursor(position);
}

/** @returns {Map<string, string>} the cells that were laid, or that a review points at */
function findRemarks() {
  const { end, steps, laid, position } = app.shown;
  const remarks = new Map();
  if (end && position && laid > 0 && steps[0].moves <= laid) {
    const { rows } = positionAfter(end, steps, Math.min(laid, position.moves));
    for (const name of cellsOf(rows)) if (contentOf(rows, name) !== ".") remarks.set(name, "laid");
  }
  const { judgement, review } = app.reviewer;
  if (review?.line) {
    const { positions, index } = review.line;
    for (const { last } of positions.slice(0, index + 1)) remarks.set(last, "variation");
  } else if (judgement?.verdict) {
    remarks.set(judgement.best, "better").set(judgement.cell, "mistake");
  }
  return remarks;
}

/** @param {string} name */
function buildCell(name) {
  const cell = clone("#cell");
  cell.onfocus = () => moveCursorTo(name);
  cell.onclick = ({ detail: taps }) => {
    if (taps > 1 && !cell.classList.contains("empty")) return; // The first tap has played it.
    const isRough = taps > 0 && pointerType !== "mouse" && cell.offsetWidth < fingerWidth;
    app.act(() => (isRough ? app.controls.aimOrMove(name) : app.controls.move(name)));
  };
  return cell;
}

/**
 * @param {HTMLElement} cell
 * @param {string} name
 * @param {Position} position
 * @param {string} remark
 */
function showCell(cell, name, position, remark) {
  const { session, isPlaying, shown } = app;
  const { aim } = app.controls;
  const mark = parseMark(contentOf(position.rows, name));
  const isPresent = position === shown.end;
  const sending = isPresent && !mark && isPlaying && name === session?.unanswered.MOVE?.cell;
  const hint = isPresent && !sending && name === app.room.hint;
  const refused = isPresent && name === shown.replay?.game?.refused;
  const aimed = name === aim;
  const inLine = aim !== null && sharesALine(name, aim);
  const classes = { empty: !mark && !sending, sending, hint, refused, aimed, "in-line": inLine };
  for (const [className, has] of Object.entries(classes)) cell.classList.toggle(className, has);
  if (cell.dataset.remark !== remark) cell.dataset.remark = remark;
  if ((sending || aimed) && position.turn) setMark(cell, position.turn);

  const content = mark ?? (sending ? "sending" : "empty");
  const remarks = [hint && "hint", refused && "refused", remark, ...cellRemarks(position, name)];
  const label = [name, content, ...remarks].filter(Boolean).join(", ");
  if (cell.getAttribute("aria-label") !== label) cell.setAttribute("aria-label", label);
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
 * The cursor waits where the game is going on. Under the player's fingers it moves by itself only
 * in Ultimate, to the small board that is due.
 * @param {Position} position
 */
function placeCursor(position) {
  const { rows, last, next, moves } = position;
  const isNewMove = shownMove !== `${moves} ${last}`;
  shownMove = `${moves} ${last}`;
  const hasFocus = grid.cells.get(cursor) === document.activeElement;
  if (hasFocus && !(isNewMove && next)) return;

  const middle = cellName(Math.floor(rows[0].length / 2), Math.floor(rows.length / 2));
  const open = next ? cellsOf(rows).filter((name) => isOpen(position, name)) : [];
  moveCursorTo(app.room.hint ?? open[Math.floor(open.length / 2)] ?? last ?? middle);
  if (hasFocus) grid.cells.get(cursor)?.focus({ preventScroll: true });
}

/** @param {string} name */
function moveCursorTo(name) {
  grid.cells.get(cursor)?.setAttribute("tabindex", "-1");
  grid.cells.get(name)?.setAttribute("tabindex", "0");
  cursor = name;
}

/** @type {Partial<Record<string, [columns: number, rows: number]>>} */
const arrowSteps = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {KeyboardEvent} key */
function onKey(key) {
  const step = arrowSteps[key.key];
  if (!step || key.altKey || key.metaKey) return; // Those go back and forward.
  key.preventDefault();
  const { column, row } = cellPlace(cursor);
  grid.cells.get(cellName(column + step[0], row + step[1]))?.focus();
}
