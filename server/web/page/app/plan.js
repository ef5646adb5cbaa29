// A plan is what the player asks for. This file turns it into a command.

import { classic, levelOn } from "../protocol/boards.js";
import { command } from "../protocol/messages.js";

/** @import { Listing } from "../protocol/messages.js" */
/** @import { Room } from "../session/room.js" */

/**
 * "join" is for the seat beside someone who is listed as waiting.
 * @typedef {{ name: string, board: string, clock: string, opening?: string } & (
 *   | { kind: "person" | "join" | "watch", room: string }
 *   | { kind: "computer", level: string, from?: string, first?: string }
 *   | { kind: "hotseat", secondName: string, from?: string, first?: string }
 *   | { kind: "enter", tournament: string }
 * )} Plan
 */

/**
 * Asks as the room's opener did, so that the two meet again if both have to ask anew.
 * @param {string} name
 * @param {Listing} listing
 * @returns {Plan}
 */
export function planToJoin(name, { room, isForAnyone, board, clock, opening }) {
  return { kind: "join", name, room: isForAnyone ? "" : room, board, clock, opening };
}

/**
 * @param {string} name
 * @param {string} room
 * @returns {Plan}
 */
export function planToWatch(name, room) {
  return { kind: "watch", name, room, board: classic, clock: "" };
}

/**
 * Gives the plan that leads to the same game again, should its room have to be opened anew.
 * @param {Plan} plan
 * @param {Room} room
 * @returns {Plan}
 */
export function planToReturn(plan, { board, clock, opening, game }) {
  if (plan.kind === "enter") return plan;
  const terms = { board, clock, opening };
  if (plan.kind === "join") return { ...plan, kind: "person", ...terms };
  const hasLeftItsStart = "from" in plan && (opening || game?.laid === 0); // It has another board.
  return { ...plan, ...terms, ...(hasLeftItsStart ? { from: "" } : {}) };
}

/**
 * The classic board goes unnamed, so whoever chose no other is led to any room's own.
 * @param {Plan} plan
 */
export function entryCommand(plan) {
  const { clock, opening } = plan;
  const terms = { board: plan.board === classic ? "" : plan.board, clock, opening };
  const start = "from" in plan ? { from: plan.from, first: plan.first } : {};
  switch (plan.kind) {
    case "person":
    case "join":
      return command("PLAY", { room: plan.room, ...terms });
    case "computer":
      return command("PLAY", { computer: levelOn(plan.board, plan.level), ...terms, ...start });
    case "hotseat":
      return `${command("HOTSEAT", { ...terms, ...start })} :${plan.secondName}`;
    case "watch":
      return command(`WATCH ${plan.room}`, { board: terms.board });
    case "enter":
      return command(`ENTER ${plan.tournament}`, { board: terms.board });
  }
}
