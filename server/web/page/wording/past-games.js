// Says how a past game ended, and words a replay and a list of games.

import { otherMark } from "../protocol/messages.js";
import { failureText } from "./sentences.js";

/** @import { History, Replay } from "../lookup/past-games.js" */
/** @import { PastGame } from "../protocol/game.js" */

const waysToWin = new Map([
  ["resign", " by resignation"],
  ["timeout", " on time"],
  ["forfeit", " by forfeit"],
]);

const refusedLines = new Map([
  ["taken", "tried a cell that was taken"],
  ["wrong-small", "tried a cell in the wrong small board"],
  ["bad-cell", "named a cell that does not exist"],
  ["stale", "sent a move for another position"],
  ["not-your-turn", "moved out of turn"],
  ["too-long", "was disconnected for a line that was too long"],
  ["unknown-command", "sent a command that does not exist"],
  ["bad-argument", "sent a command of the wrong form"],
]);

/** @param {PastGame} game */
export function resultText({ winner, by, names, isUnplayed }) {
  if (!winner) return by === "forfeit" ? "Both lost by forfeit." : "A draw.";
  if (isUnplayed) return unplayedText(names[otherMark(winner)], by);
  return `${names[winner]} won${waysToWin.get(by) ?? ""}.`;
}

/**
 * It names no winner, because a tournament with a time limit has none for such a game.
 * @param {string | undefined} loser
 * @param {string} by
 */
export function unplayedText(loser, by) {
  return `${loser} ${by === "forfeit" ? "forfeited" : "was away"}, so the game was not played.`;
}

/**
 * The code is given too, because it is what a bot's author will find in the bot's log.
 * @param {PastGame} game
 */
export function causeText({ winner, cause, refused, names, isUnplayed }) {
  if (!winner || !cause || isUnplayed) return "";
  const loser = names[otherMark(winner)];
  if (cause === "away") return `${loser} had lost the connection.`;
  if (cause === "silent") return `${loser} sent no move.`;
  if (cause === "late") return `${loser} moved after the time had run out.`;
  const deed = refusedLines.get(cause) ?? "sent a line that was refused";
  return `${loser} ${deed}${refused && `: ${refused}`} (error ${cause}).`;
}

/** @param {Replay} replay */
export function replayStatus({ id, game, failure }) {
  if (game) return resultText(game);
  if (failure?.cause === "no-game") return `This server has no game ${id}.`;
  if (failure?.cause === "bad-argument") return "The link does not name a game by its number.";
  return failure ? failureText(failure) : "Fetching the game…";
}

/** @param {History} history */
export function historyStatus({ filter, games, failure, isLoading }) {
  if (failure?.cause === "bad-argument") return "The link does not name a list of games.";
  if (failure) return failureText(failure);
  if (isLoading && games.length === 0) return "Fetching the games…";
  const words = [
    games.length > 0 ? "Games" : "There are no games",
    filter.name && `of ${filter.name}`,
    filter.against && "against this opponent",
    filter.tournament && `in tournament ${filter.tournament}`,
  ];
  return words.filter(Boolean).join(" ") + (games.length > 0 ? ", newest first." : ".");
}
