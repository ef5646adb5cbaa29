// Reads `TOURNAMENT`, `STANDING` and `ESTIMATE`.

import { withVerb } from "./messages.js";

/** @import { Message } from "./messages.js" */

/** @typedef {ReturnType<typeof parseSummary>} Summary */

/** @typedef {ReturnType<typeof parseStanding>} Standing */

/** @typedef {Summary & { standings: Standing[] }} Table */

/** @param {Message} tournament */
export function parseSummary({ keys }) {
  return {
    name: keys.tournament,
    status: keys.status,
    isCancelled: keys.reason === "cancelled",
    isPaused: keys.paused === "yes",
    board: keys.board,
    clock: keys.clock,
    opening: keys.opening ?? "",
    games: Number(keys.games), // Each pair plays so many.
    minutes: Number(keys.minutes ?? 0), // It is 0 without a time limit.
    entrants: Number(keys.entrants),
    played: Number(keys.played),
    total: Number(keys.total),
    // Only an unfinished one has the rest.
    secondsLeft: Number(keys.left ?? 0),
    due: Number(keys.due ?? 0),
    gamesEach: Number(keys.each ?? 0),
    estimatedMinutes: Number(keys.estimate ?? 0),
    organiser: decodeURIComponent(keys.organiser ?? ""),
  };
}

/** @param {Message} estimate */
export function parseEstimate({ keys }) {
  return {
    seconds: Number(keys.seconds), // A typical game takes so long.
    measured: Number(keys.measured), // So many games were measured for that, or none.
    gamesEach: Number(keys.each),
    estimatedMinutes: Number(keys.minutes),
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
    (other, row) => other !== own && other.due > 0 && own.results[row].games < games,
  );
}

/**
 * @param {Table} table
 * @param {Standing | null} own
 */
export function awaitedBy({ standings }, own) {
  return own?.awaits ? standings.find(({ entrant }) => entrant === own.awaits) : undefined;
}

/**
 * @param {Table} table
 * @returns {Standing[]} those who have not been removed
 */
export function slowestFirst({ standings }) {
  return standings.filter(({ isRemoved }) => !isRemoved).sort((a, b) => b.pace - a.pace);
}

/** @param {Message} standing */
function parseStanding({ keys, text }) {
  const results = keys.results?.split(",").map((result) => result.split("/").map(Number)) ?? [];
  return {
    name: text,
    rank: Number(keys.rank),
    points: Number(keys.points),
    won: Number(keys.won),
    drawn: Number(keys.drawn),
    lost: Number(keys.lost),
    unplayed: Number(keys.unplayed), // So many wins were forfeited without a move.
    isWithdrawn: keys.withdrawn === "yes",
    isAnnulled: keys.annulled === "yes",
    isRemoved: keys.removed === "yes",
    // Only CROSSTABLE gives the rest. It has a result against each row of the table.
    entrant: keys.entrant ?? "",
    isAway: keys.status === "away",
    due: Number(keys.due),
    room: keys.room ?? "",
    awaits: keys.awaits ?? "", // It is the number of another entrant.
    pace: Number(keys.pace ?? 0), // A move takes them so many milliseconds, if that is known.
    results: results.map(([points, games]) => ({ points, games })),
  };
}
