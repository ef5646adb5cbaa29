// Words a review: what one move did, how the game was decided, and what can be tried again.

import { levelOn } from "../protocol/boards.js";
import { lastMover } from "../protocol/game.js";
import { otherMark } from "../protocol/messages.js";
import { endingText, failureText } from "./sentences.js";

/** @import { App } from "../app/app.js" */
/** @import { Review } from "../lookup/review.js" */
/** @import { Judgement, Position } from "../protocol/game.js" */
/** @import { Mark } from "../protocol/messages.js" */

/** @type {Partial<Record<string, string>>} */
export const verdictWords = { loses: "loses", missed: "missed win", mistake: "mistake" };

/** @param {App} app */
export function verdictText({ shown: { played, laid, board }, reviewer: { review, judgement } }) {
  const mover = played && lastMover(played);
  if (!review || !played || !mover) return "No move yet.";
  if (played.line.length > 0) return `${played.last} wins the game for ${mover}.`;
  if (!judgement) return review.isOver ? "" : `${played.last} is being judged…`;
  const { cell, best, verdict } = judgement;
  if (verdict === "loses") return `After ${cell}, ${otherMark(mover)} wins by force. ${best} held.`;
  if (verdict === "missed") return `With ${cell}, ${mover} let a forced win go. ${best} won.`;
  if (verdict === "mistake") {
    return `${cell} was a mistake that left ${mover} ${chanceOf(mover, judgement)}%. ${best} was better.`;
  }
  if (!played.turn && !played.winner) return `${cell} draws the game.`;
  const outlook = outlookText(judgement, mover, board);
  if (played.moves <= laid) return `${cell} was laid. Here ${outlook}.`;
  return `After ${cell}, ${outlook}.${best === cell ? "" : ` The computer prefers ${best}.`}`;
}

/**
 * @param {Judgement} judgement
 * @param {Mark} mover
 * @param {string} board
 */
function outlookText(judgement, mover, board) {
  const chance = chanceOf(mover, judgement);
  if (chance % 100 === 0) return `${chance ? mover : otherMark(mover)} has a forced win`;
  const isExact = levelOn(board, "hard") === "perfect";
  return isExact ? "best play draws" : `${mover}'s chances are ${chance}%`;
}

/**
 * @param {Mark} mark
 * @param {Judgement} judgement
 */
function chanceOf(mark, { chance }) {
  return mark === "O" ? chance : 100 - chance;
}

/**
 * Says how far the review is, unless it has found the move that lost.
 * @param {Review} review
 * @param {Position} end of the game
 */
export function reviewStatus({ failure, isOver, judgements, turning }, { moves, winner }) {
  if (failure) return failureText(failure);
  if (!isOver) return `${judgements.size} of ${moves} moves judged…`;
  if (!winner) return "Nobody lost this game.";
  return turning ? "" : "No single move lost this game.";
}

/** @param {Review} review */
export function turningText({ turning, judgements }) {
  const judgement = judgements.get(turning ?? 0);
  if (!judgement) return "";
  const words = judgement.verdict === "loses" ? "The move that lost" : "The turning point";
  return `${words}: ${turning}.\u00a0${judgement.cell}`;
}

/** @param {App} app */
export function retryText({ reviewer: { retry }, shown: { played, names }, form, lobby, player }) {
  if (player.next) return "Connecting…";
  if (form.problem) return form.problem.text;
  if (lobby.failure) return endingText(lobby.failure.ending);
  if (!retry) return "Step back to a position, and play on from it.";
  const { moves, side } = retry;
  const where = moves === played?.moves ? "from this position" : `before ${played?.last}`;
  const marks = side === "X" ? " The marks are exchanged, so you are O." : "";
  return `You go on for ${names[side]}, ${where}.${marks}`;
}
