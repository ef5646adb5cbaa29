// Shows the two players, the score, and whatever is counting down.

import { app } from "../browser.js";
import { marks } from "../protocol/messages.js";
import { isYourTurn } from "../session/room.js";
import { element, setText } from "./dom.js";

/** @import { Mark } from "../protocol/messages.js" */

const tickTime = 200;

let timer = 0;

export function showScore() {
  const { game, seats, tally } = app.room;
  element("#score").hidden = !game;
  setText(element("#draws"), String(game?.score.draws ?? 0));
  setText(element("#draws-of-all-time"), tally ? `, ${tally.draws} all time` : "");
  for (const mark of marks) showSeat(mark);
  showCountdown();
  sayLowClock();

  clearTimeout(timer);
  const isCounting = marks.some((mark) => seats[mark]?.heldUntil) || game?.moveDueAt;
  if (isCounting && isLive()) timer = setTimeout(() => showScore(), tickTime);
}

/** @param {Mark} mark */
function showSeat(mark) {
  const { game, seats, tally } = app.room;
  const row = element(`#seat-${mark}`);
  const clock = game?.turn === mark ? readClock() : null;
  row.classList.toggle("to-move", isLive() && game?.turn === mark);
  row.classList.toggle("winner", game?.winner === mark);
  row.classList.toggle("hurry", clock?.isLow ?? false);
  row.style.setProperty("--time-left", String(clock?.share ?? 0));
  setText(element(".name", row), seats[mark]?.name ?? "");
  setText(element(".tag", row), tagText(mark));
  setText(element(".all-time", row), tally ? `${tally[mark]}\nall time` : "");
  setText(element(".wins", row), String(game?.score[mark] ?? 0));
}

/** @param {Mark} mark */
function tagText(mark) {
  const { seats, you } = app.room;
  const plan = app.player.current?.plan;
  const heldUntil = seats[mark]?.heldUntil;
  if (mark === you) return "you";
  if (plan?.kind === "computer") return plan.level;
  if (seats[mark]?.level) return seats[mark].level;
  if (!heldUntil || !isLive()) return "";
  const isGraceRunning = !app.isPaused && app.session?.hasArrived;
  return isGraceRunning ? `away\n${secondsUntil(heldUntil)} s` : "away";
}

function showCountdown() {
  const clock = readClock();
  element("#countdown").hidden = !clock;
  element("#countdown").classList.toggle("hurry", clock?.isLow ?? false);
  element("#countdown .mark").dataset.mark = app.room.game?.turn ?? "";
  setText(element("#seconds"), clock ? `${clock.seconds} s` : "");
}

/** The text is the same for as long as the clock is low, so it is read out once a turn. */
function sayLowClock() {
  const isLow = isYourTurn(app.room) && readClock()?.isLow;
  setText(element("#spoken-clock"), isLow ? "Your time is running out." : "");
}

function readClock() {
  const { game, clock } = app.room;
  if (!game?.moveDueAt || !isLive() || app.isPaused) return null;
  const seconds = secondsUntil(game.moveDueAt);
  const share = Math.max(0, game.moveDueAt - Date.now()) / 1000 / Number(clock);
  return { seconds, share, isLow: seconds <= 10 && share <= 0.5 };
}

/** A clock runs on while the connection is broken. */
function isLive() {
  const { session } = app;
  return session !== null && !session.ending;
}

/** @param {number} time */
function secondsUntil(time) {
  return Math.max(0, Math.ceil((time - Date.now()) / 1000));
}
