// The start page's list of tournaments. It unfolds by itself for one that can be entered, and is
// last on the page so that this moves nothing.

import { tournamentPath } from "../../app/address.js";
import { failureText } from "../../wording/sentences.js";
import { entrantsText, stageText, tournamentTermsText } from "../../wording/tournaments.js";
import { element, find, setChildCount, setLink, setText } from "../dom.js";
import { refreshTime } from "../rooms.js";

/** @import { App } from "../../app/app.js" */

export class TournamentListView {
  #card = find("#tournaments", HTMLDetailsElement);
  #hasUnfolded = false;

  /** @param {App} app */
  constructor(app) {
    const refresh = () => {
      if (this.#card.open && !this.#card.hidden && !document.hidden) app.refreshTournaments();
    };
    this.#card.ontoggle = refresh;
    setInterval(refresh, refreshTime);
    if (isWanted(app)) app.refreshTournaments();
  }

  /** @param {App} app */
  show(app) {
    const { rows, failure } = app.tournaments;
    this.#card.hidden = !isWanted(app);
    if (!this.#hasUnfolded && rows?.some(({ status }) => status === "open")) {
      this.#card.open = this.#hasUnfolded = true;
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
}

/** @param {App} app */
function isWanted({ screen, form, session }) {
  return screen === "start" && !form.hotseat && (!session || session.ending !== null);
}
