// These are the page's own sentences. The server words the game's status and most refusals.

import { needLimits, sideLimits } from "../protocol/boards.js";
import { maxClockSeconds } from "../protocol/messages.js";
import { boardText } from "./boards.js";

/** @import { Failure } from "../lookup/lookup.js" */
/** @import { Ending } from "../session/session.js" */

export const texts = {
  nameMissing: "Please type a name first.",
  tooLong: "That is far too long.",
  badRoom: "A room's name is 1 to 24 of a-z, 0-9 and -.",
  badTournament: "A tournament's name is 1 to 24 of a-z, 0-9 and -.",
  tournamentExists:
    "A tournament of that name is not over yet. Choose another name. If you opened it, you can also go on with it, or cancel it.",
  badPeople: "A tournament has 2 to 64 players.",
  badGames: "Each pair plays 1 to 100 games.",
  badClock: `The clock takes 1 to ${maxClockSeconds} seconds a move.`,
  badBoard: "The link names a board that does not exist. Choose one, such as Five in a row.",
  badLevel: "The link names a level that does not exist. Choose one.",
  badOpening: "The link names an opening that this board does not have, so it is left out.",
  badFirst: "The link names neither O nor X to begin, so that is left out.",
  badMoves: "Moves are cells, such as h8, i9, j10.",
  movesWithFriend: "A game with a friend cannot begin after these moves. Delete them first.",
  badSide: `A side has ${sideLimits.least} to ${sideLimits.most} cells, such as 7.`,
  badNeed: `${needLimits.least} to ${needLimits.most} in a row can win, and no more than the longer side holds.`,
  ultimateRule: "Your cell picks the small board where the reply must go.",
  sendLink: "Send a friend this link",
  noAddress: "No other device can reach this server",
  entered: "You are in. Keep this page open: your games start by themselves.",
  paused: "Paused after a restart",
  freePoints:
    "Free points are for games that were not played, because the opponent had left or been removed.",
  annulled:
    "Annulled: this entrant left or was removed with under half of their games played, so none of them counts for anybody.",
  tieBreaks:
    "Equal points are ranked by the games among those entrants, and then by the strength of the opponents that each has scored against (Sonneborn-Berger).",
  inDoubt: "Your last message may not have arrived.",
};

/** @param {Ending} ending */
export function endingText({ cause, message }) {
  const { code, reason, board } = message?.keys ?? {};
  if (reason === "shutdown") return "The server has stopped.";
  if (reason === "removed") return "The organiser has removed you from the tournament.";
  if (cause === "tournament-over") return `The tournament ${reason ? "was cancelled" : "is over"}.`;
  if (reason === "opponent-left") return "Your opponent has left.";
  if (reason === "player-left") return "One of the players is gone.";
  if (code === "room-full") return "Both seats in that room are taken.";
  if (code === "other-board") return `That room plays ${boardText(board)}.`;
  if (message && code !== "no-room") return message.text;
  switch (cause) {
    case "unreachable":
      return "The server cannot be reached. Is it still running?";
    case "other-version":
      return "The server has changed. Please reload the page.";
    case "too-old":
      return "This server is too old for this page.";
    case "seat-gone":
      return "Your seat was no longer held, so that game is over.";
    case "replaced":
      return "This game has moved to another tab.";
    default:
      return "That game is no longer there.";
  }
}

/** @param {Failure} failure */
export function failureText({ cause, text }) {
  if (cause === "restarting") return "The server has stopped for now.";
  if (cause === "full") return "The server is full.";
  if (cause === "too-old" || cause === "other-version") return endingText({ cause });
  return text ?? "The server does not answer.";
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function countText(count, noun) {
  return `${count}\u00a0${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} clock */
export function clockText(clock) {
  return clock ? `${clock}\u00a0s a move` : "no clock";
}
