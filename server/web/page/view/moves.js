// Shows the list of moves, which steps through a running game or a replay, and what game it is.

import { ratingsPath, replayPath, reviewPath, tournamentPath } from "../app/address.js";
import { app } from "../browser.js";
import { contentOf } from "../protocol/boards.js";
import { verdictWords } from "../wording/review.js";
import { termsText } from "../wording/status.js";
import { timeLeftText } from "../wording/tournaments.js";
import { clone, element, onPress, setLink, setText, showItems } from "./dom.js";
import { setMark } from "./grid.js";
import { whenAndWhere } from "./history.js";
import { SharedLink } from "./shared-link.js";

const steps = [
  { button: "#to-first", key: "Home", moves: -Infinity },
  { button: "#to-previous", key: "ArrowLeft", moves: -1 },
  { button: "#to-next", key: "ArrowRight", moves: 1 },
  { button: "#to-last", key: "End", moves: Infinity },
];

const list = element("#moves");
const share = new SharedLink(element("#share"));
/** @type {HTMLElement | undefined} */
let shownMove;

for (const { button, moves } of steps) onPress(button, () => app.shown.stepBy(moves));
new ResizeObserver(scrollToCurrent).observe(list);
// This must come before the board's cursor, which takes the arrows in a running game.
document.addEventListener("keydown", onKey, { capture: true });

export function showMoves() {
  const { end } = app.shown;
  element("#record").hidden = !end;
  if (!end) return;
  const shown = app.shown.step ?? end.moves;
  const rows = app.shown.steps.flatMap(({ moves, last }) =>
    last ? { moves, last, mark: contentOf(end.rows, last) } : [],
  );
  showItems(list, rows, buildMove);
  markCurrent(rows.findIndex(({ moves }) => moves === shown));
  rows.forEach(({ moves }, index) => setText(element(".tag", list.children[index]), tagOf(moves)));
  showSteps(shown, end.moves);
  showAbout();
}

/** @param {number} moves */
function tagOf(moves) {
  const verdict = app.reviewer.review?.judgements.get(moves)?.verdict ?? "";
  return moves <= app.shown.laid ? "laid" : (verdictWords[verdict] ?? "");
}

/**
 * @param {number} shown
 * @param {number} total
 */
function showSteps(shown, total) {
  const line = app.reviewer.review?.line;
  const inLine = line && `Forced win: ${line.index + 1} of ${line.positions.length}`;
  setText(element("#step"), inLine ?? (total > 0 ? `Move ${shown} of ${total}` : "No moves"));
  const isFirst = !line && shown === app.shown.steps[0]?.moves;
  const isLast = line ? line.index === line.positions.length - 1 : shown === total;
  // A button that is really disabled would lose the focus.
  for (const { button, moves } of steps) {
    element(button).setAttribute("aria-disabled", String(moves < 0 ? isFirst : isLast));
  }
}

/** @param {{ moves: number, last: string, mark: string }} move */
function buildMove({ moves, last, mark }) {
  const row = clone("#move");
  const button = element("button", row);
  setText(element(".detail", row), String(moves));
  setMark(row, mark);
  setText(element(".mark", row), mark);
  setText(element("b", row), last);
  button.onclick = () => app.act(() => app.shown.showStep(moves));
  return row;
}

/**
 * The list is one stop for Tab.
 * @param {number} current
 */
function markCurrent(current) {
  const buttons = [...list.querySelectorAll("button")];
  buttons.forEach((button, index) => {
    button.setAttribute("aria-current", String(index === current));
    button.tabIndex = index === Math.max(current, 0) ? 0 : -1;
  });
  const button = buttons[Math.max(current, 0)];
  if (!button || button === shownMove) return;
  shownMove = button;
  scrollToCurrent();
}

/** This scrolls the list alone, and never the page. */
function scrollToCurrent() {
  if (!shownMove) return;
  const lowest = shownMove.offsetTop + shownMove.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(shownMove.offsetTop, Math.max(list.scrollTop, lowest + 4));
}

function showAbout() {
  const { room, sharedOrigin } = app;
  const { replay, id } = app.shown;
  const past = app.screen === "replay" ? replay?.game : null;
  const { table, secondsLeft = 0 } = app.tournament ?? {};
  const time =
    table?.status === "running" && table.minutes ? ` · ${timeLeftText(secondsLeft)}` : "";
  setText(element("#terms"), past ? whenAndWhere(past) : termsText(room) + time);
  setLink("#replay-ratings", ratingsPath(app.shown.board)).hidden = !past;
  setLink("#to-replay", replayPath(id)).hidden = !id || Boolean(past);
  setLink("#replay-tournament", tournamentPath(past?.tournament ?? "")).hidden = !past?.tournament;
  const path = app.reviewer.review
    ? reviewPath(id, app.shown.played?.moves)
    : past && replayPath(id);
  share.show(path ? new URL(path, sharedOrigin).href : "");
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target, altKey, metaKey } = event;
  const step = steps.find(({ key }) => key === event.key);
  const ownsKeys = `input:read-write, select, dialog${app.isPlaying ? ", #board" : ""}`;
  const isTaken = target instanceof Element && target.closest(ownsKeys);
  if (!step || isTaken || altKey || metaKey || !element("#record").offsetParent) return;
  event.preventDefault();
  event.stopPropagation();
  app.act(() => app.shown.stepBy(step.moves));
}
