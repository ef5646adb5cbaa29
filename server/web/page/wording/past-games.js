// How a past game ended, and what a replay and a list of games say.

import { lastMover } from "../protocol/game.js";
import { failureText } from "./sentences.js";

/** @import { History } from "../lookup/history.js" */
/** @import { Replay } from "../lookup/replay.js" */
/** @import { Mark } from "../protocol/messages.js" */
/** @import { PastGame } from "../protocol/past-games.js" */

/** @typedef {Record<Mark, string>} Names */

const waysToWin = new Map([
  ["resign", " by resignation"],
  ["forfeit", " by forfeit"],
  ["timeout", " on time"],
]);

const refusedLines = new Map([
  ["taken", "tried a cell that was taken"],
  ["wrong-small", "tried a cell in the wrong small board"],
  ["bad-cell", "named a cell that does not exist"],
  ["stale", "sent a move for another position"],
  ["unknown-command", "sent a command that does not exist"],
  ["bad-argument", "sent a command of the wrong form"],
]);

/**
 * A list has no `PLAYER` lines. Where its text does not part into two names, the marks stand in.
 * @param {PastGame} game
 * @returns {Names}
 */
export function namesInText({ text }) {
  const [O, X] = text.split(" vs ");
  return X && text.lastIndexOf(" vs ") === O.length ? { O, X } : { O: "O", X: "X" };
}

/**
 * @param {PastGame} game
 * @param {Names} names
 */
export function resultText({ winner, by }, names) {
  if (winner) return `${names[winner]} won${waysToWin.get(by) ?? ""}.`;
  return by === "forfeit" ? "Both had withdrawn." : "A draw.";
}

/**
 * The code is given too, because it is what a bot's author will find in the bot's log.
 * @param {PastGame} game
 * @param {Names} names
 */
export function causeText({ winner, cause }, names) {
  if (!cause) return "";
  const loser = names[winner === "O" ? "X" : "O"];
  if (cause === "away") return `${loser} had lost the connection.`;
  if (cause === "silent") return `${loser} sent no move.`;
  return `${loser} ${refusedLines.get(cause) ?? "sent a line that was refused"} (error ${cause}).`;
}

/** @param {Replay} replay */
export function replayStatus({ id, game, failure }) {
  if (game) return resultText(game, game.names);
  if (failure?.cause === "no-game") return `This server has no game ${id}.`;
  if (failure?.cause === "bad-argument") return "The link does not name a game by its number.";
  return failure ? failureText(failure) : "Fetching the game…";
}

/** @param {Replay} replay */
export function stepText({ game, position, step }) {
  if (!game || !position) return "";
  const mark = lastMover(position);
  if (mark) return `Move ${step} of ${game.moves}: ${mark} at ${position.last}`;
  return game.moves > 0 ? "Before the first move" : "No move was made";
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
