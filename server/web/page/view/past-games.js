// Shows the list of past games, and a replay's controls, which stand in place of a game's.

import { csvPath, historyPath, replayPath, tournamentPath } from "../app/address.js";
import { app } from "../browser.js";
import { marks } from "../protocol/messages.js";
import { boardText } from "../wording/boards.js";
import { causeText, historyStatus, resultText, stepText } from "../wording/past-games.js";
import {
  clone,
  element,
  find,
  onPress,
  onSubmit,
  setLink,
  setText,
  setTextWithNames,
} from "./dom.js";
import { SharedLink } from "./shared-link.js";

/** @import { Replay } from "../lookup/past-games.js" */
/** @import { PastGame } from "../protocol/game.js" */

// The list's filter is in the address, so that Back from a replay finds it again.
if (app.history) {
  const { name, tournament } = app.history.filter;
  const field = find("#player", HTMLInputElement);
  field.value = name;
  onSubmit("#search", () => location.assign(historyPath({ name: field.value, tournament })));
  // Back would otherwise show the name that led away from here.
  window.addEventListener("pageshow", ({ persisted }) => persisted && (field.value = name));
  onPress("#older", () => app.history?.loadMore());
  setLink("#history-csv", csvPath("games", tournament));
  setLink("#history-tournament", tournamentPath(tournament)).hidden = !tournament;
  element("#history").hidden = false;
}

export function showHistory() {
  const { history } = app;
  if (!history) return;
  const { games, filter, failure, hasMore, isLoading } = history;
  const list = element("#past-games");
  const added = games.slice(list.children.length).map(buildRow);
  list.append(...added);
  list.hidden = games.length === 0;
  setTextWithNames(element("#history-status"), historyStatus(history), [filter.name]);

  // The button moves on to the list's new end, and the keyboard must not skip what came.
  const older = element("#older");
  if (added.length > 0 && document.activeElement === older) element("a", added[0]).focus();
  older.hidden = !hasMore || (isLoading && games.length === 0);
  setText(older, failure ? "Try again" : "Older games");
}

/** @param {PastGame} game */
function buildRow(game) {
  const row = clone("#linked-row");
  const names = Object.values(game.names);
  const outcome = `${resultText(game)} ${causeText(game)}`.trim();
  setLink("a", replayPath(game.id), row);
  setTextWithNames(element(".title", row), names.join(" vs "), names);
  setTextWithNames(element(".outcome", row), outcome, names);
  setText(element(".detail", row), whenAndWhere(game));
  return row;
}

const steps = [
  { button: "#to-first", key: "Home", moves: -Infinity },
  { button: "#to-previous", key: "ArrowLeft", moves: -1 },
  { button: "#to-next", key: "ArrowRight", moves: 1 },
  { button: "#to-last", key: "End", moves: Infinity },
];

const slider = find("#slider", HTMLInputElement);
const share = new SharedLink(element("#share"));

for (const { button, moves } of steps) element(button).onclick = () => stepBy(moves);
slider.oninput = () => app.act(() => app.replay?.goTo(slider.valueAsNumber));
onPress("#close-replay", () => app.closeReplay());
// This must come before the board's cursor, which takes the arrows in a game.
document.addEventListener("keydown", onKey, { capture: true });

export function showReplay() {
  const { replay, session, sharedOrigin } = app;
  element("#replay").hidden = element("#about-replay").hidden = !replay;
  if (!replay) return;
  const { game } = replay;
  element("#replay").classList.toggle("empty", !game);
  element("#close-replay").hidden = !session;
  element("#replay-links").hidden = Boolean(session); // They would lead away from the seat.
  setLink("#replay-tournament", tournamentPath(game?.tournament ?? "")).hidden = !game?.tournament;
  setText(element("#replay-terms"), game ? whenAndWhere(game) : "");
  for (const mark of marks) setText(element(`#replay-${mark}`), game?.names[mark] ?? "");
  share.show(game ? new URL(replayPath(game.id), sharedOrigin).href : "");
  showStep(replay);
}

/** @param {Replay} replay */
function showStep(replay) {
  const { step, game } = replay;
  const last = game?.moves ?? 0;
  setText(element("#step"), stepText(replay));
  slider.max = String(last);
  slider.value = String(step);
  // A button that is really disabled would lose the focus.
  for (const { button, moves } of steps) {
    element(button).setAttribute("aria-disabled", String(step === (moves < 0 ? 0 : last)));
  }
}

/** @param {number} moves */
function stepBy(moves) {
  app.act(() => app.replay?.goTo(app.replay.step + moves));
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target, altKey, metaKey } = event;
  const step = steps.find(({ key }) => key === event.key);
  const isInField =
    target instanceof HTMLInputElement && target.type !== "range" && !target.readOnly;
  if (!app.replay || !step || isInField || altKey || metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  stepBy(step.moves);
}

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * This is not in wording/, because only the browser knows the time zone.
 * @param {PastGame} game
 */
function whenAndWhere({ endedAt, board, moves, tournament }) {
  const length = moves === 1 ? "1 move" : `${moves} moves`;
  const parts = [dates.format(endedAt), boardText(board), length];
  return [...parts, ...(tournament ? [`Tournament ${tournament}`] : [])].join(" · ");
}
