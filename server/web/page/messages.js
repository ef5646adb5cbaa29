// What each line from the server does to the state.

import { nameField } from "./form.js";
import { moveCommand, parseGame, parseMark } from "./protocol.js";
import { emptyRoom, isPresent, send } from "./state.js";
import { arrive, dismissed, endVisit, introduce, tokenRefused, welcomed } from "./visit.js";
import { says } from "./wording.js";

/** @import { Message } from "./protocol.js" */
/** @import { Effect, Game, Room, State, Visit } from "./state.js" */

const chatLinesKept = 200;

/**
 * @param {State} state
 * @param {Visit} visit
 * @param {Message} message
 * @param {number} now
 * @returns {Effect[]}
 */
export function hear(state, visit, message, now) {
  switch (message.verb) {
    case "HELLO":
      return introduce(visit);
    case "WELCOME":
      return welcomed(visit, message);
    case "ROOM":
      return entered(state, message);
    case "SEAT":
      return seatChanged(state.room, message, now);
    case "WAITING":
      return waiting(state.room, visit);
    case "STATE":
      return gameChanged(state, visit, parseGame(message, now));
    case "OFFER":
      return offered(state.room, message);
    case "CHAT":
      return chatted(state, message);
    case "CLOSED":
      return closed(state, message);
    case "ERROR":
      return refused(state, visit, message);
    case "BYE":
      return dismissed(state, visit, message);
    default:
      return []; // the protocol grows by verbs that older clients pass over
  }
}

/**
 * @param {State} state
 * @param {Message} room
 */
function entered(state, { keys }) {
  const isBack = state.visit?.phase === "returning" && state.room.name === keys.room;
  state.room = { ...(isBack ? state.room : emptyRoom()), name: keys.room, you: keys.you };
  return [];
}

/**
 * @param {Room} room
 * @param {Message} seat
 * @param {number} now
 */
function seatChanged({ seats }, { keys, text }, now) {
  const mark = parseMark(keys.mark);
  if (!mark) return [];
  seats[mark] = {
    name: text,
    heldUntil: keys.status === "away" ? now + Number(keys.grace ?? 0) * 1000 : null,
    wantsAgain: seats[mark]?.wantsAgain ?? false,
  };
  return [];
}

/**
 * @param {Room} room
 * @param {Visit} visit
 */
function waiting(room, visit) {
  arrive(visit);
  room.game = null;
  delete room.seats.X;
  return [];
}

/**
 * @param {State} state
 * @param {Visit} visit
 * @param {Game} game
 */
function gameChanged(state, visit, game) {
  if (isPresent(state)) state.news = ""; // news of how the player got here is yet to be read
  arrive(visit);
  visit.hasBegun = true;
  state.room.game = game;
  state.rebuff = "";
  for (const seat of Object.values(state.room.seats)) seat.wantsAgain = false;
  return repeatUnansweredMove(visit, game);
}

/**
 * Only a resumed seat is told the same position twice. The move then never arrived.
 * @param {Visit} visit
 * @param {Game} game
 */
function repeatUnansweredMove(visit, game) {
  const move = visit.unansweredMove;
  if (game.turn && move?.game === game.number && move.moves === game.moves) {
    return [send(moveCommand(move))];
  }
  visit.unansweredMove = null;
  return [];
}

/**
 * @param {Room} room
 * @param {Message} offer
 */
function offered({ seats }, { keys }) {
  const mark = parseMark(keys.mark);
  const seat = mark && seats[mark];
  if (seat) seat.wantsAgain = true;
  return [];
}

/**
 * @param {State} state
 * @param {Message} chat
 */
function chatted(state, { keys, text }) {
  const line = { id: ++state.chatLinesHeard, from: keys.from, text };
  state.room.chat = [...state.room.chat, line].slice(-chatLinesKept);
  return [];
}

/**
 * @param {State} state
 * @param {Message} closed
 */
function closed(state, { text }) {
  const effects = endVisit(state);
  state.news = text;
  return effects;
}

/**
 * @param {State} state
 * @param {Visit} visit
 * @param {Message} error
 */
function refused(state, visit, error) {
  const { keys, text } = error;
  if (keys.code === "bad-token") return tokenRefused(state, visit);
  if (!isPresent(state)) return turnedAway(state, visit, error);

  if (keys.verb === "MOVE") visit.unansweredMove = null;
  if (keys.verb === "SAY") {
    state.problem = { field: "message", text };
    state.form.message ||= state.lastSaid;
  } else if (keys.code !== "game-over" && keys.code !== "game-running") {
    // Those two mean that a press crossed a STATE on its way, and the status says all.
    state.rebuff = text;
  }
  return [];
}

/**
 * @param {State} state
 * @param {Visit} visit
 * @param {Message} error
 */
function turnedAway(state, { plan }, { keys, text }) {
  if (keys.code === "bad-name") {
    state.problem = { field: keys.verb === "HOTSEAT" ? "playerX" : nameField(plan), text };
    return endVisit(state);
  }
  return endVisit(state, keys.code === "no-room" ? says.roomGone : text);
}
