// Reads and writes the page's address. It can ask for a mode, a room, a board, a clock and the
// computer, or lead to past games, a replay, a tournament or the list of tournaments.

import { classic } from "../protocol/boards.js";
import { oneLine } from "../protocol/messages.js";
import { fieldsForBoard, fieldsForLevel } from "./form.js";

/** @import { Filter } from "../lookup/past-games.js" */
/** @import { Fields } from "./form.js" */

/**
 * @typedef {{ name: "play" | "tournaments" }
 *   | { name: "history", filter: Filter }
 *   | { name: "replay", id: string }
 *   | { name: "tournament", tournament: string }} Destination
 */

const optionsInLinks = ["room", "clock"];

/**
 * @param {string} query
 * @returns {Partial<Fields>}
 */
export function readQuery(query) {
  const asked = new URLSearchParams(query);
  const options = [...asked].filter(([key]) => optionsInLinks.includes(key));
  const board = asked.get("board");
  const level = asked.get("computer")?.trim().toLowerCase();
  return {
    ...Object.fromEntries(options),
    ...(board ? fieldsForBoard(board) : {}),
    ...(asked.get("room") ? { way: "person" } : {}),
    ...(level ? fieldsForLevel(level) : {}),
    ...(asked.get("mode") === "hotseat" ? { way: "hotseat" } : {}),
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
  if (tournament) return { name: "tournament", tournament };
  return { name: asked.has("tournament") ? "tournaments" : "play" };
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
 * Gives the command with which a terminal joins.
 * @param {string} origin
 * @param {string} port of the game
 * @param {Record<string, string>} options of which the empty ones are left out
 */
export function joinCommand(origin, port, options) {
  const words = Object.entries(options)
    .filter(([key, value]) => value && (key !== "board" || value !== classic))
    .map(([key, value]) => `--${key}${value.startsWith("-") ? "=" : " "}${value}`);
  return ["tictactoe", `${new URL(origin).hostname}:${port}`, ...words].join(" ");
}

/**
 * The link has the room's terms as well as its name, since the friend may be the one to open it again.
 * @param {string} origin
 * @param {{ room: string, board: string, clock: string }} terms
 */
export function invitationLink(origin, { room, board, clock }) {
  const link = new URL("/", origin);
  link.searchParams.set("room", room);
  if (board !== classic) link.searchParams.set("board", board);
  if (clock) link.searchParams.set("clock", clock);
  return link.href;
}

/** @param {string} origin */
export function isOnlyThisComputer(origin) {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(origin).hostname);
}
