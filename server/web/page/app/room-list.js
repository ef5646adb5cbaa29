// The rooms to join or watch. A row keeps its place, even after its room has closed, so that none
// moves under a finger.

import { hasBoards, parseListing, parseMessage } from "../protocol/messages.js";

/** @import { Listing, Message } from "../protocol/messages.js" */
/** @import { World } from "../session/link.js" */

/** @typedef {{ name: "listed", shown: number, total: number }} Listed */

const maxRows = 100;

export class RoomList {
  /** @type {Listing[]} */
  rows = [];
  /** @type {{ name: "unasked" | "unanswered" | "full" } | Listed} */
  state = { name: "unasked" };
  /** @type {Listing[]} */
  #arriving = [];
  #hangUp = () => {};

  clear() {
    this.rows = [];
    this.state = { name: "unasked" };
  }

  /**
   * @param {{ send: (line: string) => void }} connection whose answers are given to `hear`
   * @param {boolean} serverHasBoards
   */
  askOn(connection, serverHasBoards) {
    this.#arriving = [];
    connection.send(serverHasBoards ? "LIST board=any" : "LIST");
  }

  /**
   * For a player without a connection. A short one needs no name, and holds no place for long.
   * @param {World} world
   * @param {() => void} changed
   */
  askOnOwnConnection(world, changed) {
    this.#hangUp();
    const socket = world.dial({
      received: (line) => {
        const message = parseMessage(line);
        if (message.verb === "HELLO") this.askOn(socket, hasBoards(message));
        this.hear(message, "");
        if (message.keys.reason === "full") this.state = { name: "full" };
        else if (message.verb === "END") socket.send("QUIT");
        else return;
        socket.close();
        changed();
      },
      broke: () => {
        this.state = { name: "unanswered" };
        changed();
      },
    });
    this.#hangUp = socket.close;
  }

  /**
   * @param {Message} message
   * @param {string} ownRoom which is left out
   */
  hear(message, ownRoom) {
    if (message.verb === "LISTING") this.#arriving.push(parseListing(message));
    if (message.verb !== "END") return;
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
