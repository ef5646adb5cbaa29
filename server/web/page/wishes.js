// What each thing that the player does comes to. Whether it is allowed is the server's to say.

import { findProblem, lacksAName, planFromForm } from "./form.js";
import { fitsInALine, moveCommand, oneLine } from "./protocol.js";
import { canStart, emptyRoom, isPresent, send } from "./state.js";
import { beginVisit, endVisit } from "./visit.js";
import { says } from "./wording.js";

/** @import { Effect, Form, Plan, State } from "./state.js" */

/**
 * @typedef {{ type: "play" | "again" | "resign" | "leave" | "say" }
 *   | { type: "type", field: keyof Form, value: string }
 *   | { type: "enter", kind: "person" | "watch", room: string }
 *   | { type: "move", cell: string }
 * } Wish
 */

/**
 * @param {State} state
 * @param {Wish} wish
 * @returns {Effect[]}
 */
export function grant(state, wish) {
  state.rebuff = "";
  switch (wish.type) {
    case "type":
      return typed(state, wish.field, wish.value);
    case "play":
      return play(state);
    case "enter":
      return enter(state, wish.kind, wish.room);
    case "move":
      return move(state, wish.cell);
    case "again":
      return isPresent(state) ? [send("AGAIN")] : [];
    case "resign":
      return isPresent(state) ? [send("RESIGN")] : [];
    case "say":
      return say(state);
    case "leave":
      state.room = emptyRoom();
      return endVisit(state);
  }
}

/**
 * @param {State} state
 * @param {keyof Form} field
 * @param {string} value
 */
function typed(state, field, value) {
  state.form[field] = value;
  if (state.problem?.field === field || field === "opponent") state.problem = null;
  return [];
}

/** @param {State} state */
function play(state) {
  if (!canStart(state)) return [];
  const plan = planFromForm(state);
  if (state.hotseat && lacksAName(plan)) return rebuff(state, says.namesMissing);
  if (JSON.stringify(plan) === JSON.stringify(state.visit?.plan)) return [send("AGAIN")];
  return start(state, plan);
}

/**
 * @param {State} state
 * @param {"person" | "watch"} kind
 * @param {string} room
 */
function enter(state, kind, room) {
  if (!canStart(state)) return [];
  return start(state, { kind, name: oneLine(state.form.name), room, clock: "" });
}

/**
 * @param {State} state
 * @param {Plan} plan
 */
function start(state, plan) {
  state.problem = findProblem(plan);
  if (state.problem) return [];
  state.news = state.hotseat && state.room.game ? says.newRoom : "";
  return beginVisit(state, plan);
}

/**
 * @param {State} state
 * @param {string} cell
 */
function move(state, cell) {
  const { visit, room } = state;
  if (!visit) return rebuff(state, howToStart(state));
  if (!isPresent(state) || !room.game || visit.unansweredMove) return [];
  if (room.you === "watcher") return rebuff(state, says.onlyWatching);
  if (!room.game.turn) return rebuff(state, says.playAgain);

  visit.unansweredMove = { cell, game: room.game.number, moves: room.game.moves };
  return [send(moveCommand(visit.unansweredMove))];
}

/** @param {State} state */
function howToStart(state) {
  if (!lacksAName(planFromForm(state))) return says.pressPlay;
  return state.hotseat ? says.namesMissing : says.nameMissing;
}

/** @param {State} state */
function say(state) {
  const text = oneLine(state.form.message);
  if (!text || !isPresent(state)) return [];
  state.problem = fitsInALine(text) ? null : { field: "message", text: says.tooLong };
  if (state.problem) return [];
  state.lastSaid = text;
  state.form.message = "";
  return [send(`SAY ${text}`)];
}

/**
 * @param {State} state
 * @param {string} text
 */
function rebuff(state, text) {
  state.rebuff = text;
  return [];
}
