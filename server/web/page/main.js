// Shows the app in the document after each change. Each view hands what the player does to the app.

import { app } from "./browser.js";
import { showBoard } from "./view/board.js";
import { showChat } from "./view/chat.js";
import { element } from "./view/dom.js";
import { showFields, showForm } from "./view/form.js";
import { showRooms, showTournamentList } from "./view/lists.js";
import { showPanel, showQuestion } from "./view/panel.js";
import { showHistory, showReplay } from "./view/past-games.js";
import { showScore } from "./view/score.js";
import { jumpToTop } from "./view/stray-presses.js";
import { showTournament } from "./view/tournament.js";

const fallbackFocus = {
  start: "#status",
  waiting: "#board",
  game: "#board",
  replay: "#board",
  history: "#history-status",
  tournament: "#tournament-status",
};

let shownScene = "";

function show() {
  const { screen, room, isForPractice } = app;
  document.body.dataset.screen = screen;
  document.body.classList.toggle("for-practice", isForPractice);
  const scene = `${screen} ${room.name} ${room.game?.number}`;
  if (scene !== shownScene) [document.documentElement, element("#column")].forEach(jumpToTop);
  shownScene = scene;

  const focusedBefore = document.activeElement;
  showBoard();
  showScore();
  showPanel();
  showForm();
  showChat();
  showRooms();
  showTournamentList();
  showHistory();
  showReplay();
  showTournament();
  showQuestion();
  showFields(); // This is last, since a field takes the focus only once it is shown.

  // When the focused control has gone, the focus goes where a second Enter presses nothing.
  const focused = document.activeElement === document.body ? focusedBefore : document.activeElement;
  if (focused?.getClientRects().length === 0) {
    element(fallbackFocus[screen]).focus({ preventScroll: true });
  }
}

app.onChange = show;
app.setHidden(document.hidden);
// Before a game, the form comes first for the keyboard too.
if (app.screen === "start" && !app.form.problem) {
  element(app.form.hotseat ? "#player-o" : "#name").focus({ preventScroll: true });
}
