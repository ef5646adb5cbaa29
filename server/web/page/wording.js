// What the page says in its own words. The server words the game's status and most refusals.

import { maxClockSeconds } from "./protocol.js";
import { isBetweenGames, isPresent, isWaiting, isYourTurn, marks } from "./state.js";

/** @import { State } from "./state.js" */

export const says = {
  namesMissing: "Please set player all the names.",
  nameMissing: "Please type a name first.",
  pressPlay: "Press Play! to start.",
  playAgain: "Please click play again",
  onlyWatching: "You are watching this game.",
  tooLong: "That is far too long.",
  badRoom: "A room's name is 1 to 24 of a-z, 0-9 and -.",
  badClock: `The clock takes 1 to ${maxClockSeconds} seconds a move.`,
  newRoom: "This is a new room, so the score starts again.",
  seatsGone: "The seats were no longer held, so the score starts again.",
  seatGone: "Your seat was no longer held, so that game is over.",
  roomGone: "That room has closed.",
  replaced: "This game has moved to another tab.",
  shutdown: "The server has stopped.",
  unreachable: "The server cannot be reached. Is it still running?",
  gaveUp: "The connection is lost, and the server cannot be reached.",
};

/** @param {State} state */
export function statusText(state) {
  const { visit, room, hotseat } = state;
  if (visit?.phase === "joining") return "Connecting…";
  if (visit?.phase === "returning") return "Reconnecting…";
  if (state.rebuff) return state.rebuff;
  if (state.failure) return state.failure;
  if (room.game) return room.game.text;
  if (visit) return "Waiting for an opponent…";
  return hotseat ? "Two players, one screen." : "Ready for a game?";
}

/** @param {State} state */
export function noteText(state) {
  if (state.news || !isPresent(state)) return state.news;
  if (isWaiting(state)) return waitingNote(state);

  const { seats, you, name } = state.room;
  for (const mark of marks) {
    const seat = seats[mark];
    if (seat?.heldUntil) return `${seat.name} has lost the connection. The seat is held.`;
    if (seat?.wantsAgain && mark !== you) return `${seat.name} wants to play again.`;
  }
  if (hasAskedAgain(state)) return "Waiting for your opponent to agree.";
  return you === "watcher" ? `Watching room ${name}.` : "";
}

/** @param {State} state */
export function titleText(state) {
  return isYourTurn(state) ? "Your turn! – Tic-tac-toe" : "Tic-tac-toe";
}

/** @param {State} state */
function hasAskedAgain(state) {
  return isBetweenGames(state) && marks.some((mark) => state.room.seats[mark]?.wantsAgain);
}

/** @param {State} state */
function waitingNote({ visit }) {
  const clock = visit?.plan.clock;
  return clock ? `With a clock: ${clock} s a move.` : "";
}
