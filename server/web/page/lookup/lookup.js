// A connection for questions that need no name. It is dialled when there is something to ask.

import { isFirstRelease, parseMessage, restartSeconds } from "../protocol/messages.js";

/** @import { Message } from "../protocol/messages.js" */
/** @import { Socket, World } from "../session/link.js" */

/**
 * Why there is no answer: "unanswered", "restarting", "full", "too-old", or a refusal's code, which
 * comes with the server's `text`.
 * @typedef {{ cause: string, text?: string }} Failure
 */

/** @typedef {{ messages: Message[], failure: Failure | null }} Answer */
/** @typedef {{ line: string, messages: Message[], settle: (answer: Answer) => void }} Question */

const patience = 10_000;
const lastVerbs = ["END", "POSITION"];

/** These end a connection that has only asked questions for too long. */
const harmlessGoodbyes = ["no-name", "too-many-errors"];

export class Lookup {
  #world;
  /** @type {Socket | null} */
  #socket = null;
  #isGreeted = false;
  /** @type {Question[]} The server answers in order. */
  #questions = [];
  #restartAwaitedUntil = -Infinity;
  #cancelTimer = () => {};

  /** @param {World} world */
  constructor(world) {
    this.#world = world;
  }

  /**
   * @param {string} line
   * @returns {Promise<Answer>}
   */
  ask(line) {
    return new Promise((settle) => {
      this.#questions.push({ line, messages: [], settle });
      if (this.#isGreeted) this.#socket?.send(line);
      if (this.#questions.length === 1) this.#awaitAnswer();
    });
  }

  /**
   * Hangs up afterwards, so as to hold no place that a player could have.
   * @param {string} line
   */
  async askOnce(line) {
    const answer = await this.ask(line);
    this.hangUp();
    return answer;
  }

  /** Does nothing while an answer is awaited. */
  hangUp() {
    if (this.#questions.length > 0) return;
    if (this.#isGreeted) this.#socket?.send("QUIT");
    this.#close();
  }

  #awaitAnswer() {
    this.#cancelTimer();
    if (this.#questions.length === 0) return;
    this.#cancelTimer = this.#world.at(this.#world.now() + patience, () => this.#broke());
    this.#socket ??= this.#world.dial({
      received: (line) => this.#receive(parseMessage(line)),
      broke: () => this.#broke(),
    });
  }

  /** @param {Message} message */
  #receive(message) {
    const { verb, keys, text } = message;
    this.#questions[0]?.messages.push(message);
    if (verb === "HELLO") this.#greeted(message);
    else if (verb === "BYE") this.#dismissed(message);
    else if (verb === "ERROR") this.#settleFirst({ cause: keys.code, text });
    else if (lastVerbs.includes(verb)) this.#settleFirst(null);
    this.#awaitAnswer();
  }

  /** @param {Message} hello */
  #greeted(hello) {
    if (isFirstRelease(hello)) return this.#fail("too-old");
    this.#isGreeted = true;
    this.#restartAwaitedUntil = -Infinity;
    for (const { line } of this.#questions) this.#socket?.send(line);
  }

  /** @param {Message} bye */
  #dismissed(bye) {
    this.#restartAwaitedUntil = this.#world.now() + restartSeconds(bye) * 1000;
    if (harmlessGoodbyes.includes(bye.keys.reason)) this.#close();
    else if (bye.keys.reason === "full") this.#fail("full");
    else this.#broke();
  }

  #broke() {
    this.#fail(this.#world.now() < this.#restartAwaitedUntil ? "restarting" : "unanswered");
  }

  /** @param {string} cause */
  #fail(cause) {
    this.#close();
    while (this.#questions.length > 0) this.#settleFirst({ cause });
  }

  /** @param {Failure | null} failure */
  #settleFirst(failure) {
    const question = this.#questions.shift();
    question?.settle({ messages: failure ? [] : question.messages, failure });
  }

  #close() {
    this.#cancelTimer();
    this.#socket?.close();
    this.#socket = null;
    this.#isGreeted = false;
  }
}
