// Holds the rooms to join or watch. No row moves under a finger: that of a closed room stays until a
// later room takes its place, or no row is left below it.

import { parseListing } from "../protocol/messages.js";

/** @import { Listing, Message } from "../protocol/messages.js" */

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
    const added = listed.filter(({ room }) => !this.rows.some((row) => row.room === room));
    const known = this.rows.map((row) => {
      const successor = fresh.get(row.room) ?? (row.status === "closed" ? added.shift() : null);
      return successor ?? { ...row, status: "closed" };
    });
    this.rows = [...known, ...added];
    while (this.rows.at(-1)?.status === "closed") this.rows.pop();
  }
}
