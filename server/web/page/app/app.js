// Holds all that the page knows, and what the player can do in a room. It reaches the network, the
// time and storage only through the browser that it is given.

import { Lookup } from "../lookup/lookup.js";
import { History, Replay } from "../lookup/past-games.js";
import { isOpen } from "../protocol/game.js";
import { fitsInALine } from "../protocol/messages.js";
import { hasSeat, isYourTurn, noRoom } from "../session/room.js";
import { boardText } from "../wording/boards.js";
import { texts } from "../wording/sentences.js";
import { isOnlyThisComputer, readDestination, readQuery } from "./address.js";
import { Form, findProblemInNames } from "./form.js";
import { Lobby } from "./lobby.js";
import { Notices } from "./notices.js";
import { Player } from "./player.js";
import { SavedState } from "./saved-state.js";
import { Tournament } from "./tournament.js";

/** @import { Message } from "../protocol/messages.js" */
/** @import { Environment } from "../session/link.js" */
/** @import { ChatLine } from "../session/room.js" */
/** @import { Ending } from "../session/session.js" */
/** @import { Destination } from "./address.js" */
/** @import { Store } from "./saved-state.js" */

/**
 * @typedef {Environment & {
 *   origin: string,
 *   query: string,
 *   stores: { tab: Store, browser: Store },
 *   fetchAddresses: () => Promise<string[]>,
 * }} Browser
 */

export class App {
  form;
  /** @type {Lobby} */
  lobby;
  player;
  saved;
  notices;
  lookup;
  /** Where others can reach the page, as far as is known. */
  sharedOrigin;
  /** Which of the start page's lists are unfolded. */
  unfolded = { rooms: false, tournaments: false };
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
  /** This is called after each change. */
  onChange = () => {};
  #browser;
  #show = () => this.onChange();
  #lastScreen = "";
  /** @type {Ending | null} The ending after which the server has answered again. */
  #pastOutage = null;
  #isHidden = false;
  #isClosed = false;

  /** @param {Browser} browser */
  constructor(browser) {
    this.#browser = browser;
    this.sharedOrigin = browser.origin;
    this.lookup = new Lookup(browser, (message) => {
      if (message?.verb === "HELLO" && this.#hasServerGone()) this.#pastOutage = this.ending;
      this.#changed();
    });
    this.saved = new SavedState(browser);
    this.notices = new Notices(browser, this.#show);
    this.player = new Player(browser, {
      changed: (message) => this.#received(message),
      refused: (why, said) => this.#refused(why, said),
      unconfirmed: () => (this.notices.notice = texts.inDoubt),
      changedBoard: (board) => (this.notices.notice = `This room plays ${boardText(board)}.`),
      entered: (plan, isInstead) => this.lobby.entered(plan, isInstead),
      rejected: (plan, ending) => (this.tournament ?? this.lobby).rejected(plan, ending),
    });

    const { hotseat, options } = readQuery(browser.query);
    const { fields, resume } = this.saved.recall();
    this.form = new Form(hotseat, { ...fields, ...(resume ? {} : options) });
    this.lobby = new Lobby(this);
    this.#goTo(readDestination(browser.query));

    const closedTab = this.saved.seatOfClosedTab(this.form.read("room"));
    if (resume) this.player.resume(resume.plan, resume.kept);
    else if (closedTab) this.lobby.returnTo(closedTab);
    else this.form.problem = this.form.findProblemInTerms();
    this.#findSharedOrigin();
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
    const ending = this.lobby.failure?.ending ?? this.session?.ending;
    return ending && ending.cause !== "quit" ? ending : null;
  }

  /** The room that had no seat left, and can be watched instead. */
  get fullRoom() {
    const plan = this.lobby.failure?.plan ?? this.player.current?.plan;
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

  /** Whether the tournament waits for its people after a restart. No clock or grace runs then. */
  get isPaused() {
    return this.lookup.isTableCurrent && Boolean(this.lookup.table?.isPaused) && !this.ending;
  }

  get isServerBack() {
    return this.ending !== null && this.ending === this.#pastOutage;
  }

  /** Whether the screen has the list of tournaments. */
  get listsTournaments() {
    const isInSession = this.session !== null && !this.session.ending;
    return this.screen === "start" && !this.form.hotseat && !isInSession;
  }

  /** Whether the room is one for undo and hints: no clock, and nobody at another screen. */
  get isForPractice() {
    const { you, clock } = this.room;
    return !clock && (you === "both" || this.player.current?.plan.kind === "computer");
  }

  /** @param {() => void} action anything that the player does */
  act(action) {
    this.notices.clear();
    action();
    this.#changed();
  }

  play() {
    if (this.screen === "start") this.lobby.submit();
    else if (!this.isPlaying) this.lobby.playOn();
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
    else if (verb === "leave") this.lobby.leave();
  }

  /** @param {boolean} isYes */
  answer(isYes) {
    if (isYes && this.question?.verb === "resign") this.session?.resign();
    else if (isYes && this.question) this.lobby.leave();
    this.question = null;
  }

  say() {
    const text = this.form.read("message");
    this.form.problem = fitsInALine(text) ? null : { field: "message", text: texts.tooLong };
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
    if (id) this.replay = new Replay(id, this.lookup, this.#show);
  }

  closeReplay() {
    this.replay = null;
  }

  /**
   * @param {"rooms" | "tournaments"} list
   * @param {boolean} isUnfolded
   */
  setUnfolded(list, isUnfolded) {
    this.unfolded[list] = isUnfolded;
    if (list === "rooms") this.lookup.rooms.removeClosed();
    this.#changed();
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
      this.history = new History(destination.filter, this.lookup, this.#show);
    } else if (destination.name === "replay") {
      this.replay = new Replay(destination.id, this.lookup, this.#show);
    } else if (destination.name === "tournament") {
      this.tournament = new Tournament(destination.tournament, this, this.#browser, () =>
        this.#changed(),
      );
    }
  }

  #pointToForm() {
    this.form.problem = findProblemInNames(this.form.toPlan());
    if (!this.form.problem) this.notices.refuse(texts.pressPlay);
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
  #received(message) {
    if (message) this.lookup.rooms.receive(message, this.room.name);
    if (message?.verb === "STATE") this.notices.refusal = "";
    if (message?.verb === "CHAT" && !this.room.chat.at(-1)?.said)
      this.notices.unread = message.text;
    if (message?.verb === "WAITING") this.#findSharedOrigin();
    const isStillAsked = this.question?.verb === "withdraw" ? this.isEntrant : this.isPlaying;
    if (this.question?.game !== this.room.game?.number || !isStillAsked) this.question = null;
    if (this.replay?.id !== this.room.game?.id) this.closeReplay();
    this.lobby.followFriend(this.lookup.rooms.rows);
    this.lobby.replaceLostSeat();
    this.#changed();
  }

  /**
   * @param {string} why
   * @param {string} [said] a message, which goes back to its field
   */
  #refused(why, said) {
    if (said === undefined) return this.notices.refuse(why);
    this.form.problem = { field: "message", text: why };
    this.form.fields.message ||= said;
  }

  /** A laptop's address changes with its network, so this is asked anew for each room. */
  async #findSharedOrigin() {
    const { origin } = this.#browser;
    if (!isOnlyThisComputer(origin)) return;
    const [address = origin] = await this.#browser.fetchAddresses();
    this.sharedOrigin = address;
    this.#show();
  }

  #hasServerGone() {
    return this.ending?.cause === "unreachable" || this.ending?.message?.keys.reason === "shutdown";
  }

  /** Follows what is in sight. A waiting player needs no second connection for the rooms. */
  #follow() {
    const { screen, session, lookup, tournament, unfolded } = this;
    if (screen !== this.#lastScreen) {
      lookup.rooms.clear();
      unfolded.rooms = screen === "waiting";
    }
    this.#lastScreen = screen;
    const isWaiting = session?.state.name === "waiting" && hasSeat(this.room);
    session?.link.follow({ rooms: isWaiting && !this.#isHidden ? "yes" : "" });
    if (this.#isHidden) return lookup.follow({});

    const isIdle = !this.player.next;
    const needsFirstList = !lookup.tournaments && !lookup.failure;
    const showsTournaments = this.listsTournaments && (unfolded.tournaments || needsFirstList);
    // Following anything is also the way to learn that the server is back.
    const awaitsServer = this.#hasServerGone() && !this.isServerBack;
    lookup.follow({
      rooms: isIdle && screen === "start" && unfolded.rooms,
      tournaments: isIdle && (showsTournaments || awaitsServer),
      table: tournament?.needsTable ? tournament.name : "",
    });
  }

  #changed() {
    if (this.aim && !this.#canPlay(this.aim)) this.aim = null;
    this.tournament?.update();
    this.#follow();
    this.saved.remember(this.form.fields, this.player, this.#isClosed);
    this.#show();
  }
}
