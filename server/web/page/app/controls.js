// Does what the player can do in a room, and asks first before anything is given up.

import { isOpen } from "../protocol/game.js";
import { fitsInALine } from "../protocol/messages.js";
import { isYourTurn, opponentIn, otherOffer } from "../session/room.js";
import { texts } from "../wording/sentences.js";
import { fieldsForBoard, findProblemInBoard } from "./form.js";

/** @import { ChatLine } from "../session/room.js" */
/** @import { App } from "./app.js" */

/**
 * What waits for a yes.
 * @typedef {{ verb: "resign" | "leave", game: number }
 *   | { verb: "withdraw" | "cancel" }
 *   | { verb: "remove", name: string }} Question
 */

export class Controls {
  /** @type {string | null} The cell that a second tap will play. */
  aim = null;
  /** @type {Question | null} */
  question = null;
  /** Whether the player is choosing the board for the next game. */
  isChoosingBoard = false;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** What the opponent wants to play next, if that is not the same again. */
  get offer() {
    const { room, ending } = this.#app;
    return ending ? null : otherOffer(room, opponentIn(room));
  }

  /** @param {string} cell */
  aimOrMove(cell) {
    if (cell !== this.aim && this.#canPlay(cell)) this.aim = cell;
    else this.move(cell);
  }

  /** @param {string} cell */
  move(cell) {
    const { shown, isPlaying, room, session } = this.#app;
    this.aim = null;
    if (isPlaying && shown.step !== null) shown.step = null;
    else if (room.game?.turn) session?.move(cell);
  }

  hint() {
    this.aim = this.#app.shown.step = null;
    this.#app.session?.hint();
  }

  /** @param {"resign" | "leave"} verb */
  giveUp(verb) {
    const { room, player, lobby, isWatchingMeanwhile, isEntrant, isPlaying } = this.#app;
    if (isWatchingMeanwhile) player.stopWatching();
    else if (verb === "leave" && isEntrant) this.question = { verb: "withdraw" };
    else if (room.game && isPlaying) this.question = { verb, game: room.game.number };
    else if (verb === "leave") lobby.leave();
  }

  /** @param {boolean} isYes */
  answer(isYes) {
    const { session, organiser, lobby } = this.#app;
    const question = isYes ? this.question : null;
    this.question = null;
    if (question?.verb === "resign") session?.resign();
    else if (question?.verb === "cancel") organiser.cancel();
    else if (question?.verb === "remove") organiser.remove(question.name);
    else if (question) lobby.leave();
  }

  playAgain() {
    const { session, lobby } = this.#app;
    if (session?.ending) lobby.playOn();
    else session?.playAgain(this.offer?.board);
  }

  chooseBoard() {
    const { form, room } = this.#app;
    Object.assign(form.fields, fieldsForBoard(room.board), { opening: room.opening });
    this.isChoosingBoard = true;
  }

  offerBoard() {
    const { form, room, session } = this.#app;
    form.problem = findProblemInBoard(form.fields);
    if (form.problem) return;
    this.isChoosingBoard = false;
    if (form.board === room.board && form.opening === room.opening) session?.playAgain();
    else session?.playAgain(form.board, form.opening);
  }

  say() {
    const { form, session } = this.#app;
    const text = form.read("message");
    form.problem = fitsInALine(text) ? null : { field: "message", text: texts.tooLong };
    if (!text || form.problem) return;
    form.type("message", "");
    session?.say(text);
  }

  /** @param {ChatLine} line */
  sayAgain({ id, said }) {
    const { form, room, session } = this.#app;
    form.problem = null;
    session?.say(said);
    if (!form.problem) room.chat = room.chat.filter((line) => line.id !== id);
  }

  /** Drops what the last change has overtaken. */
  update() {
    if (this.aim && !this.#canPlay(this.aim)) this.aim = null;
    if (!this.#isStillAsked()) this.question = null;
    if (this.#app.isPlaying || this.#app.ending) this.isChoosingBoard = false;
  }

  /** @param {string} cell */
  #canPlay(cell) {
    const { room, session, shown, isPlaying } = this.#app;
    const { MOVE, UNDO } = session?.unanswered ?? {};
    const isToMove = isPlaying && isYourTurn(room) && shown.step === null && !MOVE && !UNDO;
    return isToMove && room.game !== null && isOpen(room.game, cell);
  }

  #isStillAsked() {
    const { question } = this;
    const { room, isPlaying, isEntrant, organiser } = this.#app;
    if (question && "game" in question) return isPlaying && question.game === room.game?.number;
    return question?.verb === "withdraw" ? isEntrant : organiser.isInCharge;
  }
}
