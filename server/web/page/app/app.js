// All that the page knows, and what the player can do in a room. It reaches the network, the time
// and storage only through the browser that it is given.

import { History } from "../lookup/history.js";
import { Lookup } from "../lookup/lookup.js";
import { Replay } from "../lookup/replay.js";
import { RoomList } from "../lookup/room-list.js";
import { TournamentList } from "../lookup/tournament-list.js";
import { fitsInALine } from "../protocol/commands.js";
import { isOpen } from "../protocol/game.js";
import { hasSeat, isYourTurn, noRoom } from "../session/room.js";
import { boardText } from "../wording/boards.js";
import { says } from "../wording/sentences.js";
import { readDestination, readQuery } from "./address.js";
import { Entrance } from "./entrance.js";
import { Form, findProblemInNames } from "./form.js";
import { Memory } from "./memory.js";
import { Player } from "./player.js";
import { Remarks } from "./remarks.js";
import { Server } from "./server.js";
import { Tournament } from "./tournament.js";

/** @import { Message } from "../protocol/messages.js" */
/** @import { ChatLine } from "../session/chat.js" */
/** @import { World } from "../session/link.js" */
/** @import { Destination } from "./address.js" */
/** @import { Store } from "./memory.js" */

/**
 * @typedef {World & {
 *   origin: string,
 *   query: string,
 *   stores: { tab: Store, browser: Store },
 *   fetchAddresses: () => Promise<string[]>,
 *   serverAnswers: () => Promise<void>,
 * }} Browser
 */

export class App {
  form;
  /** @type {Entrance} */
  entrance;
  player;
  memory;
  remarks;
  server;
  list = new RoomList();
  tournaments = new TournamentList();
  /** @type {History | null} */
  history = null;
  /** @type {Replay | null} The one that the address names, or that of the room's last game. */
  replay = null;
  /** @type {Tournament | null} */
  tournament = null;
  /** @type {{ verb: "resign" | "leave" | "withdraw", game?: number } | null} What waits for a yes. */
  question = null;
  /** @type {string | null} The cell that a second tap will play. */
  aim = null;
  #browser;
  #show;
  #lookup;
  #isHidden = false;
  #isClosed = false;

  /**
   * @param {Browser} browser
   * @param {() => void} show called after each change
   */
  constructor(browser, show) {
    this.#browser = browser;
    this.#show = show;
    this.#lookup = new Lookup(browser);
    this.memory = new Memory(browser.query, browser.stores, browser.now);
    this.remarks = new Remarks(browser, show);
    this.server = new Server(browser, show);
    this.player = new Player(browser, {
      changed: (message) => this.#heard(message),
      refused: (why, said) => this.#refused(why, said),
      doubted: () => (this.remarks.notice = says.inDoubt),
      changedBoard: (board) => (this.remarks.notice = `This room plays ${boardText(board)}.`),
      entered: (plan, isInstead) => this.entrance.entered(plan, isInstead),
      turnedAway: (plan, ending) => (this.tournament ?? this.entrance).turnedAway(plan, ending),
    });

    const { hotseat, options } = readQuery(browser.query);
    const { fields, resume } = this.memory.recall();
    this.form = new Form(hotseat, { ...fields, ...(resume ? {} : options) });
    this.entrance = new Entrance(this);
    this.#goTo(readDestination(browser.query));

    const closedTab = this.memory.seatOfClosedTab(this.form.read("room"));
    if (resume) this.player.resume(resume.plan, resume.kept);
    else if (closedTab) this.entrance.takeBack(closedTab);
    else this.form.problem = this.form.findProblemInTerms();
    this.server.findSharedOrigin();
  }

  get session() {
    return this.player.current?.session ?? null;
  }

  get room() {
    return this.session?.room ?? noRoom();
  }

  /** The replay's board or the room's, or before there is a room, the one that is chosen. */
  get board() {
    return this.screen === "start" ? this.form.board : (this.replay?.game ?? this.room).board;
  }

  /** What stands on the board. */
  get position() {
    return this.replay?.position ?? this.room.game;
  }

  /** Why there is no game to play, unless that is the player's own doing. */
  get ending() {
    const ending = this.entrance.failure?.ending ?? this.session?.ending;
    return ending && ending.cause !== "quit" ? ending : null;
  }

  /** The room that had no seat left, and can be watched instead. */
  get fullRoom() {
    const plan = this.entrance.failure?.plan ?? this.player.current?.plan;
    const isFull = this.ending?.message?.keys.code === "room-full";
    return isFull && plan && "room" in plan ? plan.room : "";
  }

  /**
   * A game stays after its room has gone.
   * @returns {"start" | "waiting" | "game" | "history" | "replay" | "tournament"}
   */
  get screen() {
    if (this.history) return "history";
    if (this.replay) return "replay";
    if (this.tournament?.showsTable) return "tournament";
    if (this.room.game) return "game";
    return this.room.name && !this.#hasEnded() ? "waiting" : "start";
  }

  /** Whether leaving would lose a game. */
  get isPlaying() {
    return hasSeat(this.room) && Boolean(this.room.game?.turn) && !this.#hasEnded();
  }

  /** Whether leaving would withdraw the player from a tournament. */
  get isEntrant() {
    return Boolean(this.session?.tournament) && !this.#hasEnded();
  }

  /** Whether the room is one for undo and hints: no clock, and nobody at another screen. */
  get isForPractice() {
    const { you, clock } = this.room;
    return !clock && (you === "both" || this.player.current?.plan.kind === "computer");
  }

  /** @param {() => void} action anything that the player does */
  act(action) {
    this.remarks.clear();
    action();
    this.#changed();
  }

  play() {
    if (this.screen === "start") this.entrance.submit();
    else if (!this.isPlaying) this.entrance.playOn();
  }

  /** The link is on its way to a friend, so the seat is theirs. */
  invite() {
    this.player.reserveRoom();
    this.form.type("room", this.room.name);
  }

  /** @param {string} cell */
  aimOrMove(cell) {
    if (cell !== this.aim && this.#canPlay(cell)) this.aim = cell;
    else this.move(cell);
  }

  /** @param {string} cell */
  move(cell) {
    this.aim = null;
    if (this.screen === "start") this.#pointToForm();
    else if (!this.replay) this.session?.move(cell);
  }

  hint() {
    this.aim = null;
    this.session?.hint();
  }

  /** @param {"resign" | "leave"} verb */
  giveUp(verb) {
    const { game } = this.room;
    if (verb === "leave" && this.isEntrant)
      this.question = { verb: "withdraw", game: game?.number };
    else if (game && this.isPlaying) this.question = { verb, game: game.number };
    else if (verb === "leave") this.entrance.leave();
  }

  /** @param {boolean} isYes */
  answer(isYes) {
    if (isYes && this.question?.verb === "resign") this.session?.resign();
    else if (isYes && this.question) this.entrance.leave();
    this.question = null;
  }

  say() {
    const text = this.form.read("message");
    this.form.problem = fitsInALine(text) ? null : { field: "message", text: says.tooLong };
    if (!text || this.form.problem) return;
    this.form.type("message", "");
    this.session?.say(text);
  }

  /** @param {ChatLine} line */
  sayAgain({ id, said }) {
    this.form.problem = null;
    this.session?.say(said);
    if (!this.form.problem) this.room.chat = this.room.chat.filter((line) => line.id !== id);
  }

  openReplay() {
    const id = this.room.game?.id;
    if (id) this.replay = new Replay(id, this.#lookup, this.#show);
  }

  closeReplay() {
    this.replay = null;
  }

  refreshList() {
    const { session } = this;
    if (session?.state.name === "waiting") this.list.askOn(session);
    else if (this.screen === "start") this.list.lookUp(this.#lookup).then(this.#show);
  }

  refreshTournaments() {
    this.tournaments.lookUp(this.#lookup).then(this.#show);
  }

  /** @param {boolean} isHidden */
  setHidden(isHidden) {
    this.#isHidden = isHidden;
    this.player.setHidden(isHidden);
    this.#changed();
  }

  /** @param {boolean} isClosed for good, or until the Back button */
  setClosed(isClosed) {
    this.#isClosed = isClosed;
    this.#changed();
  }

  /** @param {Destination} destination */
  #goTo(destination) {
    if (destination.name === "history") {
      this.history = new History(destination.filter, this.#lookup, this.#show);
    } else if (destination.name === "replay") {
      this.replay = new Replay(destination.id, this.#lookup, this.#show);
    } else if (destination.name === "tournament") {
      this.tournament = new Tournament(destination.tournament, this, this.#browser, () =>
        this.#changed(),
      );
    }
  }

  #pointToForm() {
    this.form.problem = findProblemInNames(this.form.toPlan());
    if (!this.form.problem) this.remarks.refuse(says.pressPlay);
  }

  /** @param {string} cell */
  #canPlay(cell) {
    const { room } = this;
    const { MOVE, UNDO } = this.session?.unanswered ?? {};
    const isToMove = this.isPlaying && isYourTurn(room) && !MOVE && !UNDO;
    return isToMove && room.game !== null && isOpen(room.game, cell);
  }

  #hasEnded() {
    return Boolean(this.session?.ending) && !this.player.comeback;
  }

  /** @param {Message} [message] */
  #heard(message) {
    if (message) this.list.hear(message, this.room.name);
    if (message) this.tournament?.live.hear(message);
    if (message?.verb === "STATE") this.remarks.refusal = "";
    if (message?.verb === "CHAT" && !this.room.chat.at(-1)?.said)
      this.remarks.unread = message.text;
    if (message?.verb === "WAITING") this.server.findSharedOrigin();
    const isStillAsked = this.question?.verb === "withdraw" ? this.isEntrant : this.isPlaying;
    if (this.question?.game !== this.room.game?.number || !isStillAsked) this.question = null;
    if (this.replay?.id !== this.room.game?.id) this.closeReplay();
    this.entrance.followFriend(message?.verb === "END" ? this.list.rows : []);
    this.entrance.replaceLostHotSeat();
    this.server.watchAfter(this.ending);
    this.#changed();
  }

  /**
   * @param {string} why
   * @param {string} [said] a message, which goes back to its field
   */
  #refused(why, said) {
    if (said === undefined) return this.remarks.refuse(why);
    this.form.problem = { field: "message", text: why };
    this.form.fields.message ||= said;
  }

  #changed() {
    if (this.aim && !this.#canPlay(this.aim)) this.aim = null;
    this.tournament?.update(this.#isHidden);
    this.memory.remember(this.form.fields, this.player, this.#isClosed);
    this.#show();
  }
}
