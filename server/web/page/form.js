// From the fields to a plan. What makes a good name is the server's to say.

import { fitsInALine, isClock, isRoomName, oneLine } from "./protocol.js";
import { says } from "./wording.js";

/** @import { Form, Plan, Problem, State } from "./state.js" */

/**
 * @param {State} state
 * @returns {Plan}
 */
export function planFromForm({ form, hotseat }) {
  const clock = oneLine(form.clock);
  const name = oneLine(hotseat ? form.playerO : form.name);
  if (hotseat) return { kind: "hotseat", name, secondName: oneLine(form.playerX), clock };
  if (form.opponent === "person") return { kind: "person", name, room: oneLine(form.room), clock };
  return { kind: "computer", name, level: form.opponent, clock };
}

/** @param {Plan} plan */
export function lacksAName(plan) {
  return !plan.name || (plan.kind === "hotseat" && !plan.secondName);
}

/**
 * @param {Plan} plan
 * @returns {keyof Form}
 */
export function nameField(plan) {
  return plan.kind === "hotseat" ? "playerO" : "name";
}

/**
 * @param {Plan} plan
 * @returns {Problem | null}
 */
export function findProblem(plan) {
  if (!plan.name) return { field: nameField(plan), text: says.nameMissing };
  if (!fitsInALine(plan.name)) return { field: nameField(plan), text: says.tooLong };
  if (plan.kind === "hotseat" && !fitsInALine(plan.secondName)) {
    return { field: "playerX", text: says.tooLong };
  }
  return findProblemInOptions(plan);
}

/**
 * @param {Plan} plan
 * @returns {Problem | null}
 */
export function findProblemInOptions(plan) {
  if (plan.kind === "person" && plan.room && !isRoomName(plan.room)) {
    return { field: "room", text: says.badRoom };
  }
  if (plan.clock && !isClock(plan.clock)) return { field: "clock", text: says.badClock };
  return null;
}
