// What `TOURNAMENT` and `STANDING` say.

import { withVerb } from "./messages.js";

/** @import { Message } from "./messages.js" */

/**
 * @typedef {object} Summary
 * @property {string} name
 * @property {string} status "open", "running" or "finished"
 * @property {boolean} isCancelled
 * @property {string} board
 * @property {string} clock
 * @property {number} games for each pair
 * @property {number} entrants
 * @property {number} played
 * @property {number} total
 */

/**
 * Only `CROSSTABLE` gives the last four.
 * @typedef {object} Standing
 * @property {string} name
 * @property {number} rank
 * @property {number} points
 * @property {number} won
 * @property {number} drawn
 * @property {number} lost
 * @property {string} entrant a number that stays the same
 * @property {string} status "here", "away" or "withdrawn"
 * @property {string} room or empty
 * @property {{ points: number, games: number }[]} results against each row of the table
 */

/** @typedef {Summary & { standings: Standing[] }} Table */

/**
 * @param {Message} tournament
 * @returns {Summary}
 */
export function parseSummary({ keys }) {
  return {
    name: keys.tournament,
    status: keys.status,
    isCancelled: keys.reason === "cancelled",
    board: keys.board,
    clock: keys.clock,
    games: Number(keys.games),
    entrants: Number(keys.entrants),
    played: Number(keys.played),
    total: Number(keys.total),
  };
}

/**
 * @param {Message[]} messages the lines of `CROSSTABLE` or `STANDINGS`
 * @returns {Table}
 */
export function parseTable(messages) {
  const [summary] = withVerb("TOURNAMENT", messages).map(parseSummary);
  return { ...summary, standings: withVerb("STANDING", messages).map(parseStanding) };
}

/**
 * @param {Table} table
 * @returns {{ room: string, names: string[] }[]} in an order that no result changes
 */
export function gamesInProgress({ standings }) {
  const seated = standings.filter(({ room }) => room);
  seated.sort((a, b) => Number(a.entrant) - Number(b.entrant));
  return [...new Set(seated.map(({ room }) => room))].map((room) => ({
    room,
    names: seated.filter((standing) => standing.room === room).map(({ name }) => name),
  }));
}

/**
 * @param {Table} table
 * @param {Standing} own
 */
export function stillToMeet({ standings, games }, own) {
  return standings.filter(
    (other, row) => other !== own && other.status !== "withdrawn" && own.results[row].games < games,
  );
}

/**
 * @param {Message} standing
 * @returns {Standing}
 */
function parseStanding({ keys, text }) {
  const results = keys.results?.split(",").map((result) => result.split("/").map(Number)) ?? [];
  return {
    name: text,
    rank: Number(keys.rank),
    points: Number(keys.points),
    won: Number(keys.won),
    drawn: Number(keys.drawn),
    lost: Number(keys.lost),
    entrant: keys.entrant ?? "",
    status: keys.status ?? "here",
    room: keys.room ?? "",
    results: results.map(([points, games]) => ({ points, games })),
  };
}
