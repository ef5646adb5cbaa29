// Keeps one connection to the server: dials, pings, and notices one that has died without a word.

/**
 * All that a session needs of the world. Times are in milliseconds. No callback is called before
 * the function that was given it has returned.
 * @typedef {object} World
 * @property {() => number} now
 * @property {(time: number, then: () => void) => () => void} at gives the way to cancel
 * @property {(listener: Listener) => Socket} dial
 */

/** @typedef {{ received: (line: string) => void, broke: () => void }} Listener */
/** @typedef {{ send: (line: string) => void, close: () => void }} Socket */

/**
 * @typedef {{ name: "dialling", socket: Socket, patience: number }} Dialling until `WELCOME`
 * @typedef {{ name: "live", socket: Socket, pingAt: number, heardAt: number, answerBy: number }} Live
 * @typedef {Dialling | Live | { name: "pausing" } | { name: "closed" }} State
 */

const firstDialTime = 10_000;
const redialTime = 4000;
const timeBetweenDials = 500;
const timeBetweenPings = 3000;
const silenceTime = 10_000;

export const usualSilenceSeconds = silenceTime / 1000;

export class Link {
  #world;
  #listener;
  /** @type {State} */
  #state = { name: "closed" };
  #cancelTimer = () => {};
  #dialledAt = 0;
  #allowedSilence = usualSilenceSeconds;

  /**
   * @param {World} world
   * @param {Listener} listener which closes the link when it breaks, or else it is dialled again
   */
  constructor(world, listener) {
    this.#world = world;
    this.#listener = listener;
    this.#dial(firstDialTime);
  }

  /** @param {string} line */
  send(line) {
    if ("socket" in this.#state) this.#state.socket.send(line);
  }

  /** The server knows the player on this connection. From now on each side watches for silence. */
  establish() {
    if (this.#state.name !== "dialling") return;
    const now = this.#world.now();
    const times = { pingAt: now + timeBetweenPings, heardAt: now, answerBy: Infinity };
    this.#live({ name: "live", socket: this.#state.socket, ...times });
    this.allowSilence(this.#allowedSilence);
  }

  /** @param {number} seconds after which the server is to take this side for gone */
  allowSilence(seconds) {
    this.#allowedSilence = seconds;
    if (this.#state.name === "live") this.send(`PING within=${seconds}`);
  }

  /** For when there is reason to think that the network has changed. */
  check() {
    if (this.#state.name === "live") this.#ping(this.#state);
  }

  /** Gives this connection up, and dials again. */
  break() {
    this.close();
    const dialAt = this.#dialledAt + timeBetweenDials;
    this.#enter({ name: "pausing" }, dialAt, () => this.#dial(redialTime));
    this.#listener.broke();
  }

  close() {
    if ("socket" in this.#state) this.#state.socket.close();
    this.#cancelTimer();
    this.#state = { name: "closed" };
  }

  /** @param {number} patience */
  #dial(patience) {
    this.#dialledAt = this.#world.now();
    const socket = this.#world.dial({
      received: (line) => this.#receive(line),
      broke: () => this.break(),
    });
    this.#awaitAnswer({ name: "dialling", socket, patience });
  }

  /** @param {Dialling} dialling */
  #awaitAnswer(dialling) {
    this.#enter(dialling, this.#world.now() + dialling.patience, () => this.break());
  }

  /** @param {string} line */
  #receive(line) {
    const state = this.#state;
    if (state.name === "dialling") this.#awaitAnswer(state);
    if (state.name === "live") {
      this.#live({ ...state, heardAt: this.#world.now(), answerBy: Infinity });
    }
    this.#listener.received(line);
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
    const now = this.#world.now();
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
    this.#cancelTimer = this.#world.at(deadline, then);
  }
}
