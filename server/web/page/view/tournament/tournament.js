// A tournament's screen: its progress, the games that run, and the links around its table.

import { csvPath, historyPath } from "../../app/address.js";
import { gamesInProgress } from "../../protocol/tournaments.js";
import { progressText, tournamentStatus, tournamentTermsText } from "../../wording/tournaments.js";
import { element, find, setLink, setText, setTextWithNames, showItems, stamp } from "../dom.js";
import { EntryView } from "./entry.js";
import { showTable } from "./table.js";

/** @import { App } from "../../app/app.js" */
/** @import { Tournament } from "../../app/tournament.js" */
/** @import { Table } from "../../protocol/tournaments.js" */

export class TournamentView {
  #entry;

  /** @param {App} app */
  constructor(app) {
    this.#entry = new EntryView(app);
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
  }

  /** @param {App} app */
  show(app) {
    const { tournament, screen } = app;
    element("#tournament").hidden = screen !== "tournament";
    if (!tournament || screen !== "tournament") return;
    const { table, failure } = tournament.live;
    const names = table?.standings.map(({ name }) => name) ?? [];
    const isStale = failure !== null && table?.status !== "finished";
    element("#tournament").dataset.status = table?.status ?? "unknown";
    element("#tournament-status").classList.toggle("trouble", isStale);
    setTextWithNames(element("#tournament-status"), tournamentStatus(app, tournament), names);
    this.#entry.show(app, tournament, names);
    if (!table) return;
    showProgress(table);
    showTable(table, tournament.ownStanding);
    showGamesInProgress(app, tournament, table);
  }
}

/** @param {Table} table */
function showProgress(table) {
  setText(element("#tournament-terms"), tournamentTermsText(table));
  setText(element("#played"), progressText(table));
  find("#progress", HTMLProgressElement).value = table.played / (table.total || 1);
}

/**
 * An entrant cannot watch: their own game may begin at any moment.
 * @param {App} app
 * @param {Tournament} tournament
 * @param {Table} table
 */
function showGamesInProgress(app, tournament, table) {
  const games = gamesInProgress(table).map((game) => ({ ...game, canWatch: !app.isEntrant }));
  showItems(element("#pairs"), games, ({ room, names, canWatch }) => {
    const row = stamp("#pair");
    const button = find("button", HTMLButtonElement, row);
    setTextWithNames(button, names.join(" vs "), names);
    button.setAttribute("aria-label", `Watch ${names.join(" vs ")}`);
    button.disabled = !canWatch;
    button.onclick = () => app.act(() => tournament.watch(room));
    return row;
  });
}
