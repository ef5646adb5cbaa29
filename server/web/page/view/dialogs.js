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
import { Grid } from "./grid.js";
import { pictureOf } from "./pictures.js";

const question = find("#question", HTMLDialogElement);
onPress("#yes", () => app.answer(true));
onPress("#no", () => app.answer(false));
question.oncancel = () => app.act(() => app.answer(false));

const boards = find("#board-dialog", HTMLDialogElement);
const keepBoard = () => (app.isChoosingBoard = false);
onSubmit("#offer-board", () => app.offerBoard());
onPress("#keep-board", keepBoard);
boards.oncancel = () => app.act(keepBoard);

export function showDialogs() {
  if (app.question) {
    setTextWithNames(element("#question-text"), questionText(app), namesIn(app.room));
    setText(element("#yes"), `Yes, ${app.question.verb}`);
  }
  setOpen(question, app.question !== null);

  // The first screen lends its choice of a board.
  placeIn(app.isChoosingBoard ? "#dialog-boards" : "#start-boards", element("#board-choice"));
  setText(element("#send-offer"), app.hasOpponent ? "Offer" : "Play");
  setOpen(boards, app.isChoosingBoard);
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
onPress("#rules-of-game", () => openRules(app.board));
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
