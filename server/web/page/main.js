// Shows the app in the document after each change. Each view hands what the player does to the app.

import { app } from "./browser.js";
import { showBoard } from "./view/board.js";
import { showChat } from "./view/chat.js";
import { showDialogs } from "./view/dialogs.js";
import { element } from "./view/dom.js";
import { showFields } from "./view/fields.js";
import { restorePlace, showHistory } from "./view/history.js";
import { showRooms, showTournamentLists } from "./view/lists.js";
import { showMoves } from "./view/moves.js";
import { showSetUp } from "./view/organiser.js";
import { showPanel } from "./view/panel.js";
import { showRatings } from "./view/ratings.js";
import { showReview } from "./view/review.js";
import { showSeats } from "./view/seats.js";
import { showStart } from "./view/start.js";
import { jumpToTop, moveFocus } from "./view/stray-presses.js";
import { showTournament } from "./view/tournament.js";
import { alertToTurn } from "./view/turn-alert.js";
import { titleText } from "./wording/status.js";

const fallbackFocus = {
  start: "#start-status",
  waiting: "#status",
  game: '#board [tabindex="0"]',
  replay: "#status",
  history: "#history-status",
  ratings: "#ratings-status",
  "set-up": "#open-tournament",
  tournaments: "#tournaments-status",
  tournament: "#tournament-status",
};

let shownScene = "";

function show() {
  const { screen, room } = app;
  const focusedBefore = document.activeElement;
  const scene = `${screen} ${room.name} ${room.game?.number}`;
  const isNewScene = scene !== shownScene;
  shownScene = scene;
  if (isNewScene) [document.documentElement, element("#side")].forEach(jumpToTop);

  showScreen();
  showStart();
  showBoard();
  showSeats();
  showPanel();
  showReview();
  showMoves();
  showChat();
  showRooms();
  showTournamentLists();
  showHistory();
  showRatings();
  showSetUp();
  showTournament();
  showDialogs();
  showFields(); // This is last, since a field takes the focus only once it is shown.
  alertToTurn();

  // The keyboard must not be left with a control that has gone, nor away from a new game.
  const focused = document.activeElement === document.body ? focusedBefore : document.activeElement;
  const hasGone = focused?.getClientRects().length === 0 || focused?.matches(":disabled");
  const isIdle = isNewScene && app.isPlaying && focused?.matches("#status");
  if (hasGone || isIdle) moveFocus(element(fallbackFocus[screen]));
}

function showScreen() {
  const { screen, session } = app;
  document.title = titleText(app);
  document.body.dataset.screen = screen;
  for (const part of document.querySelectorAll("[data-screens]")) {
    const isCurrent = Boolean(part.getAttribute("data-screens")?.split(" ").includes(screen));
    if (part.matches("nav a")) part.setAttribute("aria-current", String(isCurrent));
    else part.toggleAttribute("hidden", !isCurrent);
  }
  // A player who left this page would be away from their seat.
  const target = session && !session.ending ? "_blank" : "_self";
  for (const link of document.querySelectorAll("header a")) link.setAttribute("target", target);
}

app.onChange = show;
app.setHidden(document.hidden);
restorePlace();
if (app.screen === "start" && !app.form.problem) element("#name").focus({ preventScroll: true });
