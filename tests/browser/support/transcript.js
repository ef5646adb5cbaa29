// Plays the transcripts that tests/transcripts/README.md describes on the page's session.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";

import { FakeEnvironment } from "./fake-environment.js";
import { importFromPage } from "./page-modules.js";

const { splitOnce } = await importFromPage("protocol/messages.js");
const { RoomSession } = await importFromPage("session/room-session.js");
const { TournamentSession } = await importFromPage("session/tournament-session.js");

const folder = new URL("../../transcripts/", import.meta.url);

/** Each title's `{ steps, isPart }`. */
export const transcripts = new Map();
for (const file of readdirSync(folder).filter((name) => name.endsWith(".txt"))) {
  let steps;
  for (const [index, text] of readFileSync(new URL(file, folder), "utf8").split("\n").entries()) {
    const [, kind, title] = text.match(/^(==|--) (.*)/) ?? [];
    if (title) transcripts.set(title, { steps: (steps = []), isPart: kind === "--" });
    else if (text && !text.startsWith("#")) steps.push({ text, place: `${file}:${index + 1}` });
  }
}

export class TranscriptRunner {
  environment = new FakeEnvironment();
  session;
  #told = [];
  #leftOut = new Set(["PING", "TALLY", "FOLLOW"]);
  #wasAwaitingRestart = false;

  /** Plays a whole transcript, and checks that nothing else happened. */
  play(title) {
    this.#include(title);
    this.#expectNothing();
    return this;
  }

  takeLines() {
    return this.environment.lines.splice(0).filter((line) => this.#shows(line));
  }

  #include(title) {
    for (const { text, place } of transcripts.get(title).steps) {
      try {
        this.#perform(...splitOnce(text, " "));
      } catch (cause) {
        throw new Error(`${place}: ${text}\n${cause.message}`, { cause });
      }
    }
  }

  #perform(word, rest) {
    if (word in this.#expectations) return this.#expectations[word](rest);
    this.#expectNothing();
    this.#steps[word](rest);
  }

  #steps = {
    start: (entry) => this.#start(entry),
    return: (rest) => {
      const [token, entry] = splitOnce(rest, " ");
      this.#start(entry, { token });
    },
    after: (title) => this.#include(title),
    pings: () => this.#leftOut.delete("PING"),
    tallies: () => this.#leftOut.delete("TALLY"),
    "<": (line) => this.environment.receive(line),
    cut: () => this.environment.cut(),
    wait: (milliseconds) => this.environment.wait(Number(milliseconds)),
    do: (rest) => {
      const [action, argument] = splitOnce(rest, " ");
      this.session[action === "again" ? "playAgain" : action](argument);
    },
  };

  #expectations = {
    ">": (line) => {
      this.environment.lines = this.takeLines();
      assert.equal(this.environment.lines.shift(), line);
    },
    dial: () => assert.ok(this.environment.dials-- > 0, "It has not dialled."),
    told: (what) => assert.equal(this.#told.shift(), what),
    is: (expected) => {
      const { name, ending } = this.session.state;
      assert.equal(name === "ended" ? `ended ${ending.cause}` : name, expected);
    },
  };

  #start(entry, kept) {
    const Session = entry.startsWith("ENTER") ? TournamentSession : RoomSession;
    this.session = new Session({ name: "Ann", entry, kept }, this.environment, {
      changed: () => this.#noteRestart(),
      refused: () => this.#told.push("refusal"),
      changedBoard: () => this.#told.push("other-board"),
      unconfirmed: () => this.#told.push("doubt"),
    });
  }

  /** The page says so for as long as it lasts. */
  #noteRestart() {
    const { isAwaitingRestart } = this.session;
    if (isAwaitingRestart && !this.#wasAwaitingRestart) this.#told.push("restart");
    this.#wasAwaitingRestart = isAwaitingRestart;
  }

  #shows(line) {
    return !this.#leftOut.has(line.split(" ")[0]);
  }

  #expectNothing() {
    const unexpected = { lines: this.takeLines(), dials: this.environment.dials, told: this.#told };
    assert.deepEqual(unexpected, { lines: [], dials: 0, told: [] });
  }
}
