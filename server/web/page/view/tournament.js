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
import { gamesInProgress } from "../protocol/tournaments.js";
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
import { showOffers } from "./start.js";
import { showTable } from "./table.js";

/** @import { Tournament } from "../app/tournament.js" */
/** @import { Table } from "../protocol/tournaments.js" */

const name = app.tournament?.name ?? "";
setText(element("#tournament-name"), `Tournament ${name}`);
setLink("#tournament-games", historyPath({ tournament: name }));
setLink("#standings-csv", csvPath("standings", name));
setLink("#games-csv", csvPath("games", name));

// An entrant who left this page would be away when their game begins.
element("#tournament").onclick = ({ target }) => {
  const link = target instanceof Element && target.closest("a");
  if (link) link.target = app.isEntrant ? "_blank" : "";
};

export function showTournament() {
  const { tournament, screen } = app;
  if (!tournament || screen !== "tournament") return;
  const { table, failure } = tournament;
  const names = table?.standings.map(({ name }) => name) ?? [];
  const isStale = failure !== null && table?.status !== "finished";
  element("#tournament").dataset.status = table?.status ?? "unknown";
  element("#tournament-status").classList.toggle("trouble", isStale);
  setTextWithNames(element("#tournament-status"), tournamentStatus(app, tournament), names);
  showEntry(tournament, names);
  if (!table) return;
  showProgress(table);
  showTable(table, tournament.ownStanding);
  showGamesInProgress(tournament, table);
}

/** @param {Table} table */
function showProgress(table) {
  setText(element("#tournament-terms"), tournamentTermsText(table));
  setText(element("#pause"), pauseText(table));
  setText(element("#played"), progressText(table));
  find("#progress", HTMLProgressElement).value = table.played / (table.total || 1);
}

/**
 * An entrant cannot watch: their own game may begin at any moment.
 * @param {Tournament} tournament
 * @param {Table} table
 */
function showGamesInProgress(tournament, table) {
  const games = gamesInProgress(table).map((game) => ({ ...game, canWatch: !app.isEntrant }));
  showItems(element("#pairs"), games, ({ room, names, canWatch }) => {
    const row = clone("#pair");
    const button = find("button", HTMLButtonElement, row);
    setTextWithNames(button, names.join(" vs "), names);
    button.setAttribute("aria-label", `Watch ${names.join(" vs ")}`);
    button.disabled = !canWatch;
    button.onclick = () => app.act(() => tournament.watch(room));
    return row;
  });
}

onSubmit("#enter", () => app.tournament?.enter());
onPress("#withdraw", () => app.giveUp("leave"));
onPress("#to-last-game", () => app.tournament?.showLastGame());

/**
 * @param {Tournament} tournament
 * @param {string[]} names of all entrants
 */
function showEntry(tournament, names) {
  const { isEntrant, room } = app;
  const status = entryText(app, tournament);
  const offers = isEntrant ? [] : heldEntries();
  const canEnter = tournament.table?.status === "open" && !isEntrant;
  const hasLastGame = Boolean(room.name && room.game?.id);
  setTextWithNames(element("#entry-status"), status, names);
  showOffers(element("#held-entries"), offers);
  element("#enter").hidden = element("#how-to-enter").hidden = !canEnter;
  element("#withdraw").hidden = !isEntrant;
  element("#to-last-game").hidden = !hasLastGame;
  element("#entrant-actions").hidden = !isEntrant && !hasLastGame;
  element("#entry").hidden = !(status || canEnter || isEntrant || offers.length > 0);
  showHowToEnter(tournament);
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
  setCommand("#entry-command", joinCommand(sharedOrigin, app.gamePort, { enter: name }));
}
