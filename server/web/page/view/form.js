// The form before a game, and the other ways in that are open now.

import { strongestOn } from "../protocol/levels.js";
import { namesIn } from "../session/room.js";
import { boardText } from "../wording/boards.js";
import { levelText } from "../wording/levels.js";
import { element, find, onSubmit, setText } from "./dom.js";
import { showOffers } from "./offers.js";

/** @import { App } from "../app/app.js" */
/** @import { Offer } from "./offers.js" */

export class FormView {
  #options = find("#options", HTMLDetailsElement);
  #screen = "";

  /** @param {App} app */
  constructor(app) {
    document.body.dataset.mode = app.form.hotseat ? "hotseat" : "network";
    element(app.form.hotseat ? "#to-hotseat" : "#to-network").setAttribute("aria-current", "page");
    onSubmit("#start", () => app.act(() => app.play()));
  }

  /** @param {App} app */
  show(app) {
    const { screen } = app;
    const { fields } = app.form;
    const { chosen } = app.entrance;
    const isStart = screen === "start";
    element("#modes").hidden = element("#play").hidden = element("#to-history").hidden = !isStart;
    element("#start").hidden = !isStart && (!app.form.hotseat || app.isPlaying);
    setText(element("#play"), !chosen ? "Play!" : chosen.kind === "join" ? "Join" : "Watch");
    showOffers(app, element("#offers"), isStart ? offersIn(app) : []);

    // Whatever Play! will ask for is in sight.
    const hasOptions = Boolean(fields.room || fields.clock || fields.opponent !== "person");
    if (screen !== this.#screen) this.#options.open = isStart && hasOptions;
    this.#screen = screen;
    this.#options.hidden = element("#boards").hidden = chosen !== null;
    element("#size").hidden = chosen !== null || fields.board !== "custom";
    find("#room", HTMLInputElement).disabled = fields.opponent !== "person";
    showLevels(app);
  }
}

/**
 * One option stands for the strongest level, because Safari cannot hide one.
 * @param {App} app
 */
function showLevels({ form: { board, fields } }) {
  const strongest = find("#strongest", HTMLOptionElement);
  strongest.value = strongestOn(board);
  setText(strongest, `Computer: ${strongest.value}`);
  setText(element("#level"), levelText(fields.opponent, board));
}

/**
 * @param {App} app
 * @returns {Offer[]}
 */
function offersIn(app) {
  const { entrance, fullRoom } = app;
  if (entrance.chosen) return [{ text: "Cancel", names: [], press: () => entrance.leave() }];
  const watch = { text: "Watch", names: [], key: fullRoom, press: () => entrance.watch(fullRoom) };
  const { code, board = "" } = entrance.failure?.ending.message?.keys ?? {};
  const accept = {
    text: `Play ${boardText(board)}`,
    names: [],
    press: () => entrance.acceptBoard(board),
  };
  const seats = app.memory
    .heldSeats()
    .filter(({ plan }) => (plan.kind === "hotseat") === app.form.hotseat);
  return [
    ...(fullRoom ? [watch] : []),
    ...(code === "other-board" ? [accept] : []),
    ...seats.map((seat) => ({
      text: `Take back ${seat.plan.name}'s seat in room ${seat.kept.room.name}`,
      names: namesIn(seat.kept.room),
      key: seat.kept.token.slice(0, 4),
      press: () => entrance.takeBack(seat),
    })),
  ];
}
