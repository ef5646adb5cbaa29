// Holds the rooms to join or watch. A row keeps its place, even after its room has closed, so that
// none moves under a finger.

import { parseListing } from "../protocol/messages.js";

/** @import { Listing, Message } from "../protocol/messages.js" */

const maxRows = 100;

export class RoomList {
  /** @type {Listing[]} */
  rows = [];
  /** @type {{ shown: number, total: number } | null} It is null until a list has come. */
  count = null;
  /** @type {Listing[]} */
  #arriving = [];

  clear() {
    this.rows = [];
    this.count = null;
  }

  removeClosed() {
    this.rows = this.rows.filter(({ status }) => status !== "closed");
  }

  /**
   * @param {Message} message
   * @param {string} ownRoom which is left out
   */
  receive(message, ownRoom) {
    if (message.verb === "HELLO") this.#arriving = [];
    if (message.verb === "LISTING") this.#arriving.push(parseListing(message));
    if (message.verb !== "END" || !message.keys.rooms) return;
    const own = ownRoom ? 1 : 0;
    const listed = this.#arriving.splice(0).filter(({ room }) => room !== ownRoom);
    this.count = { shown: listed.length, total: Number(message.keys.rooms) - own };
    this.#merge(listed);
  }

  /** @param {Listing[]} listed */
  #merge(listed) {
    const fresh = new Map(listed.map((listing) => [listing.room, listing]));
    const known = this.rows.map((row) => fresh.get(row.room) ?? { ...row, status: "closed" });
    for (const { room } of known) fresh.delete(room);
    this.rows = [...known, ...fresh.values()].slice(0, maxRows);
  }
}
