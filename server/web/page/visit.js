// A visit's life: getting into a room, getting back after a break, and ending.

import { entryCommand } from "./protocol.js";
import { send } from "./state.js";
import { says } from "./wording.js";

/** @import { Message } from "./protocol.js" */
/** @import { Effect, Plan, State, Visit } from "./state.js" */

/**
 * @param {State} state
 * @param {Plan} plan
 * @returns {Effect[]}
 */
export function beginVisit(state, plan) {
  state.visit = {
    plan,
    phase: "joining",
    token: null,
    grace: 0,
    hasBegun: false,
    lostAt: null,
    unansweredMove: null,
    strayResumes: 0,
  };
  state.failure = "";
  state.problem = null;
  return [{ type: "connect" }];
}

/**
 * @param {State} state
 * @param {string} [failure]
 * @returns {Effect[]}
 */
export function endVisit(state, failure = "") {
  state.visit = null;
  state.failure = failure;
  state.rebuff = "";
  state.news = "";
  return [{ type: "hang-up" }];
}

/**
 * `RESUME` has to be the first line: a full server takes no other.
 * @param {Visit} visit
 */
export function introduce(visit) {
  const { token, plan } = visit;
  if (token) visit.strayResumes += 1; // until it is answered
  return [send(token ? `RESUME ${token}` : `NAME ${plan.name}`)];
}

/**
 * @param {Visit} visit
 * @param {Message} welcome
 */
export function welcomed(visit, { keys }) {
  const resumed = visit.token !== null;
  if (resumed) visit.strayResumes -= 1;
  visit.token = keys.token;
  visit.grace = Number(keys.grace) * 1000;
  return resumed ? [] : [send(entryCommand(visit.plan))];
}

/** @param {Visit} visit */
export function arrive(visit) {
  visit.phase = "present";
  visit.lostAt = null;
}

/**
 * Whoever has no opponent to lose starts afresh, unasked.
 * @param {State} state
 * @param {Visit} visit
 */
export function tokenRefused(state, visit) {
  const { kind } = visit.plan;
  if (visit.hasBegun && (kind === "person" || kind === "computer")) {
    return endVisit(state, says.seatGone);
  }
  if (kind === "hotseat") state.news = says.seatsGone;
  visit.strayResumes -= 1;
  visit.token = null;
  visit.unansweredMove = null;
  return introduce(visit);
}

/**
 * @param {State} state
 * @param {Visit} visit
 * @param {Message} bye
 */
export function dismissed(state, visit, { keys, text }) {
  if (keys.reason === "replaced" && visit.strayResumes > 0) {
    visit.strayResumes -= 1;
    return [];
  }
  // Resuming would take the seat back from the other tab, and so on for ever.
  if (keys.reason === "replaced") return endVisit(state, says.replaced);
  if (keys.reason === "shutdown") return endVisit(state, says.shutdown);
  if (keys.reason === "full" || !visit.token) return endVisit(state, text || says.unreachable);
  return []; // the connection's end follows, and is treated like any other
}

/**
 * @param {State} state
 * @param {Visit} visit
 * @param {number} now
 * @returns {Effect[]}
 */
export function connectionLost(state, visit, now) {
  if (visit.phase === "joining" && !visit.token) return endVisit(state, says.unreachable);
  if (visit.lostAt !== null && now - visit.lostAt >= visit.grace) {
    return endVisit(state, says.gaveUp);
  }
  visit.phase = "returning";
  visit.lostAt ??= now;
  return [{ type: "retry" }];
}
