// Shows the lists of games to join or watch, and of tournaments.

import { tournamentPath } from "../app/address.js";
import { app } from "../browser.js";
import { countText, failureText } from "../wording/sentences.js";
import { termsText } from "../wording/status.js";
import { stageText, tournamentTermsText } from "../wording/tournaments.js";
import { element, placeIn, setChildCount, setLink, setText, setTextWithNames } from "./dom.js";

/** @import { RoomList } from "../lookup/room-list.js" */
/** @import { Listing } from "../protocol/messages.js" */
/** @import { Summary } from "../protocol/tournaments.js" */

export function showRooms() {
  const { screen, lookup, player } = app;
  const list = lookup.rooms;
  const isWaiting = screen === "waiting" && player.isWaiting;
  placeIn(isWaiting ? "#side" : "#start-lists", element("#rooms"));
  const failure = isWaiting ? null : lookup.failure;
  setText(element("#rooms-heading"), isWaiting ? "Watch while you wait" : "Playing now");
  setText(element("#rooms-note"), failure ? failureText(failure) : summarize(list));
  const rows = element("#listings");
  setChildCount(rows, list.rows.length, "#listing");
  list.rows.forEach((listing, index) => showRow(rows.children[index], listing));
}

/**
 * A room that was opened by its name is for whoever was told that name.
 * @param {Element} row
 * @param {Listing} listing
 */
function showRow(row, listing) {
  const { room, status, watchers, names, isForAnyone } = listing;
  const players = names.join(" vs ");
  const waits = status === "waiting" && `waits for ${isForAnyone ? "anyone" : "a friend"}`;
  const details = [termsText(listing), waits, watchers > 0 && `${watchers} watching`];
  row.className = status;
  setTextWithNames(element(".title", row), players, names);
  setText(
    element(".detail", row),
    status === "closed" ? "Gone" : details.filter(Boolean).join(" · "),
  );

  const join = element(".join", row);
  join.hidden = status !== "waiting" || !isForAnyone;
  join.setAttribute("aria-label", `Join ${players}`);
  join.onclick = () => app.act(() => app.lobby.join(listing));

  const watch = element(".watch", row);
  watch.hidden = status !== "playing";
  watch.setAttribute("aria-label", `Watch ${players}`);
  watch.onclick = () => app.act(() => app.lobby.watch(room));
}

/** @param {RoomList} list */
function summarize({ count }) {
  if (count?.total === 0) return "Nobody else is here yet.";
  return count && count.shown < count.total ? `These are ${count.shown} of ${count.total}.` : "";
}

export function showTournamentLists() {
  const { tournaments, failure } = app.lookup;
  const current = tournaments?.filter(({ status }) => status !== "finished") ?? [];
  element("#current").hidden = current.length === 0;
  showSummaries(element("#current-rows"), current);
  showSummaries(element("#tournament-rows"), tournaments ?? []);
  const news = tournaments?.length
    ? "Choose one to enter it, or to see its table."
    : tournaments && "There is no tournament yet.";
  setText(element("#tournaments-status"), failure ? failureText(failure) : (news ?? ""));
}

/**
 * @param {HTMLElement} list
 * @param {Summary[]} summaries
 */
function showSummaries(list, summaries) {
  setChildCount(list, summaries.length, "#linked-row");
  summaries.forEach((summary, index) => {
    const row = list.children[index];
    setLink("a", tournamentPath(summary.name), row);
    setText(element(".title", row), summary.name);
    const entrants = countText(summary.entrants, "entrant");
    setText(element(".outcome", row), `${stageText(summary)} · ${entrants}`);
    setText(element(".detail", row), tournamentTermsText(summary));
  });
}
