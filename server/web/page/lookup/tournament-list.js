// The server's tournaments, the open ones first.

import { withVerb } from "../protocol/messages.js";
import { parseSummary } from "../protocol/tournaments.js";

/** @import { Summary } from "../protocol/tournaments.js" */
/** @import { Failure, Lookup } from "./lookup.js" */

export class TournamentList {
  /** @type {Summary[] | null} */
  rows = null;
  /** @type {Failure | null} */
  failure = null;

  /** @param {Lookup} lookup */
  async lookUp(lookup) {
    const { messages, failure } = await lookup.askOnce("TOURNAMENTS");
    this.failure = failure;
    if (!failure) this.rows = withVerb("TOURNAMENT", messages).map(parseSummary);
  }
}
