// Shows the list of past games, and its search.

import { csvPath, historyPath, replayPath, reviewPath, tournamentPath } from "../app/address.js";
import { app } from "../browser.js";
import { causeText, historyStatus, resultText } from "../wording/past-games.js";
import { countText } from "../wording/sentences.js";
import { termsText } from "../wording/status.js";
import {
  clone,
  element,
  find,
  onPress,
  onSubmit,
  setLink,
  setText,
  setTextWithNames,
  showItems,
  textElement,
} from "./dom.js";

/** @import { PastGame } from "../protocol/game.js" */

const list = element("#past-games");

if (app.history) {
  const { name, tournament } = app.history.filter;
  const field = find("#player", HTMLInputElement);
  field.value = name;
  field.oninput = () => app.history?.suggest(field.value);
  onSubmit("#search", () => location.assign(historyPath({ name: field.value, tournament })));
  // Back would otherwise show the name that led away from here.
  window.addEventListener("pageshow", ({ persisted }) => persisted && (field.value = name));
  onPress("#older", () => app.history?.loadMore());
  setLink("#history-csv", csvPath("games", tournament)).hidden = name !== ""; // It has every name.
  setLink("#history-tournament", tournamentPath(tournament)).hidden = !tournament;
  // The browser's entry for this address keeps the rows and the place, for Back from a replay.
  list.onclick = () => {
    const { games, hasMore } = app.history ?? {};
    history.replaceState({ games, hasMore, top: scrollY }, "");
  };
}

export function restorePlace() {
  if (app.history?.games.length) scrollTo(0, history.state.top);
}

export function showHistory() {
  if (!app.history) return;
  const { games, filter, failure, hasMore, isLoading, suggestions } = app.history;
  const added = games.slice(list.children.length).map(buildRow);
  list.append(...added);
  setTextWithNames(element("#history-status"), historyStatus(app.history), [filter.name]);
  showItems(element("#suggestions"), suggestions, (name) => {
    const href = historyPath({ name, tournament: filter.tournament });
    return Object.assign(textElement("a", name), { href, dir: "auto" });
  });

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
  setText(element(".detail", row), `${whenAndWhere(game)} · ${countText(game.moves, "move")}`);
  if (game.moves > 0) row.append(buildReviewLink(game.id));
  return row;
}

/** @param {string} id */
function buildReviewLink(id) {
  const link = clone("#review-link");
  link.setAttribute("href", reviewPath(id));
  link.setAttribute("aria-label", `Review game ${id}`);
  return link;
}

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * This is not in wording/, because only the browser knows the time zone.
 * @param {PastGame} game
 */
export function whenAndWhere({ endedAt, board, tournament, isHelped }) {
  const terms = termsText({ board, clock: "", tournament });
  return `${dates.format(endedAt)} · ${terms}${isHelped ? " · with help" : ""}`;
}
