// A tournament's table, asked for again and again while somebody looks at it.

import { isRoomName } from "../protocol/commands.js";
import { parseTable } from "../protocol/tournaments.js";
import { Lookup } from "./lookup.js";

/** @import { Message } from "../protocol/messages.js" */
/** @import { Table } from "../protocol/tournaments.js" */
/** @import { World } from "../session/link.js" */
/** @import { Failure } from "./lookup.js" */

const timeBetweenLooks = 1000;

export class LiveTable {
  /** @type {Table | null} The last one that came. It stays while no other does. */
  table = null;
  /** @type {Failure | null} */
  failure = null;
  /** @type {Message[]} The final standings, which an entrant is sent unasked. */
  #finalLines = [];
  /** @type {Message[]} */
  #arriving = [];
  #name;
  #world;
  #lookup;
  #changed;
  #isWanted = false;
  #isAsking = false;
  #cancelTimer = () => {};

  /**
   * @param {string} name
   * @param {World} world
   * @param {() => void} changed
   */
  constructor(name, world, changed) {
    this.#name = name;
    this.#world = world;
    this.#lookup = new Lookup(world);
    this.#changed = changed;
    if (!isRoomName(name)) this.failure = { cause: "bad-argument" };
  }

  /** @param {boolean} isWanted */
  setWanted(isWanted) {
    if (isWanted === this.#isWanted || !isRoomName(this.#name)) return;
    this.#isWanted = isWanted;
    this.#cancelTimer();
    if (!this.#isAsking) this.#look();
  }

  /** @param {Message} message of the player's session */
  hear(message) {
    if (["TOURNAMENT", "STANDING"].includes(message.verb)) this.#arriving.push(message);
    else if (message.verb === "FINISHED") this.#finalLines = this.#arriving.splice(0);
  }

  async #look() {
    if (!this.#isWanted) return this.#lookup.hangUp();
    this.#isAsking = true;
    const { messages, failure } = await this.#lookup.ask(`CROSSTABLE ${this.#name}`);
    this.#isAsking = false;
    this.failure = failure;
    // A host may stop with its tournament, before the last look.
    const lines = failure ? this.#finalLines : messages;
    if (lines.length > 0) this.table = parseTable(lines);
    if (this.table?.status !== "running") this.#finalLines = [];
    this.#cancelTimer = this.#world.at(this.#world.now() + timeBetweenLooks, () => this.#look());
    this.#changed();
  }
}
