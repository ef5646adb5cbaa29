// Shows the list of moves, which steps through a running game or a replay, and what game it is.

import { replayPath, tournamentPath } from "../app/address.js";
import { app } from "../browser.js";
import { contentOf } from "../protocol/boards.js";
import { termsText } from "../wording/status.js";
import { clone, element, setLink, setText, showItems } from "./dom.js";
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

for (const { button, moves } of steps) element(button).onclick = () => stepBy(moves);
new ResizeObserver(scrollToCurrent).observe(list);
// This must come before the board's cursor, which takes the arrows in a running game.
document.addEventListener("keydown", onKey, { capture: true });

export function showMoves() {
  const { end } = app;
  element("#record").hidden = !end;
  if (!end) return;
  const shown = app.step ?? end.moves;
  const rows = app.steps.flatMap(({ moves, last }) =>
    last ? { moves, last, mark: contentOf(end.rows, last) } : [],
  );
  showItems(list, rows, buildMove);
  markCurrent(rows.findIndex(({ moves }) => moves === shown));
  setText(element("#step"), end.moves > 0 ? `Move ${shown} of ${end.moves}` : "No moves");
  // A button that is really disabled would lose the focus.
  for (const { button, moves } of steps) {
    const limit = moves < 0 ? app.steps[0]?.moves : end.moves;
    element(button).setAttribute("aria-disabled", String(shown === limit));
  }
  showAbout();
}

/** @param {{ moves: number, last: string, mark: string }} move */
function buildMove({ moves, last, mark }) {
  const row = clone("#move");
  const button = element("button", row);
  setText(element(".detail", row), String(moves));
  setMark(row, mark);
  setText(element(".mark", row), mark);
  setText(element("b", row), last);
  button.onclick = () => app.act(() => app.showStep(moves));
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
  const { room, replay, sharedOrigin } = app;
  const past = app.screen === "replay" ? replay?.game : null;
  const id = room.game?.id ?? replay?.id ?? "";
  setText(element("#terms"), past ? whenAndWhere(past) : termsText(room));
  setLink("#to-replay", replayPath(id)).hidden = !id || Boolean(past);
  setLink("#replay-tournament", tournamentPath(past?.tournament ?? "")).hidden = !past?.tournament;
  share.show(past ? new URL(replayPath(id), sharedOrigin).href : "");
}

/** @param {number} moves */
function stepBy(moves) {
  app.act(() => app.showStep((app.position?.moves ?? 0) + moves));
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target, altKey, metaKey } = event;
  const step = steps.find(({ key }) => key === event.key);
  const ownsKeys = `input:read-write, dialog${app.isPlaying ? ", #board" : ""}`;
  const isTaken = target instanceof Element && target.closest(ownsKeys);
  if (!step || isTaken || altKey || metaKey || !element("#record").offsetParent) return;
  event.preventDefault();
  event.stopPropagation();
  stepBy(step.moves);
}
