// Shows the three dialogs: the question before something is given up, the choice of another board,
// and the rules.

import { app } from "../browser.js";
import { namesIn } from "../session/room.js";
import { boardText, rulesOf } from "../wording/boards.js";
import { questionText } from "../wording/status.js";
import {
  element,
  find,
  onPress,
  onSubmit,
  placeIn,
  setText,
  setTextWithNames,
  textElement,
} from "./dom.js";
import { Grid, pictureOf } from "./grid.js";

const { controls } = app;

const question = find("#question", HTMLDialogElement);
onPress("#yes", () => controls.answer(true));
onPress("#no", () => controls.answer(false));
question.oncancel = () => app.act(() => controls.answer(false));

const boards = find("#board-dialog", HTMLDialogElement);
const keepBoard = () => (controls.isChoosingBoard = false);
onSubmit("#offer-board", () => controls.offerBoard());
onPress("#keep-board", keepBoard);
boards.oncancel = () => app.act(keepBoard);

export function showDialogs() {
  if (controls.question) {
    const { verb } = controls.question;
    const names = verb === "remove" ? [controls.question.name] : namesIn(app.room);
    setTextWithNames(element("#question-text"), questionText(app), names);
    setText(element("#yes"), `Yes, ${verb}`);
    setText(element("#no"), verb === "remove" || verb === "cancel" ? "No" : "Keep playing");
  }
  setOpen(question, controls.question !== null);

  // The first screen lends its choice of a board.
  const screen = app.screen === "set-up" ? "#set-up-boards" : "#start-boards";
  placeIn(controls.isChoosingBoard ? "#dialog-boards" : screen, element("#board-choice"));
  setText(element("#send-offer"), app.hasOpponent ? "Offer" : "Play");
  setOpen(boards, controls.isChoosingBoard);
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {boolean} isOpen
 */
function setOpen(dialog, isOpen) {
  if (!isOpen) dialog.close();
  else if (!dialog.open) dialog.showModal();
}

const rules = find("#rules", HTMLDialogElement);
const picture = new Grid(element("#rules-picture"));
onPress("#rules-of-choice", () => openRules(app.form.board));
onPress("#rules-of-game", () => openRules(app.shown.board));
onPress("#close-rules", () => rules.close());

/** @param {string} board */
function openRules(board) {
  setText(element("#rules-heading"), boardText(board));
  element("#rules-list").replaceChildren(...rulesOf(board).map((rule) => textElement("li", rule)));
  const shown = board === "ultimate" ? "The top right board is due." : "O has won.";
  element("#rules-picture").setAttribute("aria-label", shown);
  picture.draw(pictureOf(board));
  rules.showModal();
}
