// Runs an entrant's time in one tournament, which leads from one room to the next.

import { parseTable } from "../protocol/tournaments.js";
import { RoomSession } from "./room-session.js";
import { noRoom } from "./room.js";

/** @import { Message } from "../protocol/messages.js" */

export class TournamentSession extends RoomSession {
  /** @type {Message[]} The final standings, which an entrant is sent without asking. */
  #finalLines = [];

  get hasPlaceToLose() {
    return this.tournament !== "";
  }

  get finalTable() {
    return this.ending && this.#finalLines.length > 0 ? parseTable(this.#finalLines) : null;
  }

  /**
   * @protected
   * @param {Message} message
   */
  handle(message) {
    const { verb, keys } = message;
    if (verb === "ENTERED" || verb === "ROOM") this.tournament = keys.tournament;
    if (verb === "ENTERED" || verb === "CLOSED") this.#awaitGames();
    else if (verb === "TOURNAMENT" || verb === "STANDING") this.#finalLines.push(message);
    else if (verb === "FINISHED") this.leave({ cause: "tournament-over", message });
    else super.handle(message);
  }

  #awaitGames() {
    this.unanswered = {};
    // The room that has closed stays in sight only if it has a result.
    if (this.room.game?.turn) this.room = noRoom();
    this.arrive("between-games");
  }
}
