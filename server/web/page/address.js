// The page's address, which can ask for a mode, a room and a clock.

/** @import { Plan } from "./state.js" */

/** @param {string} query */
export function readQuery(query) {
  const asked = new URLSearchParams(query);
  return {
    hotseat: asked.get("mode") === "hotseat",
    room: asked.get("room") ?? "",
    clock: asked.get("clock") ?? "",
  };
}

/**
 * Repeats what the player asked for, and not the name that the server made up for the room.
 * A phone may drop its waiting room while the link is being sent; the two then still meet.
 * @param {string} origin
 * @param {Plan} plan
 */
export function invitationLink(origin, plan) {
  const link = new URL(origin);
  if (plan.kind === "person" && plan.room) link.searchParams.set("room", plan.room);
  if (plan.clock) link.searchParams.set("clock", plan.clock);
  return link.href;
}
