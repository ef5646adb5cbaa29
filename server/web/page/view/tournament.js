// Shows a tournament's screen around its table: the progress, the entry, the running games and the
// links.

import { app } from "../browser.js";
import {
  csvPath,
  historyPath,
  isOnlyThisComputer,
  joinCommand,
  tournamentPath,
} from "../app/address.js";
import { isRoomName } from "../protocol/messages.js";
import { awaitedBy, gamesInProgress } from "../protocol/tournaments.js";
import { texts } from "../wording/sentences.js";
import {
  entryText,
  pauseText,
  progressText,
  tournamentStatus,
  tournamentTermsText,
} from "../wording/tournaments.js";
import {
  clone,
  element,
  find,
  onPress,
  onSubmit,
  setCommand,
  setLink,
  setText,
  setTextWithNames,
  showItems,
} from "./dom.js";
import { showOrganiser } from "./organiser.js";
import { SharedLink } from "./shared-link.js";
import { showOffers } from "./start.js";
import { showTable } from "./table.js";

/** @import { Tournament } from "../app/tournament.js" */
/** @import { Table } from "../protocol/tournaments.js" */

const share = new SharedLink(element("#share-entry"));
let timer = 0;

// An entrant who left this page would be away when their game begins.
element("#tournament").onclick = ({ target }) => {
  const link = target instanceof Element && target.closest("a");
  if (link) link.target = app.isEntrant ? "_blank" : "";
};

export function showTournament() {
  const { tournament, screen } = app;
  clearTimeout(timer);
  if (!tournament || screen !== "tournament") return;
  const { name, table, failure } = tournament;
  setText(element("#tournament-name"), `Tournament ${name}`);
  setLink("#tournament-games", historyPath({ tournament: name }));
  setLink("#standings-csv", csvPath("standings", name));
  setLink("#games-csv", csvPath("games", name));
  const names = table?.standings.map(({ name }) => name) ?? [];
  const isStale = failure !== null && table?.status !== "finished";
  element("#tournament").dataset.status = table?.status ?? "unknown";
  element("#tournament-status").classList.toggle("trouble", isStale);
  setTextWithNames(element("#tournament-status"), tournamentStatus(app, tournament), names);
  showEntry(tournament, names);
  showOrganiser(tournament, names);
  if (!table) return;
  if (tournament.secondsLeft > 0) timer = setTimeout(() => showTournament(), 1000);
  showProgress(table, tournament.secondsLeft, names);
  showTable(table, tournament.ownStanding);
  showGamesInProgress(tournament, table);
}

/**
 * @param {Table} table
 * @param {number} secondsLeft
 * @param {string[]} names of all entrants
 */
function showProgress(table, secondsLeft, names) {
  const { minutes, played, total, due, isCancelled, organiser } = table;
  setText(element("#tournament-terms"), tournamentTermsText(table));
  setTextWithNames(element("#pause"), pauseText(table), [...names, organiser]);
  setText(element("#played"), progressText(table, secondsLeft));
  const byTime = minutes && !isCancelled ? 1 - secondsLeft / 60 / minutes : 0;
  const byGames = played / ((isCancelled ? total : played + due) || 1);
  find("#progress", HTMLProgressElement).value = Math.max(byTime, byGames);
}

/**
 * @param {Tournament} tournament
 * @param {Table} table
 */
function showGamesInProgress(tournament, table) {
  showItems(element("#pairs"), gamesInProgress(table), ({ room, names }) => {
    const row = clone("#pair");
    const button = element("button", row);
    setTextWithNames(button, names.join(" vs "), names);
    button.setAttribute("aria-label", `Watch ${names.join(" vs ")}`);
    button.onclick = () => app.act(() => tournament.watch(room));
    return row;
  });
}

onSubmit("#enter", () => app.tournament?.enter());
onPress("#withdraw", () => app.controls.giveUp("leave"));
onPress("#to-last-game", () => app.tournament?.showLastGame());

/**
 * @param {Tournament} tournament
 * @param {string[]} names of all entrants
 */
function showEntry(tournament, names) {
  const { isEntrant, room } = app;
  const status = entryText(app, tournament);
  const offers = isEntrant ? awaitedGame(tournament) : heldEntries();
  const takesEntries = ["open", "running"].includes(tournament.table?.status ?? "");
  const canEnter =
    takesEntries && !isEntrant && tournament.session?.ending?.message?.keys.reason !== "removed";
  const hasLastGame = Boolean(room.name && room.game?.id);
  setTextWithNames(element("#entry-status"), status, names);
  showOffers(element("#entry-offers"), offers);
  element("#enter").hidden = !canEnter;
  element("#how-to-enter").hidden = !canEnter && !app.organiser.isInCharge;
  element("#withdraw").hidden = !isEntrant;
  element("#to-last-game").hidden = !hasLastGame;
  element("#entrant-actions").hidden = !isEntrant && !hasLastGame;
  element("#entry").hidden = !(status || canEnter || isEntrant || offers.length > 0);
  showHowToEnter(tournament);
}

/** @param {Tournament} tournament */
function awaitedGame(tournament) {
  const { table, ownStanding } = tournament;
  const { name = "", room } = (table && awaitedBy(table, ownStanding)) ?? {};
  if (!room) return [];
  return [
    { text: `Watch ${name}'s game`, names: [name], key: room, press: () => tournament.watch(room) },
  ];
}

function heldEntries() {
  const { saved, lobby } = app;
  return saved.heldSeats().map((seat) => ({
    text: `Take back ${seat.plan.name}'s entry`,
    names: [seat.plan.name],
    key: seat.kept.token.slice(0, 4),
    press: () => lobby.takeBack(seat),
  }));
}

/** @param {Tournament} tournament */
function showHowToEnter({ name }) {
  const { sharedOrigin } = app;
  // The line may break only between these. A break inside the address would be copied wrong from a wall.
  const parts = [`${sharedOrigin}/`, tournamentPath(name).slice(1)];
  setText(
    element("#entry-link-label"),
    isOnlyThisComputer(sharedOrigin) ? texts.noAddress : "In a browser",
  );
  setText(element("#entry-origin"), parts[0]);
  setText(element("#entry-query"), parts[1]);
  const link = parts.join("");
  const code = element("#entry-code");
  const source = `/qr.svg?text=${encodeURIComponent(link)}`;
  code.hidden = isOnlyThisComputer(sharedOrigin) || !isRoomName(name);
  if (!code.hidden && code.getAttribute("src") !== source) code.setAttribute("src", source);
  share.show(app.organiser.isInCharge ? link : "");
  setCommand("#entry-command", joinCommand(sharedOrigin, app.gamePort, { enter: name }));
}
