// The page's decisions: a state and an event in, the next state and effects out.
// Nothing imported from here touches the document, a socket or a clock. The handlers behind
// `update` change the state that they are given, which is a copy.

import { readQuery } from "./address.js";
import { findProblemInOptions, planFromForm } from "./form.js";
import { hear } from "./messages.js";
import { parseMessage } from "./protocol.js";
import { emptyRoom } from "./state.js";
import { connectionLost } from "./visit.js";
import { grant } from "./wishes.js";

/** @import { Effect, Saved, State } from "./state.js" */
/** @import { Wish } from "./wishes.js" */

/**
 * @typedef {Wish
 *   | { type: "heard", line: string }
 *   | { type: "lost" }
 *   | { type: "rebuff-read" }
 * } PageEvent
 */

/** @typedef {{ state: State, effects: Effect[] }} Step */

/**
 * @param {string} query of the page's address
 * @param {Saved | null} saved what this tab knew before a reload
 * @returns {Step}
 */
export function load(query, saved) {
  const { hotseat, room, clock } = readQuery(query);
  const blank = { name: "", playerO: "", playerX: "", message: "" };
  const asked = { opponent: "person", room, clock };
  /** @type {State} */
  const state = {
    hotseat,
    form: saved?.visit ? saved.form : { ...blank, ...saved?.form, ...asked },
    problem: null,
    visit: saved?.visit ? { ...saved.visit, phase: "returning" } : null,
    room: emptyRoom(),
    failure: "",
    rebuff: "",
    news: "",
    lastSaid: "",
    chatLinesHeard: 0,
  };
  if (state.visit) return { state, effects: [{ type: "connect" }] };
  state.problem = findProblemInOptions(planFromForm(state));
  return { state, effects: [] };
}

/**
 * @param {State} before
 * @param {PageEvent} event
 * @param {number} now
 * @returns {Step}
 */
export function update(before, event, now) {
  const state = structuredClone(before);
  return { state, effects: apply(state, event, now) };
}

/**
 * @param {State} state
 * @param {PageEvent} event
 * @param {number} now
 * @returns {Effect[]}
 */
function apply(state, event, now) {
  const { visit } = state;
  switch (event.type) {
    case "heard":
      return visit ? hear(state, visit, parseMessage(event.line), now) : [];
    case "lost":
      return visit ? connectionLost(state, visit, now) : [];
    case "rebuff-read":
      state.rebuff = "";
      return [];
    default:
      return grant(state, event);
  }
}
