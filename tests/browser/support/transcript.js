// Plays the transcripts that tests/transcripts/README.md describes on the page's session.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";

import { FakeWorld } from "./fake-world.js";
import { importFromPage } from "./page-modules.js";

const { splitOnce } = await importFromPage("protocol/messages.js");
const { Session } = await importFromPage("session/session.js");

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

export class Performance {
  world = new FakeWorld();
  session;
  #told = [];
  #leftOut = new Set(["PING", "TALLY"]);
  #wasAwaitingRestart = false;

  /** Plays a whole transcript, and checks that nothing else happened. */
  play(title) {
    this.#include(title);
    this.#expectNothing();
    return this;
  }

  takeLines() {
    return this.world.lines.splice(0).filter((line) => this.#shows(line));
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
    "<": (line) => this.world.receive(line),
    cut: () => this.world.cut(),
    wait: (milliseconds) => this.world.wait(Number(milliseconds)),
    do: (rest) => {
      const [action, argument] = splitOnce(rest, " ");
      this.session[action === "again" ? "playAgain" : action](argument);
    },
  };

  #expectations = {
    ">": (line) => {
      this.world.lines = this.takeLines();
      assert.equal(this.world.lines.shift(), line);
    },
    dial: () => assert.ok(this.world.dials-- > 0, "It has not dialled."),
    told: (what) => assert.equal(this.#told.shift(), what),
    is: (expected) => {
      const { name, ending } = this.session.state;
      assert.equal(name === "ended" ? `ended ${ending.cause}` : name, expected);
    },
  };

  #start(entry, kept) {
    this.session = new Session({ name: "Ann", entry, kept }, this.world, {
      changed: () => this.#noteRestart(),
      refused: () => this.#told.push("refusal"),
      changedBoard: () => this.#told.push("other-board"),
      doubted: () => this.#told.push("doubt"),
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
    const unexpected = { lines: this.takeLines(), dials: this.world.dials, told: this.#told };
    assert.deepEqual(unexpected, { lines: [], dials: 0, told: [] });
  }
}
