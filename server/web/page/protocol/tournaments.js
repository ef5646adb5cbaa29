// Reads `TOURNAMENT` and `STANDING`.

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
    games: Number(keys.games), // Each pair plays so many.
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
    (other, row) => other !== own && !other.isWithdrawn && own.results[row].games < games,
  );
}

/**
 * Finds the figures that put an entrant ahead of the next one with the same points. The ranks are
 * the server's, so figures that do not bear them out are not given.
 * @param {Table} table
 * @param {Standing} ahead
 * @returns {{ by: "direct" | "opponents", scores: number[] } | null}
 */
export function findTieBreak({ standings }, ahead) {
  let tied = standings.filter(({ points, isAnnulled }) => points === ahead.points && !isAnnulled);
  const behind = tied.find(({ rank }) => rank > ahead.rank);
  if (!behind || ahead.results.length === 0) return null;

  /** @type {(standing: Standing, weight: (opponent: Standing) => number) => number} */
  const score = ({ results }, weight) =>
    results.reduce((sum, { points }, row) => sum + points * weight(standings[row]), 0);
  for (let count = Infinity; tied.length < count;) {
    const among = new Set(tied);
    const direct = (/** @type {Standing} */ one) => score(one, (other) => Number(among.has(other)));
    const scores = [ahead, behind].map(direct);
    if (scores[0] > scores[1]) return { by: "direct", scores };
    count = tied.length;
    tied = tied.filter((standing) => direct(standing) === scores[0]);
  }
  const scores = [ahead, behind].map((standing) => score(standing, ({ points }) => points));
  return scores[0] > scores[1] ? { by: "opponents", scores } : null;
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
    // Only CROSSTABLE gives the rest. It has a result against each row of the table.
    entrant: keys.entrant ?? "",
    isAway: keys.status === "away",
    due: Number(keys.due),
    room: keys.room ?? "",
    results: results.map(([points, games]) => ({ points, games })),
  };
}
