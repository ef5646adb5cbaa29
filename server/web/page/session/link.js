// Keeps one connection to the server: dials, pings, and notices one that has died without a word.

import { command, parseMessage } from "../protocol/messages.js";

/** @import { Message } from "../protocol/messages.js" */

/**
 * All that a session needs of its environment. Times are in milliseconds. No callback is called before
 * the function that was given it has returned.
 * @typedef {object} Environment
 * @property {() => number} now
 * @property {(time: number, then: () => void) => () => void} at gives the way to cancel
 * @property {(listener: Listener) => Socket} dial
 */

/** @typedef {{ received: (line: string) => void, broke: () => void }} Listener */
/** @typedef {{ send: (line: string) => void, close: () => void }} Socket */

/**
 * @typedef {{ name: "dialling", socket: Socket, timeout: number }} Dialling until `establish`
 * @typedef {{ name: "live", socket: Socket, pingAt: number, heardAt: number, answerBy: number }} Live
 * @typedef {Dialling | Live | { name: "pausing" } | { name: "closed" }} State
 */

const firstDialTime = 10_000;
const redialTime = 4000;
const timeBetweenPings = 3000;
const silenceTime = 10_000;
const followNothing = "FOLLOW";

export const usualSilenceSeconds = silenceTime / 1000;

export class Link {
  #environment;
  #listener;
  /** @type {State} */
  #state = { name: "closed" };
  #cancelTimer = () => {};
  #dialledAt = 0;
  #timeBetweenDials;
  #followLine = followNothing;
  #allowedSilence = usualSilenceSeconds;

  /**
   * @param {Environment} environment
   * @param {number} timeBetweenDials
   * @param {{ received: (message: Message) => void, broke: (bye?: Message) => void }} listener
   *   which closes the link when it breaks, or else it is dialled again
   */
  constructor(environment, timeBetweenDials, listener) {
    this.#timeBetweenDials = timeBetweenDials;
    this.#environment = environment;
    this.#listener = listener;
    this.#dial(firstDialTime);
  }

  get isLive() {
    return this.#state.name === "live";
  }

  /** @param {string} line */
  send(line) {
    if ("socket" in this.#state) this.#state.socket.send(line);
  }

  /** The server has accepted this connection. From now on each side watches for silence. */
  establish() {
    if (this.#state.name !== "dialling") return;
    const now = this.#environment.now();
    const times = { pingAt: now + timeBetweenPings, heardAt: now, answerBy: Infinity };
    this.#live({ name: "live", socket: this.#state.socket, ...times });
    this.allowSilence(this.#allowedSilence);
    if (this.#followLine !== followNothing) this.send(this.#followLine);
  }

  /** @param {Record<string, string>} keys of `FOLLOW`, which is sent again on each new connection */
  follow(keys) {
    const line = command("FOLLOW", keys);
    if (this.isLive && line !== this.#followLine) this.send(line);
    this.#followLine = line;
  }

  /** @param {number} seconds after which the server is to take this side for gone */
  allowSilence(seconds) {
    this.#allowedSilence = seconds;
    if (this.isLive) this.send(`PING within=${seconds}`);
  }

  /** Pings at once, for when the network may have changed. */
  check() {
    if (this.#state.name === "live") this.#ping(this.#state);
  }

  /**
   * Gives this connection up, and dials again.
   * @param {Message} [bye] the goodbye that is the reason
   */
  break(bye) {
    this.close();
    const dialAt = this.#dialledAt + this.#timeBetweenDials;
    this.#enter({ name: "pausing" }, dialAt, () => this.#dial(redialTime));
    this.#listener.broke(bye);
  }

  close() {
    if ("socket" in this.#state) this.#state.socket.close();
    this.#cancelTimer();
    this.#state = { name: "closed" };
  }

  /** @param {number} timeout */
  #dial(timeout) {
    this.#dialledAt = this.#environment.now();
    const socket = this.#environment.dial({
      received: (line) => this.#receive(line),
      broke: () => this.break(),
    });
    this.#awaitAnswer({ name: "dialling", socket, timeout });
  }

  /** @param {Dialling} dialling */
  #awaitAnswer(dialling) {
    this.#enter(dialling, this.#environment.now() + dialling.timeout, () => this.break());
  }

  /** @param {string} line */
  #receive(line) {
    const state = this.#state;
    if (state.name === "dialling") this.#awaitAnswer(state);
    if (state.name === "live") {
      this.#live({ ...state, heardAt: this.#environment.now(), answerBy: Infinity });
    }
    this.#listener.received(parseMessage(line));
  }

  /** @param {Live} live */
  #live(live) {
    if (live.answerBy <= live.pingAt) this.#enter(live, live.answerBy, () => this.break());
    else this.#enter(live, live.pingAt, () => this.#ping(live));
  }

  /**
   * Timers can be a minute late, so silence counts only once a ping has had its time.
   * @param {Live} live
   */
  #ping(live) {
    const now = this.#environment.now();
    const due = Math.max(live.heardAt, now - timeBetweenPings) + silenceTime;
    this.#live({ ...live, pingAt: now + timeBetweenPings, answerBy: Math.min(live.answerBy, due) });
    this.send("PING");
  }

  /**
   * @param {State} state
   * @param {number} deadline
   * @param {() => void} then
   */
  #enter(state, deadline, then) {
    this.#cancelTimer();
    this.#state = state;
    this.#cancelTimer = this.#environment.at(deadline, then);
  }
}
