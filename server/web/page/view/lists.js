// Shows the lists of rooms and of tournaments.

import { tournamentPath } from "../app/address.js";
import { app } from "../browser.js";
import { hasSeat } from "../session/room.js";
import { failureText } from "../wording/sentences.js";
import { listedTermsText } from "../wording/status.js";
import { entrantsText, stageText, tournamentTermsText } from "../wording/tournaments.js";
import {
  element,
  find,
  onPress,
  onSubmit,
  setChildCount,
  setLink,
  setText,
  setTextWithNames,
} from "./dom.js";

/** @import { RoomList } from "../lookup/room-list.js" */
/** @import { Listing } from "../protocol/messages.js" */

const roomList = find("#rooms", HTMLDetailsElement);
let shownScreen = "";

roomList.ontoggle = () => app.setUnfolded("rooms", roomList.open);
onPress("#tidy", () => app.lookup.rooms.removeClosed());
onSubmit("#watch-by-name", () => app.lobby.watch(app.form.read("roomToWatch")));

export function showRooms() {
  const { screen, lookup } = app;
  const list = lookup.rooms;
  const isWaiting = screen === "waiting" && hasSeat(app.room);
  roomList.hidden = app.form.hotseat || (screen !== "start" && !isWaiting);
  if (screen !== shownScreen) roomList.open = app.unfolded.rooms;
  shownScreen = screen;

  const failure = isWaiting ? null : lookup.failure;
  setText(element("#rooms-note"), failure ? failureText(failure) : summarize(list, isWaiting));
  element("#watch-by-name").hidden = !list.count || list.count.shown >= list.count.total;
  const rows = element("#listings");
  setChildCount(rows, list.rows.length, "#listing");
  list.rows.forEach((listing, index) => showRow(rows.children[index], listing));
}

/**
 * @param {Element} row
 * @param {Listing} listing
 */
function showRow(row, listing) {
  const { room, status, watchers, names } = listing;
  const where = [status, room, watchers > 0 && `${watchers} watching`];
  row.className = status;
  setTextWithNames(element(".names", row), names.join(" vs "), names);
  setText(element(".where", row), where.filter(Boolean).join(" · "));
  setText(element(".terms", row), listedTermsText(listing));

  const join = element(".join", row);
  join.hidden = status !== "waiting";
  join.setAttribute("aria-label", `Join room ${room}`);
  join.onclick = () => app.act(() => app.lobby.join(listing));

  const watch = element(".watch", row);
  watch.hidden = status !== "playing";
  watch.setAttribute("aria-label", `Watch room ${room}`);
  watch.onclick = () => app.act(() => app.lobby.watch(room));
}

/**
 * @param {RoomList} list
 * @param {boolean} isWaiting
 */
function summarize({ count }, isWaiting) {
  if (!count) return "";
  if (count.total === 0) return isWaiting ? "Nobody else is here yet." : "Nobody is here yet.";
  if (count.shown < count.total) return `The first ${count.shown} of ${count.total} rooms.`;
  return count.total === 1 ? "1 room." : `${count.total} rooms.`;
}

// This list unfolds by itself for an open tournament. It stands last, so that nothing moves then.
const tournamentList = find("#tournaments", HTMLDetailsElement);
let hasUnfolded = false;

tournamentList.ontoggle = () => app.setUnfolded("tournaments", tournamentList.open);

export function showTournamentList() {
  const { tournaments: rows, failure } = app.lookup;
  tournamentList.hidden = !app.listsTournaments;
  if (!hasUnfolded && rows?.some(({ status }) => status === "open")) {
    tournamentList.open = hasUnfolded = true;
  }

  const ifEmpty = rows?.length === 0 ? "There is no tournament yet." : "";
  setText(element("#tournaments-note"), failure ? failureText(failure) : ifEmpty);
  const list = element("#tournament-rows");
  setChildCount(list, rows?.length ?? 0, "#linked-row");
  rows?.forEach((summary, index) => {
    const row = list.children[index];
    setLink("a", tournamentPath(summary.name), row);
    setText(element(".title", row), summary.name);
    setText(element(".outcome", row), `${stageText(summary)} · ${entrantsText(summary)}`);
    setText(element(".detail", row), tournamentTermsText(summary));
  });
}
