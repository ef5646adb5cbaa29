// Reads and writes the page's address. It can ask for a game and its terms, or lead to past games, a
// replay, a review, ratings, a tournament, its set-up or the list of tournaments.

import { classic, hasEvenOpenings, usualName } from "../protocol/boards.js";
import { isNumber } from "../protocol/game.js";
import { oneLine, parseMark } from "../protocol/messages.js";
import { texts } from "../wording/sentences.js";
import { fieldsForBoard, fieldsForLevel } from "./form.js";

/** @import { Filter } from "../lookup/past-games.js" */
/** @import { Fields, Form, Problem } from "./form.js" */

/**
 * @typedef {{ name: "play" | "tournaments" | "set-up" }
 *   | { name: "ratings", board: string, player: string }
 *   | { name: "history", filter: Filter }
 *   | { name: "replay", id: string, isReview: boolean, step: number | null }
 *   | { name: "tournament", tournament: string }} Destination
 */

const optionsInLinks = ["room", "clock", "from"];

/**
 * @param {string} query
 * @returns {Partial<Fields>}
 */
export function readQuery(query) {
  const asked = new URLSearchParams(query);
  const options = [...asked].filter(([key]) => optionsInLinks.includes(key));
  const isEven = wordIn(asked, "opening") === "even";
  const board = asked.get("board") || (isEven ? "gomoku" : "");
  const level = wordIn(asked, "computer");
  const first = parseMark(wordIn(asked, "first").toUpperCase());
  return {
    ...Object.fromEntries(options),
    ...(isEven ? { opening: "even" } : {}),
    ...(first ? { first } : {}),
    ...(first || asked.get("from") ? { way: "computer" } : {}),
    ...(board ? fieldsForBoard(board) : {}),
    ...(asked.get("room") ? { way: "person" } : {}),
    ...(level ? fieldsForLevel(level) : {}),
    ...(asked.get("mode") === "hotseat" ? { way: "hotseat" } : {}),
  };
}

/**
 * Finds what a link asks for and the form has left out.
 * @param {string} query
 * @param {Form} form
 * @returns {Problem | null}
 */
export function findProblemInQuery(query, { board, fields }) {
  const asked = new URLSearchParams(query);
  const openings = ["", "none", ...(hasEvenOpenings(board) ? ["even"] : [])];
  if (!openings.includes(wordIn(asked, "opening")))
    return { field: "board", text: texts.badOpening };
  return wordIn(asked, "first") && !fields.first ? { field: "first", text: texts.badFirst } : null;
}

/**
 * @param {URLSearchParams} asked
 * @param {string} key
 */
function wordIn(asked, key) {
  return asked.get(key)?.trim().toLowerCase() ?? "";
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
  const isReview = asked.has("review");
  if (isReview || asked.has("game")) {
    const step = isNumber(read("move")) ? Number(read("move")) : null;
    return { name: "replay", id: read("review") || read("game"), isReview, step };
  }
  if (asked.has("history")) return { name: "history", filter };
  if (asked.has("ratings")) {
    const board = usualName(read("ratings").toLowerCase()) || classic;
    return { name: "ratings", board, player: read("player") };
  }
  if (asked.has("organise")) return { name: "set-up" };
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

/**
 * @param {string} id
 * @param {number} [move] at which it opens, in place of the move that lost
 */
export function reviewPath(id, move) {
  return `/?review=${id}${move === undefined ? "" : `&move=${move}`}`;
}

/** @param {{ level: string, board: string, from: string, first: string }} start */
export function positionPath({ level, board, from, first }) {
  return `/?computer=${level}&board=${board}&first=${first}${from && `&from=${from}`}`;
}

/**
 * @param {string} board
 * @param {string} [player]
 */
export function ratingsPath(board, player) {
  return `/?${new URLSearchParams({ ratings: board, ...(player ? { player } : {}) })}`;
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
 * @param {{ room: string, board: string, clock: string, opening: string }} terms
 */
export function invitationLink(origin, { room, board, clock, opening }) {
  const link = new URL("/", origin);
  link.searchParams.set("room", room);
  if (board !== classic) link.searchParams.set("board", board);
  if (clock) link.searchParams.set("clock", clock);
  if (opening) link.searchParams.set("opening", opening);
  return link.href;
}

/** @param {string} origin */
export function isOnlyThisComputer(origin) {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(origin).hostname);
}
