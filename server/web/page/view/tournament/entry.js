// How to enter a tournament, and what its screen has for one who has.

import { commandToEnter, tournamentPath } from "../../app/address.js";
import { says } from "../../wording/sentences.js";
import { entryText } from "../../wording/tournaments.js";
import { element, onSubmit, setText, setTextWithNames } from "../dom.js";
import { showOffers } from "../offers.js";

/** @import { App } from "../../app/app.js" */
/** @import { Tournament } from "../../app/tournament.js" */

export class EntryView {
  /** @param {App} app */
  constructor(app) {
    onSubmit("#enter", () => app.act(() => app.tournament?.enter()));
    element("#withdraw").onclick = () => app.act(() => app.giveUp("leave"));
    element("#to-last-game").onclick = () => app.act(() => app.tournament?.showLastGame());
  }

  /**
   * @param {App} app
   * @param {Tournament} tournament
   * @param {string[]} names of all entrants
   */
  show(app, tournament, names) {
    const { isEntrant, room } = app;
    const status = entryText(app, tournament);
    const offers = isEntrant ? [] : heldEntries(app);
    const canEnter = tournament.live.table?.status === "open" && !isEntrant;
    const hasLastGame = Boolean(room.name && room.game?.id);
    setTextWithNames(element("#entry-status"), status, names);
    showOffers(app, element("#held-entries"), offers);
    element("#enter").hidden = element("#how-to-enter").hidden = !canEnter;
    element("#withdraw").hidden = !isEntrant;
    element("#to-last-game").hidden = !hasLastGame;
    element("#entrant-actions").hidden = !isEntrant && !hasLastGame;
    element("#entry").hidden = !(status || canEnter || isEntrant || offers.length > 0);
    showHowToEnter(app, tournament);
  }
}

/** @param {App} app */
function heldEntries({ memory, entrance }) {
  return memory.heldSeats().map((seat) => ({
    text: `Take back ${seat.plan.name}'s entry`,
    names: [seat.plan.name],
    key: seat.kept.token.slice(0, 4),
    press: () => entrance.takeBack(seat),
  }));
}

/**
 * @param {App} app
 * @param {Tournament} tournament
 */
function showHowToEnter({ server: { sharedOrigin, isReachableByOthers } }, { name }) {
  // Where a line breaks best. A break inside the address would be copied wrong from a wall.
  const parts = [`${sharedOrigin}/`, tournamentPath(name).slice(1)];
  setText(element("#entry-link-label"), isReachableByOthers ? "In a browser" : says.noAddress);
  setText(element("#entry-origin"), parts[0]);
  setText(element("#entry-query"), parts[1]);
  setText(element("#entry-command"), commandToEnter(sharedOrigin, name));
}
