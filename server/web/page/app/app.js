// Holds all that the page knows, and what the player can do in a room. It reaches the network, the
// time and storage only through the browser that it is given.

import { Lookup } from "../lookup/lookup.js";
import { History, Replay, findRecord } from "../lookup/past-games.js";
import { isOpen, positionAfter } from "../protocol/game.js";
import { fitsInALine } from "../protocol/messages.js";
import { hasSeat, isYourTurn, noRoom, opponentIn } from "../session/room.js";
import { boardText } from "../wording/boards.js";
import { texts } from "../wording/sentences.js";
import { isOnlyThisComputer, readDestination, readQuery } from "./address.js";
import { Form, fieldsForBoard, findProblemInBoard } from "./form.js";
import { Lobby } from "./lobby.js";
import { Notices } from "./notices.js";
import { Player } from "./player.js";
import { SavedState } from "./saved-state.js";
import { Tournament } from "./tournament.js";

/** @import { Loaded } from "../lookup/past-games.js" */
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
 *   stores: { tab: Store, browser: Store, player: Store },
 *   loadedGames: Loaded | null,
 *   random: () => number,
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
  /** Terminals connect to this port. It is empty until the server has greeted. */
  gamePort = "";
  /** @type {History | null} */
  history = null;
  /** @type {Replay | null} The one that the address names, or a game not seen whole. */
  replay = null;
  /** @type {number | null} How many moves are shown, if not all. */
  step = null;
  /** @type {Tournament | null} */
  tournament = null;
  /** @type {{ verb: "resign" | "leave" | "withdraw", game?: number } | null} What waits for a yes. */
  question = null;
  /** Whether the player is choosing the board for the next game. */
  isChoosingBoard = false;
  /** @type {string | null} The cell that a second tap will play. */
  aim = null;
  /** This is called after each change. */
  onChange = () => {};
  #browser;
  #destination;
  #show = () => this.onChange();
  #lastList = "";
  #lastGame = "";
  #lastMoves = 0;
  #soughtGame = "";
  /** @type {Ending | null} The ending after which the server has answered again. */
  #pastOutage = null;
  #isHidden = false;
  #isClosed = false;

  /** @param {Browser} browser */
  constructor(browser) {
    this.#browser = browser;
    this.sharedOrigin = browser.origin;
    this.lookup = new Lookup(browser, (message) => {
      if (message?.verb === "HELLO") this.gamePort = message.keys.port;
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
      rejected: (plan, ending) => (this.tournament ?? this.lobby).rejected(plan, ending),
    });

    const { fields, resume } = this.saved.recall();
    const given = { ...fields, ...(resume ? {} : readQuery(browser.query)) };
    this.form = new Form(given, this.saved.guestNumber);
    this.lobby = new Lobby(this);
    this.#destination = readDestination(browser.query);
    this.#open(this.#destination);

    const closedTab = this.saved.seatOfClosedTab(this.form.read("room"));
    if (resume) this.player.resume(resume.plan, resume.kept);
    else if (closedTab) this.lobby.returnTo(closedTab);
    else this.form.problem = this.form.findProblemInTerms();
    this.#findSharedOrigin();
  }

  /** Whether the game in front is someone else's, while the player waits. */
  get isWatchingMeanwhile() {
    return Boolean(this.player.watched?.session.room.game);
  }

  get session() {
    const { watched, current } = this.player;
    return (this.isWatchingMeanwhile ? watched : current)?.session ?? null;
  }

  get room() {
    return this.session?.room ?? noRoom();
  }

  /** The replay's board, or the room's. */
  get board() {
    return (this.replay?.game ?? this.room).board;
  }

  /** The game's last position. */
  get end() {
    return this.replay?.game?.positions.at(-1) ?? this.room.game;
  }

  get steps() {
    return this.replay?.game?.positions ?? this.room.steps;
  }

  /** What stands on the board. */
  get position() {
    const { end, step } = this;
    return end && step !== null ? positionAfter(end, this.steps, step) : end;
  }

  /** The board on which the opponent wants to play next, if that is another. */
  get offeredBoard() {
    const offer = this.ending ? "" : opponentIn(this.room)?.offer;
    return offer && offer !== this.room.board ? offer : "";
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
   * @returns {"start" | "waiting" | "game" | "history" | "replay" | "tournament" | "tournaments"}
   */
  get screen() {
    const { name } = this.#destination;
    if (name !== "play" && name !== "tournament") return name;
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

  /** Whether another person plays in this room, at another screen. */
  get hasOpponent() {
    const isAlone = this.room.you === "both" || this.player.current?.plan.kind === "computer";
    return !isAlone && this.room.game !== null;
  }

  /** Whether the room is one for undo and hints. */
  get isForPractice() {
    return !this.room.clock && !this.hasOpponent;
  }

  /** @param {() => void} action anything that the player does */
  act(action) {
    this.notices.clear();
    action();
    this.#changed();
  }

  /** @param {string} way "person", "computer" or "hotseat" */
  play(way) {
    this.saved.rememberName(this.form.read("name"));
    this.lobby.play(way);
  }

  playAgain() {
    if (this.session?.ending) this.lobby.playOn();
    else this.session?.playAgain(this.offeredBoard);
  }

  chooseBoard() {
    Object.assign(this.form.fields, fieldsForBoard(this.room.board));
    this.isChoosingBoard = true;
  }

  offerBoard() {
    this.form.problem = findProblemInBoard(this.form.fields);
    if (this.form.problem) return;
    this.isChoosingBoard = false;
    this.session?.playAgain(this.form.board === this.room.board ? "" : this.form.board);
  }

  /** @param {number} moves which may lie beyond either end of the game */
  showStep(moves) {
    const step = Math.max(moves, this.steps[0]?.moves ?? 0);
    this.step = step < (this.end?.moves ?? 0) ? step : null;
  }

  /** @param {string} cell */
  aimOrMove(cell) {
    if (cell !== this.aim && this.#canPlay(cell)) this.aim = cell;
    else this.move(cell);
  }

  /** @param {string} cell */
  move(cell) {
    this.aim = null;
    if (this.isPlaying && this.step !== null) this.step = null;
    else if (this.room.game?.turn) this.session?.move(cell);
  }

  hint() {
    this.aim = this.step = null;
    this.session?.hint();
  }

  /** @param {"resign" | "leave"} verb */
  giveUp(verb) {
    const { game } = this.room;
    if (this.isWatchingMeanwhile) this.player.stopWatching();
    else if (verb === "leave" && this.isEntrant) this.question = { verb: "withdraw" };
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
  #open(destination) {
    if (destination.name === "history") {
      const { loadedGames } = this.#browser;
      this.history = new History(destination.filter, this.lookup, this.#show, loadedGames);
    } else if (destination.name === "replay") {
      this.replay = new Replay(destination.id, this.lookup, this.#show);
    } else if (destination.name === "tournament") {
      this.tournament = new Tournament(destination.tournament, this, this.#browser, () =>
        this.#changed(),
      );
    }
  }

  /** @param {string} cell */
  #canPlay(cell) {
    const { room } = this;
    const { MOVE, UNDO } = this.session?.unanswered ?? {};
    const isToMove = this.isPlaying && isYourTurn(room) && this.step === null && !MOVE && !UNDO;
    return isToMove && room.game !== null && isOpen(room.game, cell);
  }

  #hasEnded() {
    return Boolean(this.session?.ending) && !this.player.comeback;
  }

  /** @param {Message} [message] */
  #received(message) {
    const lastLine = this.room.chat.at(-1);
    if (message) this.lookup.rooms.receive(message, this.player.current?.session.room.name ?? "");
    if (message?.verb === "HELLO") this.gamePort = message.keys.port;
    if (message?.verb === "STATE") this.notices.refusal = "";
    if (message?.verb === "CHAT" && lastLine && !lastLine.said) this.notices.unread = lastLine;
    if (message?.verb === "WAITING") this.#findSharedOrigin();
    if (!this.#isStillAsked()) this.question = null;
    if (this.isPlaying || this.ending) this.isChoosingBoard = false;
    this.lobby.forgetOldSeat();
    this.#changed();
  }

  #isStillAsked() {
    if (this.question?.verb === "withdraw") return this.isEntrant;
    return this.isPlaying && this.question?.game === this.room.game?.number;
  }

  /**
   * Each move brings a player back to the present, but only a new game does so for a watcher. What the
   * page has missed of a game is fetched once the game is recorded.
   */
  #followGame() {
    const { name, game } = this.room;
    const key = `${name} ${game?.number} ${this.session?.token}`;
    const moves = game?.moves ?? 0;
    if (key !== this.#lastGame) this.replay = this.step = this.notices.unread = null;
    if (moves !== this.#lastMoves && hasSeat(this.room)) this.step = null;
    if (this.step !== null) this.showStep(this.step); // An undo may have shortened the game.
    [this.#lastGame, this.#lastMoves] = [key, moves];

    const hasMissedMoves = Boolean(game?.id) && this.room.steps[0]?.moves !== 0;
    const hasMissedEnd = Boolean(game?.turn) && this.ending?.cause === "seat-gone";
    if ((hasMissedMoves || hasMissedEnd) && key !== this.#soughtGame) this.#fetchRecord(key);
  }

  /** @param {string} key of the game */
  async #fetchRecord(key) {
    this.#soughtGame = key;
    const id = this.room.game?.id ?? (await findRecord(this.room, this.lookup));
    if (id && key === this.#lastGame) this.replay = new Replay(id, this.lookup, this.#show);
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
    this.sharedOrigin = new URL(address).origin;
    this.#show();
  }

  #hasServerGone() {
    return this.ending?.cause === "unreachable" || this.ending?.message?.keys.reason === "shutdown";
  }

  /** Follows what is in sight. A waiting player needs no second connection for the rooms. */
  #follow() {
    const { screen, player, lookup, tournament } = this;
    const list = player.isWaiting ? "waiting" : screen;
    if (list !== this.#lastList) lookup.rooms.clear();
    this.#lastList = list;
    player.current?.session.link.follow({ rooms: player.isWaiting ? "yes" : "" });
    if (this.#isHidden) return lookup.follow({});

    const isAtStart = screen === "start" && !player.next && (!this.session || this.#hasEnded());
    // Following anything is also the way to learn that the server is back.
    const awaitsServer = this.#hasServerGone() && !this.isServerBack;
    lookup.follow({
      rooms: isAtStart,
      tournaments: isAtStart || screen === "tournaments" || (awaitsServer && !player.next),
      table: tournament?.needsTable ? tournament.name : "",
    });
  }

  #changed() {
    if (this.aim && !this.#canPlay(this.aim)) this.aim = null;
    if (this.screen !== "replay") this.#followGame();
    this.tournament?.update();
    this.#follow();
    this.saved.remember(this.form.fields, this.player, this.#isClosed);
    this.#show();
  }
}
