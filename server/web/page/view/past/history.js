// The list of past games. Its filter is in the address, so that Back from a replay finds it again.

import { csvPath, historyPath, replayPath, tournamentPath } from "../../app/address.js";
import { causeText, historyStatus, namesInText, resultText } from "../../wording/past-games.js";
import { element, find, onSubmit, setLink, setText, setTextWithNames, stamp } from "../dom.js";
import { whenAndWhere } from "./dates.js";

/** @import { App } from "../../app/app.js" */
/** @import { PastGame } from "../../protocol/past-games.js" */

export class HistoryView {
  /** @param {App} app */
  constructor(app) {
    const { history } = app;
    if (!history) return;
    const { name, tournament } = history.filter;
    const field = find("#player", HTMLInputElement);
    field.value = name;
    onSubmit("#search", () => location.assign(historyPath({ name: field.value, tournament })));
    // Back would otherwise show the name that led away from here.
    window.addEventListener("pageshow", ({ persisted }) => persisted && (field.value = name));
    element("#older").onclick = () => app.act(() => history.loadMore());
    setLink("#history-csv", csvPath("games", tournament));
    setLink("#history-tournament", tournamentPath(tournament)).hidden = !tournament;
    element("#history").hidden = false;
  }

  /** @param {App} app */
  show({ history }) {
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
}

/** @param {PastGame} game */
function buildRow(game) {
  const row = stamp("#linked-row");
  const names = namesInText(game);
  const outcome = `${resultText(game, names)} ${causeText(game, names)}`.trim();
  setLink("a", replayPath(game.id), row);
  setTextWithNames(element(".title", row), game.text, Object.values(names));
  setTextWithNames(element(".outcome", row), outcome, Object.values(names));
  setText(element(".detail", row), whenAndWhere(game));
  return row;
}
