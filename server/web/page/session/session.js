// A player's time in one room, from asking for it to the goodbye, over any number of connections.
// The transcripts in tests/transcripts say what it does, for the terminal's session too.

import { fitsHint } from "../protocol/game.js";
import { hasBoards, parseMessage, protocolVersion } from "../protocol/messages.js";
import { addOwnLine, doubtAllSending, hearLine, takeBackOldestSending } from "./chat.js";
import { Link } from "./link.js";
import { hasSeat, isYourTurn, learn, noRoom } from "./room.js";
import { lineFor, settleByRefusal, settleByState, verbsOf } from "./unanswered.js";

/** @import { Message } from "../protocol/messages.js" */
/** @import { World } from "./link.js" */
/** @import { Room } from "./room.js" */
/** @import { Unanswered, Verb } from "./unanswered.js" */

/**
 * @typedef {"quit" | "room-closed" | "unreachable" | "other-version" | "too-old" | "refused"
 *   | "seat-gone" | "replaced" | "dismissed"} Cause
 * @typedef {{ cause: Cause, message?: Message }} Ending with the server's line that led to it
 * @typedef {{ name: "joining" | "waiting" | "playing" | "reconnecting" }
 *   | { name: "leaving" | "ended", ending: Ending }} State
 */

/**
 * How far the present connection has come.
 * @typedef {"greeting" | "resuming" | "naming" | "entering" | "in-room"} Step
 */

/**
 * What lets a later session go on where this one stopped.
 * @typedef {{ token: string, graceSeconds?: number, room?: Room, unanswered?: Unanswered }} Kept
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
  room;
  unanswered;
  link;
  graceSeconds;
  serverHasBoards = false;
  /** @type {Step} */
  #step = "greeting";
  #name;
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
    this.room = kept?.room ?? noRoom();
    this.unanswered = kept?.unanswered ?? {};
    this.graceSeconds = kept?.graceSeconds ?? 0;
    this.#name = name;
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
    const { graceSeconds, room, unanswered } = this;
    return { token: this.#token, graceSeconds, room, unanswered };
  }

  /** @returns {Ending | null} why it is leaving or has ended */
  get ending() {
    return "ending" in this.state ? this.state.ending : null;
  }

  /** @param {string} cell */
  move(cell) {
    const game = this.#runningGame();
    if (!game || !this.#mayMove()) return;
    this.unanswered.MOVE = { cell, game: game.number, moves: game.moves };
    this.#send("MOVE");
  }

  undo() {
    const game = this.#runningGame();
    if (!game || !this.#nothingIsOnItsWay()) return;
    this.unanswered.UNDO = { game: game.number, moves: game.moves };
    this.#send("UNDO");
  }

  hint() {
    const game = this.#runningGame();
    if (!game || !this.#mayMove() || this.unanswered.HINT) return;
    this.unanswered.HINT = { game: game.number, moves: game.moves };
    this.#send("HINT");
  }

  resign() {
    const game = this.#runningGame();
    if (!game || this.unanswered.RESIGN) return;
    this.unanswered.RESIGN = { game: game.number };
    this.#send("RESIGN");
  }

  playAgain() {
    const game = this.#ownGame();
    if (game?.turn) this.#listener.refused("The game is still running.");
    if (!game || game.turn) return;
    this.unanswered.AGAIN = { game: game.number };
    this.#send("AGAIN");
  }

  /** @param {string} text */
  say(text) {
    if (this.#step !== "in-room" || this.ending) {
      this.#listener.refused("There is no connection. Try again in a moment.", text);
      return;
    }
    addOwnLine(this.room, this.#name, text);
    this.link.send(`SAY ${text}`);
  }

  quit() {
    if (!this.ending) this.#leave({ cause: "quit" });
  }

  #ownGame() {
    const { you, game } = this.room;
    if (you === "watcher") this.#listener.refused("You are watching this game.");
    else if (!game) this.#listener.refused("There is no opponent yet.");
    else if (!this.ending) return game;
    return null;
  }

  #runningGame() {
    const game = this.#ownGame();
    if (game && !game.turn) this.#listener.refused("Please click play again");
    return game?.turn ? game : null;
  }

  #mayMove() {
    if (isYourTurn(this.room)) return this.#nothingIsOnItsWay();
    this.#listener.refused("It is not your turn.");
    return false;
  }

  #nothingIsOnItsWay() {
    const { MOVE, UNDO } = this.unanswered;
    if (MOVE) this.#listener.refused("Your move is still on its way.");
    if (UNDO) this.#listener.refused("Your undo is still on its way.");
    return !MOVE && !UNDO;
  }

  /** @param {Verb} verb */
  #send(verb) {
    if (this.#step === "in-room") this.link.send(lineFor(this.unanswered, verb));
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
    this.serverHasBoards = hasBoards(hello);
    if (hello.keys.protocol !== protocolVersion) this.#end({ cause: "other-version" });
    else if (this.#namesBoard() && !this.serverHasBoards) this.#end({ cause: "too-old" });
    else if (this.#token) this.#take("resuming", `RESUME ${this.#token}`);
    else this.#take("naming", `NAME ${this.#name}`);
  }

  /** @param {Message} welcome */
  #welcomed({ keys, text }) {
    this.#token = keys.token;
    this.#name = text;
    this.graceSeconds = Number(keys.grace);
    this.link.establish();
    if (this.ending) this.link.send("QUIT");
    else if (this.#step === "naming") this.link.send(this.#entry);
    this.#step = "entering";
  }

  /** @param {Message} message */
  #hearOfRoom(message) {
    const { verb, keys } = message;
    learn(this.room, message, this.#world.now());
    if (verb === "STATE" && this.room.game) settleByState(this.unanswered, this.room.game);
    if (verb === "STATE" || verb === "WAITING") this.#arrive();
    else if (verb === "OFFER" && keys.mark === this.room.you) delete this.unanswered.AGAIN;
    else if (verb === "HINT" && fitsHint(this.room.game, message)) delete this.unanswered.HINT;
    else if (verb === "CHAT") hearLine(this.room, this.#name, message);
    else if (verb === "CLOSED") this.#leave({ cause: "room-closed", message });
  }

  #arrive() {
    this.state = { name: this.room.game ? "playing" : "waiting" };
    if (this.#step === "in-room") return;
    this.#step = "in-room";
    for (const verb of verbsOf(this.unanswered)) this.#send(verb);
  }

  /** @param {Message} error */
  #refused(error) {
    const { keys, text } = error;
    if (this.#step === "resuming") this.#tokenRefused();
    else if (this.ending) return;
    else if (keys.code === "no-room" && this.room.name) this.#leave({ cause: "room-closed" });
    else if (keys.code === "other-board" && !this.#namesBoard()) this.#askAgainFor(keys.board);
    else if (this.#step !== "in-room") this.#end({ cause: "refused", message: error });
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

  /** Whoever has no game to lose starts afresh, unasked. */
  #tokenRefused() {
    if (this.ending || this.#hasGameToLose()) {
      this.#end({ cause: "seat-gone" });
      return;
    }
    this.#token = "";
    this.#take("naming", `NAME ${this.#name}`);
  }

  /**
   * After any other goodbye the seat is held, and the connection's end is a cut like any other.
   * @param {Message} bye
   */
  #dismissed(bye) {
    const { reason, by } = bye.keys;
    const isTurnedAway = reason === "full" && this.#step !== "greeting";
    const isFinal = isTurnedAway || reason === "shutdown" || reason === "quit";
    if (reason === "replaced" && by !== "earlier") this.#end({ cause: "replaced" });
    else if (isTurnedAway && this.#hasGameToLose()) this.#end({ cause: "seat-gone" });
    else if (isFinal || this.#isUnknownToServer()) this.#end({ cause: "dismissed", message: bye });
  }

  #cut() {
    this.#step = "greeting";
    if (this.#isUnknownToServer() || this.ending?.cause === "room-closed") {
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

  #hasGameToLose() {
    return hasSeat(this.room) && this.room.game !== null;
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
    else if (this.#step === "entering" || this.#step === "in-room") this.link.send("QUIT");
  }

  /** @param {Ending} ending which counts only if the session was not leaving already */
  #end(ending) {
    this.state = { name: "ended", ending: this.ending ?? ending };
    this.link.close();
  }
}
