// Why a command is not worth sending.

import { isYourTurn } from "./room.js";

/** @import { Room } from "./room.js" */
/** @import { Unanswered, Verb } from "./unanswered.js" */

/**
 * @param {Verb} verb
 * @param {Room} room
 * @param {Unanswered} unanswered
 * @returns {string} empty if it is
 */
export function whyNot(verb, room, { MOVE, UNDO }) {
  const { you, game, tournament } = room;
  if (you === "watcher") return "You are watching this game.";
  if (!game) return "There is no opponent yet.";
  if (verb === "AGAIN" && tournament) return "The tournament starts your games.";
  if (verb === "AGAIN") return game.turn ? "The game is still running." : "";
  if (!game.turn) return tournament ? "This game is over." : "Please click play again";
  if (verb === "RESIGN") return "";
  if (verb !== "UNDO" && !isYourTurn(room)) return "It is not your turn.";
  if (MOVE) return "Your move is still on its way.";
  return UNDO ? "Your undo is still on its way." : "";
}
