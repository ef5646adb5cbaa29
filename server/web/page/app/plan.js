// What the player asks for, and the command that asks for it.

import { command } from "../protocol/commands.js";

/** @import { Listing } from "../protocol/messages.js" */

/**
 * "join" is for the seat beside someone who is listed as waiting.
 * @typedef {{ name: string, clock: string } & (
 *   | { kind: "person" | "join" | "watch", room: string }
 *   | { kind: "computer", level: string }
 *   | { kind: "hotseat", secondName: string }
 * )} Plan
 */

/**
 * Asks as the room's opener did, so that the two meet again if both have to ask anew.
 * @param {string} name
 * @param {Listing} listing
 * @returns {Plan}
 */
export function planToJoin(name, { room, isForAnyone, clock }) {
  return { kind: "join", name, room: isForAnyone ? "" : room, clock };
}

/**
 * @param {string} name
 * @param {string} room
 * @returns {Plan}
 */
export function planToWatch(name, room) {
  return { kind: "watch", name, room, clock: "" };
}

/** @param {Plan} plan */
export function entryCommand(plan) {
  const { clock } = plan;
  switch (plan.kind) {
    case "person":
    case "join":
      return command("PLAY", { room: plan.room, clock });
    case "computer":
      return command("PLAY", { computer: plan.level, clock });
    case "hotseat":
      return `${command("HOTSEAT", { clock })} :${plan.secondName}`;
    case "watch":
      return `WATCH ${plan.room}`;
  }
}
