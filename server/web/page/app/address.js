// The page's address, which can ask for a mode, a room, a board, a clock and the computer.

import { classic } from "../protocol/boards.js";
import { fieldsForBoard } from "./board-fields.js";

/** @import { Room } from "../session/room.js" */

const optionsInLinks = ["room", "clock"];

/** @param {string} query */
export function readQuery(query) {
  const asked = new URLSearchParams(query);
  const options = [...asked].filter(([key]) => optionsInLinks.includes(key));
  const board = asked.get("board");
  const level = asked.get("computer")?.trim().toLowerCase();
  return {
    hotseat: asked.get("mode") === "hotseat",
    options: {
      ...Object.fromEntries(options),
      ...(board ? fieldsForBoard(board) : {}),
      ...(level ? { opponent: level } : {}),
    },
  };
}

/**
 * Has the room's terms as well as its name, since the friend may be the one to open it again.
 * @param {string} origin
 * @param {Room} room
 */
export function invitationLink(origin, { name, board, clock }) {
  const link = new URL("/", origin);
  link.searchParams.set("room", name);
  if (board !== classic) link.searchParams.set("board", board);
  if (clock) link.searchParams.set("clock", clock);
  return link.href;
}

/** @param {string} origin */
export function isOnlyThisComputer(origin) {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(origin).hostname);
}
