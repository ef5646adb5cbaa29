// The page's own sentences. The server words the game's status and most refusals.

import { maxClockSeconds } from "../protocol/commands.js";

/** @import { Ending } from "../session/session.js" */

export const says = {
  namesMissing: "Please enter both players' names.",
  nameMissing: "Please type a name first.",
  pressPlay: "Press Play! to start.",
  tooLong: "That is far too long.",
  badRoom: "A room's name is 1 to 24 of a-z, 0-9 and -.",
  badClock: `The clock takes 1 to ${maxClockSeconds} seconds a move.`,
  newRoom: "This is a new room, so the score starts again.",
  seatsGone: "The seats were no longer held, so the score starts again.",
  sendLink: "Send a friend this link",
  noAddress: "No other device can reach this server",
  inDoubt: "Your last message may not have arrived.",
};

/** @param {Ending} ending */
export function endingText({ cause, message }) {
  const { code, reason } = message?.keys ?? {};
  if (reason === "shutdown") return "The server has stopped.";
  if (code === "room-full") return "Both seats in that room are taken.";
  if (code === "no-room") return "There is no such room now.";
  if (message) return message.text;
  switch (cause) {
    case "unreachable":
      return "The server cannot be reached. Is it still running?";
    case "other-version":
      return "The server has changed. Please reload the page.";
    case "seat-gone":
      return "Your seat was no longer held, so that game is over.";
    case "replaced":
      return "This game has moved to another tab.";
    default:
      return "That room has closed.";
  }
}

/** @param {string} clock */
export function clockText(clock) {
  return clock ? `${clock} s a move` : "no clock";
}
