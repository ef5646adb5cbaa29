// Opens a tournament, and holds the organiser's part in it. It has a connection of its own, so an
// organiser who plays is an entrant like any other.

import { Session, noConnection } from "./session.js";

/** @import { Message } from "../protocol/messages.js" */
/** @import { Environment } from "./link.js" */

export class OrganiserSession extends Session {
  #hasOpened;
  #refused;

  /**
   * @param {{ name: string, entry: string, kept?: { token: string } }} request
   * @param {Environment} environment
   * @param {{ changed: () => void, refused: (why: string) => void }} listener
   */
  constructor(request, environment, { changed, refused }) {
    super(request, environment, changed);
    this.#hasOpened = Boolean(request.kept);
    this.#refused = refused;
  }

  get hasPlaceToLose() {
    return this.#hasOpened;
  }

  /** @param {string} line which is not sent again after a break: the table shows what it did */
  direct(line) {
    if (this.hasArrived && !this.ending) this.link.send(line);
    else this.#refused(noConnection);
  }

  /**
   * @protected
   * @param {Message} message
   */
  handle(message) {
    if (message.verb === "END") this.resumed();
    else if (message.verb === "ERROR" && this.hasArrived) this.#refused(message.text);
    else super.handle(message);
  }

  /**
   * Only an organiser's token is held outside a room, so nothing follows the `WELCOME`.
   * @protected
   */
  resumed() {
    this.#hasOpened = true;
    this.arrive("between-games");
  }
}
