// Holds the game on the screen, which is the room's or a replay, and the move that the player has
// stepped to in it.

import { Replay, findRecord } from "../lookup/past-games.js";
import { isNumber, positionAfter } from "../protocol/game.js";
import { hasSeat } from "../session/room.js";

/** @import { Review } from "../lookup/review.js" */
/** @import { App } from "./app.js" */

export class ShownGame {
  /** @type {Replay | null} The one that the address names, or a game not seen whole. */
  replay = null;
  /** @type {number | null} How many moves are shown, if not all. */
  step = null;
  #lastGame = "";
  #lastMoves = 0;
  #soughtGame = "";
  /** @type {[Replay | null, Review | null, number | null]} What a game from a review covers. */
  #covered = [null, null, null];
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** The replay's board, or the room's. */
  get board() {
    return (this.replay?.game ?? this.#app.room).board;
  }

  get names() {
    const { seats } = this.#app.room;
    return this.replay?.game?.names ?? { O: seats.O?.name ?? "", X: seats.X?.name ?? "" };
  }

  /** The game's last position. */
  get end() {
    return this.replay?.game?.positions.at(-1) ?? this.#app.room.game;
  }

  get steps() {
    return this.replay?.game?.positions ?? this.#app.room.steps;
  }

  /** The position of the game that the player has stepped to. */
  get played() {
    const { end, step } = this;
    return end && step !== null ? positionAfter(end, this.steps, step) : end;
  }

  /** What stands on the board. */
  get position() {
    const line = this.#app.reviewer.review?.line;
    return line ? line.positions[line.index] : this.played;
  }

  /** How many moves were laid before the players began. */
  get laid() {
    return (this.replay?.game ?? this.#app.room.game)?.laid ?? 0;
  }

  /** The game has one once it is recorded. */
  get id() {
    return this.#app.room.game?.id ?? this.replay?.game?.id ?? "";
  }

  /** @param {{ id: string, isReview: boolean, step: number | null }} address */
  openReplay({ id, isReview, step }) {
    const { lookup, reviewer } = this.#app;
    this.replay = new Replay(id, lookup, () => {
      if (step !== null && this.#app.screen === "replay") this.showStep(step);
      this.#app.update();
    });
    if (isReview && isNumber(id)) reviewer.open(id, step !== null);
    this.#covered = [this.replay, reviewer.review, null];
  }

  /** @param {number} moves which may lie beyond either end of the game */
  showStep(moves) {
    const step = Math.max(moves, this.steps[0]?.moves ?? 0);
    this.step = step < (this.end?.moves ?? 0) ? step : null;
    this.#app.reviewer.leaveLine();
  }

  /** @param {number} moves forward or back, in the game or in the forced win that is shown */
  stepBy(moves) {
    const line = this.#app.reviewer.review?.line;
    if (!line) this.showStep((this.played?.moves ?? 0) + moves);
    else if (line.index + moves < 0) this.#app.reviewer.leaveLine();
    else line.index = Math.min(line.index + moves, line.positions.length - 1);
  }

  /** This is called after each change. */
  update() {
    if (this.#app.screen === "replay") this.#keepReplay();
    else this.#followGame();
  }

  /**
   * Each move brings a player back to the present, but only a new game does so for a watcher. What the
   * page has missed of a game is fetched once the game is recorded.
   */
  #followGame() {
    const { room, session, ending, reviewer, notices } = this.#app;
    const { name, game } = room;
    const key = `${name} ${game?.number} ${session?.token}`;
    const moves = game?.moves ?? 0;
    if (key !== this.#lastGame) this.replay = reviewer.review = this.step = notices.unread = null;
    if (moves !== this.#lastMoves && hasSeat(room)) this.step = null;
    // An undo may have shortened the game.
    if (this.step !== null && game?.turn) this.showStep(this.step);
    [this.#lastGame, this.#lastMoves] = [key, moves];

    const hasMissedMoves = Boolean(game?.id) && room.steps[0]?.moves !== 0;
    const hasMissedEnd = Boolean(game?.turn) && ending?.cause === "seat-gone";
    if ((hasMissedMoves || hasMissedEnd) && key !== this.#soughtGame) this.#fetchRecord(key);
  }

  /** A replay and its review come back when the game that was begun from them is left. */
  #keepReplay() {
    if (this.#lastGame) [this.replay, this.#app.reviewer.review, this.step] = this.#covered;
    this.#covered = [this.replay, this.#app.reviewer.review, this.step];
    this.#lastGame = "";
  }

  /** @param {string} key of the game */
  async #fetchRecord(key) {
    this.#soughtGame = key;
    const { room, lookup, show } = this.#app;
    const id = room.game?.id ?? (await findRecord(room, lookup));
    if (id && key === this.#lastGame) this.replay = new Replay(id, lookup, show);
  }
}
