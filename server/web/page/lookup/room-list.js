// The rooms to join or watch. A row keeps its place, even after its room has closed, so that none
// moves under a finger.

import { parseListing } from "../protocol/messages.js";

/** @import { Listing, Message } from "../protocol/messages.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Failure, Lookup } from "./lookup.js" */

/** @typedef {{ name: "listed", shown: number, total: number }} Listed */

const maxRows = 100;

export class RoomList {
  /** @type {Listing[]} */
  rows = [];
  /** @type {{ name: "unasked" } | { name: "failed", failure: Failure } | Listed} */
  state = { name: "unasked" };
  /** @type {Listing[]} */
  #arriving = [];

  clear() {
    this.rows = [];
    this.state = { name: "unasked" };
  }

  /** @param {Session} session whose messages are given to `hear` */
  askOn({ link, isServerOld }) {
    this.#arriving = [];
    link.send(isServerOld ? "LIST" : "LIST board=any");
  }

  /** @param {Lookup} lookup for a player without a session */
  async lookUp(lookup) {
    const { messages, failure } = await lookup.askOnce("LIST board=any");
    if (failure) this.state = { name: "failed", failure };
    this.#arriving = [];
    for (const message of messages) this.hear(message, "");
  }

  /**
   * @param {Message} message
   * @param {string} ownRoom which is left out
   */
  hear(message, ownRoom) {
    if (message.verb === "LISTING") this.#arriving.push(parseListing(message));
    if (message.verb !== "END" || !message.keys.rooms) return;
    const own = ownRoom ? 1 : 0;
    const listed = this.#arriving.filter(({ room }) => room !== ownRoom);
    this.state = { name: "listed", shown: listed.length, total: Number(message.keys.rooms) - own };
    this.#merge(listed);
  }

  /** @param {Listing[]} listed */
  #merge(listed) {
    const fresh = new Map(listed.map((listing) => [listing.room, listing]));
    /** @type {Listing[]} */
    const known = this.rows.map((row) => fresh.get(row.room) ?? { ...row, status: "closed" });
    for (const { room } of known) fresh.delete(room);
    this.rows = [...known, ...fresh.values()].slice(0, maxRows);
  }
}
