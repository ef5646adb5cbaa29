// Shows a review: the graph of the chances, what is said of one move, and the ways to go on from it.

import { positionPath } from "../app/address.js";
import { app } from "../browser.js";
import { sizeOf } from "../protocol/boards.js";
import { retryText, reviewStatus, turningText, verdictText } from "../wording/review.js";
import { element, find, onPress, setLink, setPath, setText, setTextWithNames } from "./dom.js";
import { showLevels } from "./fields.js";
import { jumpToTop, moveFocus } from "./stray-presses.js";

/** @import { Review } from "../lookup/review.js" */
/** @import { Judgement } from "../protocol/game.js" */

const { reviewer } = app;
const graph = find("#chances svg", SVGElement);

element("#open-review").onclick = () => {
  app.act(() => (reviewer.review ? reviewer.showTurning() : reviewer.open(app.shown.id)));
  [document.documentElement, element("#side")].forEach(jumpToTop);
  moveFocus(element("#verdict"));
};
onPress("#close-review", () => reviewer.close());
onPress("#to-turning", () => reviewer.showTurning());
onPress("#line", () => (reviewer.review?.line ? reviewer.leaveLine() : reviewer.showLine()));
onPress("#try-again", () => reviewer.tryAgain());
graph.onpointerdown = graph.onpointermove = stepToPointer;

/** @param {PointerEvent} pointer */
function stepToPointer({ clientX, buttons }) {
  const { left, width } = graph.getBoundingClientRect();
  const moves = Math.ceil(((clientX - left) / width) * (app.shown.end?.moves ?? 0));
  if (buttons === 1) app.act(() => app.shown.showStep(moves));
}

export function showReview() {
  const { review, judgement, start } = reviewer;
  const { end, board, names } = app.shown;
  showLevels("#retry-level", board);
  element("#game").classList.toggle("reviewing", Boolean(review && end));
  element("#review").hidden = element("#after-review").hidden = !review;
  if (!review || !end) return;

  setText(element("#verdict"), verdictText(app));
  setText(element("#review-status"), reviewStatus(review, end));
  setText(element("#to-turning"), turningText(review));
  element("#to-turning").hidden = !review.turning;
  drawGraph(review, end.moves);
  element("#line").toggleAttribute("disabled", !judgement?.line);
  setText(element("#line"), review.line ? "Back to the game" : "Show the forced win");

  // A game of one's own would take the place of the tournament's.
  element("#retry").hidden = element("#retry-note").hidden = app.tournament !== null;
  element("#try-again").toggleAttribute("disabled", !start);
  setTextWithNames(element("#retry-note"), retryText(app), Object.values(names));
  setLink("#to-position", start ? positionPath(start) : "").hidden = !start;
  setLink("#sgf", `/game.sgf?id=${review.id}`).hidden = sizeOf(board)?.need !== 5;
}

/**
 * Each move has a bar of its own, since the verdicts come in any order.
 * @param {Review} review
 * @param {number} total
 */
function drawGraph({ judgements }, total) {
  const all = [...judgements.values()];
  const ahead = all.filter(({ chance }) => chance > 50);
  const behind = all.filter(({ chance }) => chance < 50);
  const faulty = all.filter(({ verdict }) => verdict);
  /** @type {(judgement: Judgement) => string} */
  const bar = ({ moves, chance }) => `M${moves - 1} 50V${100 - chance}h1V50z`;
  /** @type {(judgement: Judgement) => string} */
  const top = ({ moves, chance }) => `M${moves - 1} ${100 - chance}h1`;
  /** @type {(judgement: Judgement) => string} */
  const dot = ({ moves, chance }) => `M${moves - 0.5} ${100 - chance}h0.001`;
  graph.setAttribute("viewBox", `0 -8 ${total} 116`);
  setPath("#chances .shown", `M${(app.shown.played?.moves ?? 0) - 1} -8h1v116h-1z`);
  setPath("#chances .for-o", ahead.map(bar).join(""));
  setPath("#chances .for-x", behind.map(bar).join(""));
  setPath("#chances .tops", all.map(top).join(""));
  setPath("#chances .faults", faulty.map(dot).join(""));
}
