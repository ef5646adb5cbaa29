// A player's time in one room or tournament, from asking for it to the goodbye, over any number of
// connections. The transcripts in tests/transcripts say what it does, for the terminal's too.

import { fitsHint } from "../protocol/game.js";
import {
  isFirstRelease,
  parseMessage,
  protocolVersion,
  restartSeconds,
} from "../protocol/messages.js";
import { addOwnLine, doubtAllSending, hearLine, takeBackOldestSending } from "./chat.js";
import { Link } from "./link.js";
import { whyNot } from "./refusals.js";
import { hasSeat, learn, noRoom } from "./room.js";
import { lineFor, settleByRefusal, settleByState, verbsOf } from "./unanswered.js";

/** @import { Game } from "../protocol/game.js" */
/** @import { Message } from "../protocol/messages.js" */
/** @import { World } from "./link.js" */
/** @import { Room } from "./room.js" */
/** @import { Guards, Unanswered, Verb } from "./unanswered.js" */

/**
 * @typedef {"quit" | "room-closed" | "tournament-over" | "unreachable" | "other-version"
 *   | "too-old" | "refused" | "seat-gone" | "replaced" | "dismissed"} Cause
 * @typedef {{ cause: Cause, message?: Message }} Ending with the server's line that led to it
 * @typedef {{ name: "joining" | "waiting" | "playing" | "between-games" | "reconnecting" }
 *   | { name: "leaving" | "ended", ending: Ending }} State
 */

/**
 * How far the present connection has come.
 * @typedef {"greeting" | "resuming" | "naming" | "entering" | "arrived"} Step
 */

/**
 * What lets a later session go on where this one stopped.
 * @typedef {object} Kept
 * @property {string} token
 * @property {number} [graceSeconds]
 * @property {string} [tournament]
 * @property {Room} [room]
 * @property {Unanswered} [unanswered]
 */

/**
 * @typedef {object} Listener
 * @property {(message?: Message) => void} changed after each line, and each cut
 * @property {(why: string, said?: string) => void} refused `said` is a message that was not sent
 * @property {() => void} doubted a message may not have arrived
 * @property {(board: string) => void} changedBoard it has asked again, for the room's own board
 */

export class Session {
  /** @type {State} */
  state;
  /** The player's, as the server has accepted it. */
  name;
  /** The one that the player has entered, if any. */
  tournament;
  /** Between a tournament's games, the one that has just closed. */
  room;
  unanswered;
  link;
  graceSeconds;
  isServerOld = true;
  /** @type {Step} */
  #step = "greeting";
  #restartAwaitedUntil = -Infinity;
  #entry;
  #token;
  #world;
  #listener;

  /**
   * @param {{ name: string, entry: string, kept?: Kept }} request `entry` asks for the room
   * @param {World} world
   * @param {Listener} listener
   */
  constructor({ name, entry, kept }, world, listener) {
    this.state = { name: kept ? "reconnecting" : "joining" };
    this.tournament = kept?.tournament ?? "";
    this.room = kept?.room ?? noRoom();
    this.unanswered = kept?.unanswered ?? {};
    this.graceSeconds = kept?.graceSeconds ?? 0;
    this.name = name;
    this.#entry = entry;
    this.#token = kept?.token ?? "";
    this.#world = world;
    this.#listener = listener;
    doubtAllSending(this.room);
    this.link = new Link(world, {
      received: (line) => this.#receive(parseMessage(line)),
      broke: () => this.#cut(),
    });
  }

  /** @returns {Kept} */
  get kept() {
    const { graceSeconds, tournament, room, unanswered } = this;
    return { token: this.#token, graceSeconds, tournament, room, unanswered };
  }

  /** @returns {Ending | null} why it is leaving or has ended */
  get ending() {
    return "ending" in this.state ? this.state.ending : null;
  }

  get isAwaitingRestart() {
    return this.state.name === "reconnecting" && this.#world.now() < this.#restartAwaitedUntil;
  }

  /** Whether the server holds a seat or an entry, should the connection break. */
  get hasPlaceToLose() {
    return this.tournament !== "" || (hasSeat(this.room) && this.room.game !== null);
  }

  /** @param {string} cell */
  move(cell) {
    const guards = this.#guardsFor("MOVE");
    if (!guards) return;
    this.unanswered.MOVE = { cell, ...guards };
    this.#send("MOVE");
  }

  undo() {
    this.#ask("UNDO");
  }

  hint() {
    this.#ask("HINT");
  }

  resign() {
    this.#ask("RESIGN");
  }

  playAgain() {
    delete this.unanswered.AGAIN; // asking twice does no harm
    this.#ask("AGAIN");
  }

  /** @param {string} text */
  say(text) {
    if (this.#step !== "arrived" || this.ending) {
      this.#listener.refused("There is no connection. Try again in a moment.", text);
      return;
    }
    addOwnLine(this.room, this.name, text);
    this.link.send(`SAY ${text}`);
  }

  quit() {
    if (!this.ending) this.#leave({ cause: "quit" });
  }

  /** @param {Exclude<Verb, "MOVE">} verb */
  #ask(verb) {
    const guards = this.#guardsFor(verb);
    if (!guards || this.unanswered[verb]) return;
    this.unanswered[verb] = guards;
    this.#send(verb);
  }

  /**
   * @param {Verb} verb
   * @returns {Guards | null} none if it cannot be sent now, and then the player is told why
   */
  #guardsFor(verb) {
    if (this.ending) return null;
    const { game } = this.room;
    const why = whyNot(verb, this.room, this.unanswered);
    if (why) this.#listener.refused(why);
    return game && !why ? { game: game.number, moves: game.moves } : null;
  }

  /** @param {Verb} verb */
  #send(verb) {
    if (this.#step === "arrived") this.link.send(lineFor(this.unanswered, verb));
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.verb === "HELLO") this.#greeted(message);
    else if (message.verb === "WELCOME") this.#welcomed(message);
    else if (message.verb === "BYE") this.#dismissed(message);
    else if (message.verb === "ERROR") this.#refused(message);
    else if (!this.ending) this.#hearOfRoom(message);
    this.#listener.changed(message);
  }

  /** @param {Message} hello */
  #greeted(hello) {
    const isTooOld =
      isFirstRelease(hello) && (this.#namesBoard() || this.#entry.startsWith("ENTER"));
    this.isServerOld = isFirstRelease(hello);
    if (hello.keys.protocol !== protocolVersion) this.#end({ cause: "other-version" });
    else if (isTooOld) this.#end({ cause: "too-old" });
    else if (this.#token) this.#take("resuming", `RESUME ${this.#token}`);
    else this.#take("naming", `NAME ${this.name}`);
  }

  /** @param {Message} welcome */
  #welcomed({ keys, text }) {
    this.#token = keys.token;
    this.name = text;
    this.graceSeconds = Number(keys.grace);
    this.#restartAwaitedUntil = -Infinity;
    this.link.establish();
    if (this.ending) this.link.send("QUIT");
    else if (this.#step === "naming") this.link.send(this.#entry);
    this.#step = "entering";
  }

  /** @param {Message} message */
  #hearOfRoom(message) {
    const { verb, keys } = message;
    const hadGame = this.#step === "arrived" && this.room.game !== null;
    learn(this.room, message, this.#world.now());
    if (verb === "STATE" && this.room.game) this.#hearOfGame(this.room.game, hadGame);
    else if (verb === "WAITING") this.#arrive("waiting");
    else if (verb === "OFFER" && keys.mark === this.room.you) delete this.unanswered.AGAIN;
    else if (verb === "HINT" && fitsHint(this.room.game, message)) delete this.unanswered.HINT;
    else if (verb === "CHAT") hearLine(this.room, this.name, message);
    else if (verb === "ROOM" && hasSeat(this.room)) this.tournament = this.room.tournament;
    else if (verb === "ENTERED") this.#awaitGames(keys.tournament);
    else if (verb === "CLOSED" && this.tournament) this.#awaitGames(this.tournament);
    else if (verb === "CLOSED") this.#leave({ cause: "room-closed", message });
    else if (verb === "FINISHED") this.#leave({ cause: "tournament-over", message });
  }

  /**
   * @param {Game} game
   * @param {boolean} hadGame whether this connection has already been shown one in this room
   */
  #hearOfGame(game, hadGame) {
    settleByState(this.unanswered, game);
    this.#arrive("playing");
    if (!this.isServerOld && (!hadGame || !game.turn)) this.link.send("TALLY");
  }

  /** @param {string} tournament */
  #awaitGames(tournament) {
    this.tournament = tournament;
    this.unanswered = {};
    if (this.room.game?.turn) this.room = noRoom(); // only a result is worth keeping in sight
    this.#arrive("between-games");
  }

  /** @param {"waiting" | "playing" | "between-games"} name */
  #arrive(name) {
    this.state = { name };
    if (this.#step === "arrived") return;
    this.#step = "arrived";
    for (const verb of verbsOf(this.unanswered)) this.#send(verb);
  }

  /** @param {Message} error */
  #refused(error) {
    const { keys, text } = error;
    const hasRoomGone = keys.code === "no-room" && keys.verb === "WATCH" && this.room.name;
    if (this.#step === "resuming") this.#tokenRefused();
    else if (this.ending) return;
    else if (hasRoomGone) this.#leave({ cause: "room-closed" });
    else if (keys.code === "other-board" && !this.#namesBoard()) this.#askAgainFor(keys.board);
    else if (this.#step !== "arrived") this.#end({ cause: "refused", message: error });
    else if (keys.verb === "SAY") this.#listener.refused(text, takeBackOldestSending(this.room));
    else if (settleByRefusal(this.unanswered, keys.verb)) this.#listener.refused(text);
  }

  /** @param {string} board */
  #askAgainFor(board) {
    this.#entry += ` board=${board}`;
    this.link.send(this.#entry);
    this.#listener.changedBoard(board);
  }

  #namesBoard() {
    return "board" in parseMessage(this.#entry).keys;
  }

  /** Whoever has nothing to lose starts afresh, unasked. */
  #tokenRefused() {
    if (this.ending || this.hasPlaceToLose) {
      this.#end({ cause: "seat-gone" });
      return;
    }
    this.#token = "";
    this.#take("naming", `NAME ${this.name}`);
  }

  /**
   * After any other goodbye the seat is held, and the connection's end is a cut like any other.
   * @param {Message} bye
   */
  #dismissed(bye) {
    const { reason, by } = bye.keys;
    const isTurnedAway = reason === "full" && this.#step !== "greeting";
    const isFinal = isTurnedAway || reason === "shutdown" || reason === "quit";
    if (restartSeconds(bye) > 0 && this.#token) this.#awaitRestart(restartSeconds(bye));
    else if (reason === "replaced" && by !== "earlier") this.#end({ cause: "replaced" });
    else if (isTurnedAway && this.hasPlaceToLose) this.#end({ cause: "seat-gone" });
    else if (isFinal || this.#isUnknownToServer()) this.#end({ cause: "dismissed", message: bye });
  }

  /** @param {number} seconds */
  #awaitRestart(seconds) {
    this.#restartAwaitedUntil = this.#world.now() + seconds * 1000;
    if (this.room.game) this.room.game.moveDueAt = null; // the clock will start anew
    this.link.break();
  }

  #cut() {
    this.#step = "greeting";
    const hasNothingToTell = this.ending !== null && this.ending.cause !== "quit";
    if (this.#isUnknownToServer() || hasNothingToTell) {
      this.#end({ cause: "unreachable" });
    } else if (!this.ending) {
      this.state = { name: "reconnecting" };
      if (doubtAllSending(this.room)) this.#listener.doubted();
    }
    this.#listener.changed();
  }

  #isUnknownToServer() {
    return this.state.name === "joining" && !this.#token;
  }

  /**
   * @param {Step} step
   * @param {string} line
   */
  #take(step, line) {
    this.#step = step;
    this.link.send(line);
  }

  /** @param {Ending} ending */
  #leave(ending) {
    this.state = { name: "leaving", ending };
    if (!this.#token) this.#end(ending);
    else if (this.#step === "entering" || this.#step === "arrived") this.link.send("QUIT");
  }

  /** @param {Ending} ending which counts only if the session was not leaving already */
  #end(ending) {
    this.state = { name: "ended", ending: this.ending ?? ending };
    this.link.close();
  }
}
