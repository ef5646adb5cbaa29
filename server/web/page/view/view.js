// Shows the app in the document. Each part hands what the player does there to the app.

import { BoardView } from "./board/board.js";
import { ChatView } from "./chat.js";
import { element } from "./dom.js";
import { FieldsView } from "./fields.js";
import { FormView } from "./form.js";
import { PanelView } from "./panel.js";
import { HistoryView } from "./past/history.js";
import { ReplayView } from "./past/replay.js";
import { QuestionView } from "./question.js";
import { RoomsView } from "./rooms.js";
import { ScoreView } from "./score.js";
import { ignoreStrayPresses, jumpToTop } from "./stray-presses.js";
import { TournamentListView } from "./tournament/list.js";
import { TournamentView } from "./tournament/tournament.js";

/** @import { App } from "../app/app.js" */

const restingPlaces = {
  start: "#status",
  waiting: "#board",
  game: "#board",
  replay: "#board",
  history: "#history-status",
  tournament: "#tournament-status",
};

export class View {
  #app;
  #parts;
  #scene = "";

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#parts = [
      new BoardView(app),
      new ScoreView(),
      new PanelView(app),
      new FormView(app),
      new ChatView(app),
      new RoomsView(app),
      new TournamentListView(app),
      new HistoryView(app),
      new ReplayView(app),
      new TournamentView(app),
      new QuestionView(app),
      new FieldsView(app), // last: a field takes the focus only once it is shown
    ];
    ignoreStrayPresses();
  }

  /** Before a game, the form comes first for the keyboard too. */
  focusForm() {
    const { hotseat, problem } = this.#app.form;
    if (!problem && this.#app.screen === "start")
      element(hotseat ? "#player-o" : "#name").focus({ preventScroll: true });
  }

  show() {
    const { screen, room, isForPractice } = this.#app;
    document.body.dataset.screen = screen;
    document.body.classList.toggle("for-practice", isForPractice);
    this.#scrollToTopAt(`${screen} ${room.name} ${room.game?.number}`);

    const focused = document.activeElement;
    for (const part of this.#parts) part.show(this.#app);
    this.#rescueFocus(focused);
  }

  /** @param {string} scene */
  #scrollToTopAt(scene) {
    if (scene === this.#scene) return;
    this.#scene = scene;
    jumpToTop(document.documentElement);
    jumpToTop(element("#column"));
  }

  /**
   * When the focused control has gone, the focus goes where a second Enter presses nothing.
   * @param {Element | null} before
   */
  #rescueFocus(before) {
    const focused = document.activeElement === document.body ? before : document.activeElement;
    if (!focused || focused.getClientRects().length > 0) return;
    element(restingPlaces[this.#app.screen]).focus({ preventScroll: true });
  }
}
