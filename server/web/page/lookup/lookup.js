// This is the session for all that needs no name. It asks about past games, has one reviewed, and
// follows the lists and a tournament's table. It is connected only while it has one of those to do,
// so that it holds no place on the server that a player could have.

import { findMismatch, restartSeconds, withVerb } from "../protocol/messages.js";
import { parseSummary, parseTable } from "../protocol/tournaments.js";
import { Link } from "../session/link.js";
import { RoomList } from "./room-list.js";

/** @import { Message } from "../protocol/messages.js" */
/** @import { Summary, Table } from "../protocol/tournaments.js" */
/** @import { Environment } from "../session/link.js" */
/** @import { Review } from "./review.js" */

/**
 * Why there is no answer: "unanswered", "restarting", "full", "too-old", "other-version", or the
 * code of a refusal, which comes with the server's `text`.
 * @typedef {{ cause: string, text?: string }} Failure
 */

/** @typedef {{ messages: Message[], failure: Failure | null }} Answer */
/** @typedef {{ rooms?: boolean, tournaments?: boolean, table?: string }} Followed */

const timeBetweenDials = 1000;

export class Lookup {
  rooms = new RoomList();
  /** @type {Summary[] | null} */
  tournaments = null;
  /** @type {Table | null} The last table that came. It stays while no other does. */
  table = null;
  /** @type {Failure | null} Why what is followed may be out of date. */
  failure = null;
  /** Whether the table came on the present connection. */
  isTableCurrent = false;
  tableSeenAt = 0;
  /** @type {Followed} */
  #followed = {};
  /** The server follows no table that is missing or finished, but its list tells of a new one. */
  #awaitsNewTournament = false;
  /** @type {{ line: string, settle: (answer: Answer) => void }[]} The server answers in order. */
  #questions = [];
  /** @type {Review | null} */
  #review = null;
  /** @type {Message[]} */
  #arriving = [];
  /** @type {Link | null} */
  #link = null;
  #isIncompatible = false;
  #restartAwaitedUntil = -Infinity;
  #environment;
  #changed;

  /**
   * @param {Environment} environment
   * @param {(message?: Message) => void} changed called after a greeting, an answer or a break
   */
  constructor(environment, changed) {
    this.#environment = environment;
    this.#changed = changed;
  }

  /**
   * @param {string} line an `ESTIMATE`, or any whose answer has an `END`
   * @returns {Promise<Answer>}
   */
  ask(line) {
    return new Promise((settle) => {
      this.#questions.push({ line, settle });
      if (this.#link?.isLive) this.#link.send(line);
      this.#updateLink();
    });
  }

  /** @param {Followed} followed which replaces what was followed before */
  follow(followed) {
    this.#followed = followed;
    this.#updateLink();
  }

  /** @param {Review | null} review which is given the verdicts, until it is over or replaced */
  review(review) {
    if (review === this.#review || review?.isOver) return;
    this.#review = review;
    if (review && this.#link?.isLive) this.#link.send(`REVIEW ${review.id}`);
    this.#updateLink();
  }

  #updateLink() {
    const { rooms, tournaments, table = "" } = this.#followed;
    if (this.#review?.isOver) this.#review = null;
    const isFollowing = (rooms || tournaments || table || this.#review) && !this.#isIncompatible;
    if (!isFollowing && this.#questions.length === 0) {
      this.#link?.close();
      this.#link = null;
      this.isTableCurrent = this.#awaitsNewTournament = false;
      return;
    }
    this.#link ??= new Link(this.#environment, timeBetweenDials, {
      received: (message) => this.#receive(message),
      broke: (bye) => this.#broke(bye),
    });
    this.#link.follow({
      rooms: rooms ? "yes" : "",
      tournaments: tournaments || this.#awaitsNewTournament ? "yes" : "",
      table: this.#awaitsNewTournament ? "" : table,
    });
  }

  /** @param {Message} message */
  #receive(message) {
    const { verb, keys, text } = message;
    if (verb === "BYE") return this.#dismissed(message);
    if (verb === "JUDGED" || verb === "REVIEWED" || keys.verb === "REVIEW") {
      this.#review?.receive(message);
      this.#updateLink();
      return this.#changed(message);
    }
    if (verb === "HELLO") this.#greeted(message);
    else if (verb === "ERROR") this.#refused(keys.verb, { cause: keys.code, text });
    else if (verb === "END" || verb === "ESTIMATE")
      this.#answered(keys, [...this.#arriving, message]);
    else if (verb === "PONG") return;
    else return void this.#arriving.push(message);
    this.#arriving = [];
    this.#updateLink();
    this.#changed(message);
  }

  /** @param {Message} hello */
  #greeted(hello) {
    const mismatch = findMismatch(hello);
    this.#isIncompatible = mismatch !== null;
    if (mismatch) return this.#fail(mismatch);
    this.#restartAwaitedUntil = -Infinity;
    this.#link?.establish();
    for (const { line } of this.#questions) this.#link?.send(line);
    if (this.#review) this.#link?.send(`REVIEW ${this.#review.id}`);
  }

  /**
   * @param {Record<string, string>} keys of the last line, which say what was answered
   * @param {Message[]} messages
   */
  #answered(keys, messages) {
    if (!keys.rooms && !keys.tournaments && !keys.entrants) {
      this.#questions.shift()?.settle({ messages, failure: null });
      return;
    }
    if (!this.#awaitsNewTournament) this.failure = null;
    if (keys.rooms) for (const message of messages) this.rooms.receive(message, "");
    if (keys.tournaments) {
      this.tournaments = withVerb("TOURNAMENT", messages).map(parseSummary);
      const named = this.tournaments.find(({ name }) => name === this.#followed.table);
      if (named && (named.status !== "finished" || this.failure)) this.#awaitsNewTournament = false;
    }
    if (keys.entrants) {
      this.table = parseTable(messages);
      this.tableSeenAt = this.#environment.now();
      this.isTableCurrent = true;
      this.#awaitsNewTournament = this.table.status === "finished";
    }
  }

  /**
   * @param {string} verb
   * @param {Failure} failure
   */
  #refused(verb, failure) {
    if (verb !== "FOLLOW") {
      this.#questions.shift()?.settle({ messages: [], failure });
    } else {
      this.failure = failure;
      if (failure.cause === "no-tournament") this.#awaitsNewTournament = true;
    }
  }

  /** @param {Message} bye */
  #dismissed(bye) {
    this.#restartAwaitedUntil = this.#environment.now() + restartSeconds(bye) * 1000;
    this.#link?.break(bye);
  }

  /** @param {Message} [bye] */
  #broke(bye) {
    const isFull = bye?.keys.reason === "full";
    const isRestarting = this.#environment.now() < this.#restartAwaitedUntil;
    this.#fail(isFull ? "full" : isRestarting ? "restarting" : "unanswered");
    this.#updateLink();
    this.#changed();
  }

  /** @param {string} cause */
  #fail(cause) {
    this.failure = { cause };
    if (this.#review) this.#review.failure = { cause };
    this.isTableCurrent = this.#awaitsNewTournament = false;
    for (const { settle } of this.#questions.splice(0))
      settle({ messages: [], failure: { cause } });
  }
}

/** Keeps the answer to a question that changes as the player types. */
export class Latest {
  /** @type {Answer | null} It stays until that to the next question has come. */
  answer = null;
  #question = "";
  #asked = "";
  #isAsking = false;
  #lookup;
  #changed;

  /**
   * @param {Lookup} lookup
   * @param {() => void} changed
   */
  constructor(lookup, changed) {
    this.#lookup = lookup;
    this.#changed = changed;
  }

  get messages() {
    return this.answer?.messages ?? [];
  }

  /**
   * One question is on its way at a time, however fast the player types.
   * @param {string} question or empty, for none. The same again is not sent.
   */
  async ask(question) {
    this.#question = question;
    if (this.#isAsking || question === this.#asked) return;
    this.#isAsking = true;
    this.#asked = question;
    this.answer = await (question ? this.#lookup.ask(question) : null);
    this.#isAsking = false;
    this.ask(this.#question);
    this.#changed();
  }

  /** Lets a question that has failed be sent again. */
  retry() {
    if (this.answer?.failure && !this.#isAsking) this.#asked = "";
  }
}
