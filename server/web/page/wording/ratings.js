// Words a board's ratings, and one player's.

import { countText, failureText } from "./sentences.js";

/** @import { RatingQuery } from "../lookup/ratings.js" */

/** @param {number} change */
export function changeText(change) {
  return `${change < 0 ? "−" : change > 0 ? "+" : "±"}${Math.abs(change)}`;
}

/** @param {RatingQuery} query */
export function ratingsStatus({ ratings, failure, player }) {
  if (failure?.cause === "bad-argument") return "The link names no board or player that can exist.";
  if (!ratings) return failure ? failureText(failure) : "Fetching the ratings…";
  const { players, total } = ratings;
  if (players.length === 0)
    return `${player ? `${player} has no` : "There is no"} rated game on this board yet.`;
  if (!player) {
    const shown = players.length < total ? `The best ${players.length} of ` : "";
    return `${shown}${countText(total, "player")}.`;
  }
  const [{ rating, rank, games, change }] = players;
  return `Rated ${rating}, in place ${rank}, after ${countText(games, "game")}. The last was worth ${changeText(change)}.`;
}
