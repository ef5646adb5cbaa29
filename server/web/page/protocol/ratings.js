// Reads the answers to `RATINGS` and `RATING`.

import { withVerb } from "./messages.js";

/** @import { Message } from "./messages.js" */

/** @typedef {ReturnType<typeof parseRatings>} Ratings */
/** @typedef {Ratings["players"][number]} Rating */

/** @param {Message[]} messages */
export function parseRatings(messages) {
  const [progress] = withVerb("PROGRESS", messages);
  const points = progress?.keys.ratings.split(",").map((point) => point.split(":").map(Number));
  return {
    players: withVerb("RATING", messages).map(({ keys, text }) => ({
      name: text,
      rank: Number(keys.rank),
      rating: Number(keys.rating),
      games: Number(keys.games),
      change: Number(keys.change), // The player's last rated game did this.
      gameId: keys.id,
    })),
    total: Number(messages.at(-1)?.keys.players ?? 0),
    // Only one player's answer has the rest.
    progress: points?.map(([seconds, rating]) => ({ at: seconds * 1000, rating })) ?? [],
    opponents: withVerb("TALLY", messages).map(({ keys, text }) => ({
      name: text,
      counts: [keys.won, keys.drawn, keys.lost],
    })),
  };
}

export const firstRating = 1500;
