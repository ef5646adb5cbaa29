// Holds the page's parts together, and decides which screen is shown and what is followed for it. It
// reaches the network, the time and storage only through the browser that it is given.

import { Lookup } from "../lookup/lookup.js";
import { History } from "../lookup/past-games.js";
import { RatingQuery } from "../lookup/ratings.js";
import { levelOn } from "../protocol/boards.js";
import { hasSeat, noRoom } from "../session/room.js";
import { boardText } from "../wording/boards.js";
import { texts } from "../wording/sentences.js";
import { findProblemInQuery, isOnlyThisComputer, readDestination, readQuery } from "./address.js";
import { Controls } from "./controls.js";
import { Form } from "./form.js";
import { Ladder } from "./ladder.js";
import { Lobby } from "./lobby.js";
import { Notices } from "./notices.js";
import { Organiser, proposal } from "./organiser.js";
import { Player } from "./player.js";
import { RatingChanges } from "./rating-changes.js";
import { Reviewer } from "./reviewer.js";
import { SavedState } from "./saved-state.js";
import { ShownGame } from "./shown-game.js";
import { Tournament } from "./tournament.js";

/** @import { Loaded } from "../lookup/past-games.js" */
/** @import { Mark, Message } from "../protocol/messages.js" */
/** @import { Environment } from "../session/link.js" */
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
 *   setQuery: (query: string) => void,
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
  /** @type {Ladder} */
  ladder;
  /** @type {Reviewer} */
  reviewer = new Reviewer(this);
  /** @type {ShownGame} */
  shown = new ShownGame(this);
  /** @type {Controls} */
  controls = new Controls(this);
  /** @type {Organiser} */
  organiser;
  /** @type {RatingChanges} */
  ratingChanges;
  /** @type {RatingQuery | null} */
  ratings = null;
  /** Where others can reach the page, as far as is known. */
  sharedOrigin;
  /** Terminals connect to this port. It is empty until the server has greeted. */
  gamePort = "";
  /** @type {History | null} */
  history = null;
  /** @type {Tournament | null} */
  tournament = null;
  /** This is called after each change. */
  onChange = () => {};
  /** Reports a change from which nothing else follows. */
  show = () => this.onChange();
  browser;
  #destination;
  #lastList = "";
  /** @type {Ending | null} The ending after which the server has answered again. */
  #pastOutage = null;
  #isHidden = false;
  #isClosed = false;

  /** @param {Browser} browser */
  constructor(browser) {
    this.browser = browser;
    this.sharedOrigin = browser.origin;
    this.lookup = new Lookup(browser, (message) => {
      if (message?.verb === "HELLO") this.#lookupGreeted(message);
      this.update();
    });
    this.saved = new SavedState(browser);
    this.notices = new Notices(browser, this.show);
    this.player = new Player(browser, {
      changed: (message) => this.#received(message),
      refused: (why, said) => this.#refused(why, said),
      unconfirmed: () => (this.notices.notice = texts.inDoubt),
      changedBoard: (board) => (this.notices.notice = `This room plays ${boardText(board)}.`),
      rejected: (plan, ending) => (this.tournament ?? this.lobby).rejected(plan, ending),
    });

    const { fields, resume } = this.saved.recall();
    this.#destination = readDestination(browser.query);
    const proposed = this.#destination.name === "set-up" ? proposal : {};
    const given = { ...proposed, ...fields, ...(resume ? {} : readQuery(browser.query)) };
    this.form = new Form(given, this.saved.guestCode);
    this.lobby = new Lobby(this);
    this.ladder = new Ladder(this);
    this.organiser = new Organiser(this);
    this.ratingChanges = new RatingChanges(this);
    this.#open(this.#destination);
    if (this.tournament) this.organiser.resume(this.tournament.name);

    const closedTab = this.saved.seatOfClosedTab(this.form.read("room"));
    if (resume) this.player.resume(resume.plan, resume.kept);
    else if (closedTab) this.lobby.returnTo(closedTab);
    else {
      const { form } = this;
      form.problem = form.findProblemInTerms() ?? findProblemInQuery(browser.query, form);
    }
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

  /** Why there is no game to play, unless that is the player's own doing. */
  get ending() {
    const ending = this.lobby.failure?.ending ?? this.session?.ending;
    return ending && ending.cause !== "quit" ? ending : null;
  }

  /**
   * A game stays after its room has gone.
   * @returns {"start" | "waiting" | "game" | Exclude<Destination["name"], "play">}
   */
  get screen() {
    const { name } = this.#destination;
    if (name === "replay" && this.room.game) return "game"; // It was begun from the review.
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
    const session = this.player.current?.session;
    return Boolean(session?.tournament) && !session?.ending;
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

  /**
   * @param {Mark} mark
   * @returns {string} the level of the computer in that seat, if it is known and not in its name
   */
  levelOf(mark) {
    const { seats, you, board, tournament } = this.room;
    if (tournament) return "";
    const plan = this.player.current?.plan;
    return plan?.kind === "computer" && mark !== you
      ? levelOn(board, plan.level)
      : (seats[mark]?.level ?? "");
  }

  /** @param {string} query of an address that this document shows from now on, with its sessions */
  goTo(query) {
    this.browser.setQuery(query);
    this.saved.moveTo(query);
    this.#destination = readDestination(query);
    this.#open(this.#destination);
  }

  /** @param {() => void} action anything that the player does */
  act(action) {
    this.notices.clear();
    action();
    this.update();
  }

  /** Lets each part follow a change, and shows it. */
  update() {
    this.shown.update();
    this.organiser.update();
    this.tournament?.update();
    this.ratingChanges.update();
    this.controls.update();
    this.#follow();
    this.saved.remember(this.form.fields, this.player, this.#isClosed);
    this.show();
  }

  /** @param {boolean} isHidden */
  setHidden(isHidden) {
    this.#isHidden = isHidden;
    this.player.setHidden(isHidden);
    this.update();
  }

  /** @param {boolean} isClosed for good, or until the Back button */
  setClosed(isClosed) {
    this.#isClosed = isClosed;
    this.update();
  }

  /** @param {Destination} destination */
  #open(destination) {
    if (destination.name === "history") {
      const { loadedGames } = this.browser;
      this.history = new History(destination.filter, this.lookup, this.show, loadedGames);
    } else if (destination.name === "replay") {
      this.shown.openReplay(destination);
    } else if (destination.name === "ratings") {
      this.ratings = new RatingQuery(this.lookup, this.show);
      this.ratings.ask(destination.board, destination.player);
    } else if (destination.name === "tournament") {
      this.tournament = new Tournament(destination.tournament, this);
    }
  }

  #hasEnded() {
    return Boolean(this.session?.ending) && !this.player.comeback;
  }

  /** @param {Message} hello */
  #lookupGreeted(hello) {
    this.gamePort = hello.keys.port;
    if (this.#hasServerGone()) this.#pastOutage = this.ending;
    this.ladder.beaten.retry();
    this.organiser.estimate.retry();
  }

  /** @param {Message} [message] */
  #received(message) {
    const lastLine = this.room.chat.at(-1);
    if (message) this.lookup.rooms.receive(message, this.player.current?.session.room.name ?? "");
    if (message?.verb === "HELLO") this.gamePort = message.keys.port;
    if (message?.verb === "STATE") this.notices.refusal = "";
    if (message?.verb === "CHAT" && lastLine && !lastLine.said) this.notices.unread = lastLine;
    if (message?.verb === "WAITING") this.#findSharedOrigin();
    this.lobby.forgetOldSeat();
    this.lobby.followOldLink(this.lookup.rooms.rows);
    this.update();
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
    const { origin } = this.browser;
    if (!isOnlyThisComputer(origin)) return;
    const [address = origin] = await this.browser.fetchAddresses();
    this.sharedOrigin = new URL(address).origin;
    this.show();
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
    lookup.review(this.reviewer.review);
    const isAtStart = screen === "start" && !player.next && (!this.session || this.#hasEnded());
    this.ladder.update(isAtStart && !this.#isHidden);
    if (this.#isHidden) return lookup.follow({});

    // Following anything is also the way to learn that the server is back.
    const awaitsServer = this.#hasServerGone() && !this.isServerBack && !player.next;
    lookup.follow({
      rooms: isAtStart,
      tournaments: isAtStart || screen === "tournaments" || screen === "set-up" || awaitsServer,
      table: tournament?.needsTable ? tournament.name : "",
    });
  }
}
