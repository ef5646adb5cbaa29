// Shows the two players, with their clocks and the score.

import { ratingsPath } from "../app/address.js";
import { app } from "../browser.js";
import { marks } from "../protocol/messages.js";
import { isUnplayed, isYourTurn, namesIn } from "../session/room.js";
import { levelName } from "../wording/boards.js";
import { changeText } from "../wording/ratings.js";
import { element, setLink, setText } from "./dom.js";

/** @import { Mark } from "../protocol/messages.js" */

const tickTime = 200;

let timer = 0;

export function showSeats() {
  const { game, seats } = app.room;
  const clock = readClock();
  element("#score").hidden = app.screen === "replay" && !app.shown.replay?.game;
  for (const mark of marks) showSeat(mark, game?.turn === mark ? clock : null);
  setText(element("#tally"), tallyText());
  // The text is the same for as long as the clock is low, so it is read out once a turn.
  const isLow = isYourTurn(app.room) && clock?.isLow;
  setText(element("#spoken-clock"), isLow ? "Your time is running out." : "");

  clearTimeout(timer);
  const isCounting = clock || marks.some((mark) => seats[mark]?.heldUntil);
  if (isCounting && isLive()) timer = setTimeout(() => showSeats(), tickTime);
}

/**
 * @param {Mark} mark
 * @param {ReturnType<typeof readClock>} clock
 */
function showSeat(mark, clock) {
  const { game, seats } = app.room;
  const row = element(`#seat-${mark}`);
  const name = seats[mark]?.name ?? app.shown.replay?.game?.names[mark];
  const wasPlayed = !isUnplayed(app.room) && !app.shown.replay?.game?.isUnplayed;
  row.classList.toggle("empty", !name);
  row.classList.toggle("to-move", isLive() && game?.turn === mark);
  row.classList.toggle("winner", wasPlayed && app.shown.end?.winner === mark);
  row.classList.toggle("hurry", clock?.isLow ?? false);
  row.style.setProperty("--time-left", String(clock?.share ?? 0));
  setText(element(".name", row), name ?? "Nobody yet");
  setText(element(".tag", row), tagText(mark));
  setText(element(".clock", row), clock ? `${clock.seconds} s` : "");
  // The room's score lacks a game that ended while the player was away.
  const isScoreKnown = game && wasPlayed && !(game.turn && app.shown.replay);
  setText(element(".wins", row), isScoreKnown ? String(game.score[mark]) : "");
  showRating(row, mark);
}

/**
 * @param {HTMLElement} row
 * @param {Mark} mark
 */
function showRating(row, mark) {
  const rated = app.ratingChanges.of(mark);
  const link = setLink(".rating", ratingsPath(app.shown.board, rated?.name), row);
  const text = rated ? `${rated.rating} ${changeText(rated.change)}` : "";
  link.hidden = !rated;
  link.setAttribute("aria-label", `Rating ${text}`);
  setText(link, text);
}

/** @param {Mark} mark */
function tagText(mark) {
  const { seats, you } = app.room;
  const seat = seats[mark];
  if (mark === you) return "you";
  if (app.levelOf(mark)) return levelName(app.levelOf(mark));
  if (!seat?.heldUntil || !isLive()) return "";
  const seconds = Math.ceil((seat.heldUntil - Date.now()) / 1000);
  return !app.isPaused && app.session?.hasArrived && seconds > 0 ? `away ${seconds} s` : "away";
}

/** At one screen, a default name is whoever sits there today, and has no score of all time. */
function tallyText() {
  const { game, tally, you } = app.room;
  const draws = game?.score.draws;
  const isNameless =
    you === "both" && namesIn(app.room).some((name) => app.form.isDefaultName(name));
  const allTime = tally && !isNameless && `All time ${tally.O}–${tally.X}, ${tally.draws} drawn`;
  return [draws && `${draws} drawn`, allTime].filter(Boolean).join(" · ");
}

/** A clock runs on through a short break. After a long one, nothing is known of it. */
function readClock() {
  const { game, clock } = app.room;
  const left = (game?.moveDueAt ?? 0) - Date.now();
  if (left <= 0 || !isLive() || app.isPaused || app.session?.isCutOff) return null;
  const [seconds, share] = [Math.ceil(left / 1000), left / 1000 / Number(clock)];
  return { seconds, share, isLow: seconds <= 10 && share <= 0.5 };
}

function isLive() {
  const { session } = app;
  return session !== null && !session.ending;
}
