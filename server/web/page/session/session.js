// Does what the sessions of a player and of an organiser share: it gets a name and a token, comes
// back after a broken connection, and says goodbye. The transcripts in tests/transcripts say what a
// session does, here and in the terminal client.

import { findMismatch, restartSeconds } from "../protocol/messages.js";
import { Link } from "./link.js";

/** @import { Message } from "../protocol/messages.js" */
/** @import { Environment } from "./link.js" */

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

const timeBetweenDials = 500;
const briefBreakTime = 5000;

/** This refuses a line that would not be sent again after a break. */
export const noConnection = "There is no connection. Try again in a moment.";

export class Session {
  /** @type {State} */
  state;
  /** The player's name, as the server has accepted it. */
  name;
  /** The command that asks for the room or the tournament. */
  entry;
  token;
  graceSeconds = 0;
  link;
  environment;
  /** @type {Step} */
  #step = "greeting";
  #hasServerStopped = false;
  #brokeAt = Infinity;
  #changed;

  /**
   * @param {{ name: string, entry: string, kept?: { token: string } }} request
   * @param {Environment} environment
   * @param {(message?: Message) => void} changed called after each line, and each break
   */
  constructor({ name, entry, kept }, environment, changed) {
    this.state = { name: kept ? "reconnecting" : "joining" };
    this.name = name;
    this.entry = entry;
    this.token = kept?.token ?? "";
    this.environment = environment;
    this.#changed = changed;
    this.link = new Link(environment, timeBetweenDials, {
      received: (message) => this.#receive(message),
      broke: () => this.#broke(),
    });
  }

  /** @returns {Ending | null} why it is leaving or has ended */
  get ending() {
    return "ending" in this.state ? this.state.ending : null;
  }

  /** Whether the present connection has reached the room or the tournament. */
  get hasArrived() {
    return this.#step === "arrived";
  }

  /** Whether the server has stopped, and has said that it keeps the game. */
  get isAwaitingRestart() {
    return this.state.name === "reconnecting" && this.#hasServerStopped;
  }

  /** Whether the break has lasted too long to be a passing one. */
  get isCutOff() {
    return this.environment.now() - this.#brokeAt >= briefBreakTime;
  }

  /** Whether the server holds a seat or an entry, should the connection break. */
  get hasPlaceToLose() {
    return false;
  }

  quit() {
    if (!this.ending) this.leave({ cause: "quit" });
  }

  /**
   * Takes each line that is not about the connection itself. Subclasses extend it.
   * @protected
   * @param {Message} message
   */
  handle(message) {
    if (message.verb === "ERROR" && !this.hasArrived) this.#end({ cause: "refused", message });
  }

  /**
   * This is called when the server has accepted the token.
   * @protected
   */
  resumed() {}

  /**
   * This is called when the connection has broken, and another will be tried.
   * @protected
   */
  interrupt() {
    this.state = { name: "reconnecting" };
  }

  /**
   * @protected
   * @param {"waiting" | "playing" | "between-games"} name
   */
  arrive(name) {
    this.state = { name };
    this.#step = "arrived";
  }

  /**
   * @protected
   * @param {Ending} ending
   */
  leave(ending) {
    this.state = { name: "leaving", ending };
    if (!this.token) this.#end(ending);
    else if (this.#step === "entering" || this.hasArrived) this.link.send("QUIT");
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.verb === "HELLO") this.#greeted(message);
    else if (message.verb === "WELCOME") this.#welcomed(message);
    else if (message.verb === "BYE") this.#dismissed(message);
    else if (message.verb === "ERROR" && this.#step === "resuming") this.#tokenRefused();
    else if (!this.ending) this.handle(message);
    this.#changed(message);
  }

  /** @param {Message} hello */
  #greeted(hello) {
    this.#brokeAt = Infinity;
    const cause = findMismatch(hello);
    if (cause) this.#end({ cause });
    else this.#identify();
  }

  #identify() {
    this.#step = this.token ? "resuming" : "naming";
    this.link.send(this.token ? `RESUME ${this.token}` : `NAME ${this.name}`);
  }

  /** @param {Message} welcome */
  #welcomed({ keys, text }) {
    this.token = keys.token;
    this.name = text;
    this.graceSeconds = Number(keys.grace);
    this.#hasServerStopped = false;
    this.link.establish();
    if (this.ending) this.link.send("QUIT");
    else if (this.#step === "naming") this.link.send(this.entry);
    const hasResumed = this.#step === "resuming" && !this.ending;
    this.#step = "entering";
    if (hasResumed) this.resumed();
  }

  /** A player who has nothing to lose starts afresh, without being asked. */
  #tokenRefused() {
    if (this.ending || this.hasPlaceToLose) return this.#end({ cause: "seat-gone" });
    this.token = "";
    this.#identify();
  }

  /**
   * After any other goodbye the seat is held, and the connection's end is a break like any other.
   * @param {Message} bye
   */
  #dismissed(bye) {
    const { reason, by } = bye.keys;
    const isRejected = reason === "full" && this.#step !== "greeting";
    const isFinal = isRejected || reason === "shutdown" || reason === "quit";
    if (restartSeconds(bye) > 0 && this.token) this.#awaitRestart();
    else if (reason === "replaced" && by !== "earlier") this.#end({ cause: "replaced" });
    else if (isRejected && this.hasPlaceToLose) this.#end({ cause: "seat-gone" });
    else if (isFinal || this.#isUnknownToServer()) this.#end({ cause: "dismissed", message: bye });
  }

  #awaitRestart() {
    this.#hasServerStopped = true;
    this.link.break();
  }

  #broke() {
    this.#brokeAt = Math.min(this.#brokeAt, this.environment.now());
    this.#step = "greeting";
    const hasNothingToTell = this.ending !== null && this.ending.cause !== "quit";
    if (this.#isUnknownToServer() || hasNothingToTell) {
      this.#end({ cause: "unreachable" });
    } else if (!this.ending) {
      this.interrupt();
    }
    this.#changed();
  }

  #isUnknownToServer() {
    return this.state.name === "joining" && !this.token;
  }

  /** @param {Ending} ending which counts only if the session was not leaving already */
  #end(ending) {
    this.state = { name: "ended", ending: this.ending ?? ending };
    this.link.close();
  }
}
