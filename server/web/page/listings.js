// Asks for the list of rooms, on a short connection of its own: that needs no name, and holds no
// place on the server.

import { Connection } from "./connection.js";
import { parseMessage } from "./protocol.js";

/** @typedef {{ room: string, waiting: boolean, watchers: number, names: string }} Listing */
/** @typedef {{ listings: Listing[], total: number }} RoomList */

/** @returns {Promise<RoomList | null>} nothing, if the server did not answer */
export function fetchRoomList() {
  return new Promise((resolve) => {
    /** @type {Listing[]} */
    const listings = [];
    const connection = new Connection({
      heard(line) {
        const { verb, keys, text } = parseMessage(line);
        if (verb === "HELLO") {
          connection.send("LIST");
        } else if (verb === "LISTING") {
          const waiting = keys.status === "waiting";
          listings.push({ room: keys.room, waiting, watchers: Number(keys.watchers), names: text });
        } else if (verb === "END") {
          connection.hangUp();
          resolve({ listings, total: Number(keys.rooms) });
        }
      },
      lost: () => resolve(null),
    });
    connection.connect();
  });
}
