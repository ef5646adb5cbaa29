// Reads and writes the page's address. It can ask for a mode, a room, a board, a clock and the
// computer, or lead to past games, a replay or a tournament.

import { classic } from "../protocol/boards.js";
import { oneLine } from "../protocol/messages.js";
import { fieldsForBoard } from "./form.js";

/** @import { Filter } from "../lookup/past-games.js" */
/** @import { Room } from "../session/room.js" */

/**
 * @typedef {{ name: "play" }
 *   | { name: "history", filter: Filter }
 *   | { name: "replay", id: string }
 *   | { name: "tournament", tournament: string }} Destination
 */

const optionsInLinks = ["room", "clock"];
const usualWebPort = "7134";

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
 * @param {string} query
 * @returns {Destination}
 */
export function readDestination(query) {
  const asked = new URLSearchParams(query);
  const read = (/** @type {string} */ key) => oneLine(asked.get(key) ?? "");
  const tournament = read("tournament").toLowerCase();
  const filter = { name: read("history"), tournament, against: read("against") };
  if (asked.has("game")) return { name: "replay", id: read("game") };
  if (asked.has("history")) return { name: "history", filter };
  return asked.has("tournament") ? { name: "tournament", tournament } : { name: "play" };
}

/** @param {Partial<Filter>} filter */
export function historyPath({ name = "", ...keys }) {
  const given = Object.entries(keys).filter(([, value]) => value);
  return `/?${new URLSearchParams([["history", name], ...given])}`;
}

/** @param {string} id */
export function replayPath(id) {
  return `/?game=${id}`;
}

/** @param {string} tournament */
export function tournamentPath(tournament) {
  return `/?${new URLSearchParams({ tournament })}`;
}

/**
 * @param {"games" | "standings"} file
 * @param {string} tournament or empty
 */
export function csvPath(file, tournament) {
  return tournament ? `/${file}.csv?${new URLSearchParams({ tournament })}` : `/${file}.csv`;
}

/**
 * The page is not told the game's port, so it gives an address only where that is the usual one.
 * @param {string} origin
 * @param {string} tournament
 */
export function commandToEnter(origin, tournament) {
  const { hostname, port } = new URL(origin);
  const enter = tournament.startsWith("-") ? "--enter=" : "--enter ";
  return `tictactoe ${port === usualWebPort ? hostname : "ADDRESS"} ${enter}${tournament}`;
}

/**
 * The link has the room's terms as well as its name, since the friend may be the one to open it again.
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
