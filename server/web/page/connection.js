// One WebSocket at a time, and finding out that it has died without a word.

const answerTime = 5000;
const quietTime = 5000;
const retryDelay = 1000;

/** @typedef {{ heard: (line: string) => void, lost: () => void }} Listener */

export class Connection {
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {"closed" | "about-to-retry" | "answer-due" | "quiet"} */
  #phase = "closed";
  #timer = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** Leaves the server first, if it is connected. */
  connect() {
    this.hangUp();
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    this.#socket = new WebSocket(`${scheme}://${location.host}/ws`);
    this.#socket.onmessage = ({ data }) => this.#receive(data);
    this.#socket.onclose = () => this.#lose();
    this.#expectAnswer();
  }

  retry() {
    this.#enter("about-to-retry", retryDelay, () => this.connect());
  }

  /** @param {string} line */
  send(line) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(line);
  }

  hangUp() {
    this.send("QUIT");
    this.#discard();
  }

  /** For when there is reason to think that the network has changed. */
  check() {
    if (this.#phase === "about-to-retry") this.connect();
    else if (this.#phase === "quiet") this.#ping();
  }

  /** @param {string} line */
  #receive(line) {
    this.#enter("quiet", quietTime, () => this.#ping());
    this.#listener.heard(line);
  }

  #ping() {
    // A hidden tab's timers are too slow to judge by. It is checked when it is shown again.
    if (document.hidden) return;
    this.send("PING");
    this.#expectAnswer();
  }

  #expectAnswer() {
    this.#enter("answer-due", answerTime, () => this.#lose());
  }

  #lose() {
    this.#discard();
    this.#listener.lost();
  }

  #discard() {
    clearTimeout(this.#timer);
    this.#phase = "closed";
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {"about-to-retry" | "answer-due" | "quiet"} phase
   * @param {number} duration
   * @param {() => void} atItsEnd
   */
  #enter(phase, duration, atItsEnd) {
    clearTimeout(this.#timer);
    this.#phase = phase;
    this.#timer = setTimeout(atItsEnd, duration);
  }
}
