// Leads into a room: by the form, by the list, or back to a seat that is held.

import { hasSeat } from "../session/room.js";
import { endingText } from "../wording/sentences.js";
import { findProblemInNames } from "./form.js";
import { planToJoin, planToReturn, planToWatch } from "./plan.js";

/** @import { Listing } from "../protocol/messages.js" */
/** @import { Ending } from "../session/session.js" */
/** @import { App } from "./app.js" */
/** @import { Fields, Problem } from "./form.js" */
/** @import { Plan } from "./plan.js" */
/** @import { HeldSeat } from "./saved-state.js" */

export class Lobby {
  /** @type {{ plan: Plan, ending: Ending } | null} Why the last try for a room came to nothing. */
  failure = null;
  /** @type {{ token: string, fields: Fields } | null} An old seat with no game at stake. */
  #oldSeat = null;
  /** @type {Set<string>} The rooms whose links were shown while the player waited for anyone. */
  #shownRooms = new Set();
  #form;
  #player;
  #saved;
  #notices;

  /** @param {App} app */
  constructor({ form, player, saved, notices }) {
    this.#form = form;
    this.#player = player;
    this.#saved = saved;
    this.#notices = notices;
  }

  /** @param {string} way "person", "computer" or "hotseat" */
  play(way) {
    this.#saved.rememberName(this.#form.read("name"));
    this.#form.type("way", way);
    this.#start(this.#form.toPlan(), this.#form.findProblemInTerms());
  }

  /** Goes on after the room has gone, or has moved to another tab. */
  playOn() {
    if (!this.#player.current || this.#player.next) return;
    const { plan, session } = this.#player.current;
    if (session.ending?.cause === "replaced") this.#player.resume(plan, session.kept);
    else this.#start(planToReturn(plan, session.room));
  }

  /** @param {string} level for a new game on the terms of the one against the computer */
  playLevel(level) {
    const { plan, session } = this.#player.current ?? {};
    if (plan?.kind !== "computer" || !session) return;
    this.#form.type("level", level);
    this.#start(planToReturn({ ...plan, level }, session.room));
  }

  /** @param {{ level: string, board: string, from: string, first: string }} start */
  playFrom(start) {
    const { plan, session } = this.#player.current ?? {};
    const name = plan && session && hasSeat(session.room) ? plan.name : this.#form.name;
    this.#start({ kind: "computer", name, clock: "", ...start });
  }

  /** @param {Listing} listing */
  join(listing) {
    this.#start(planToJoin(this.#form.name, listing));
  }

  /** @param {string} board of the room that has just turned the player away for naming another */
  acceptBoard(board) {
    if (this.failure) this.#start({ ...this.failure.plan, board, opening: "" });
  }

  /** @param {string} room */
  watch(room) {
    const plan = planToWatch(this.#form.name, room);
    if (this.#player.isWaiting) this.#player.watchMeanwhile(plan);
    else this.#start(plan);
  }

  /** @param {HeldSeat} seat */
  takeBack({ plan, kept }) {
    this.leave();
    this.#form.fillFrom(plan);
    this.#player.resume(plan, kept);
  }

  /** @param {HeldSeat} seat which the page tries by itself, when it loads */
  returnTo(seat) {
    const fields = { ...this.#form.fields };
    this.takeBack(seat);
    if (!seat.kept.room.game?.turn) this.#oldSeat = { token: seat.kept.token, fields };
  }

  leave() {
    this.#player.leave();
    this.failure = this.#form.problem = null;
  }

  /** The loss of such a seat is no news, so the page then looks as if it had never been tried. */
  forgetOldSeat() {
    const session = this.#player.current?.session;
    if (session?.hasArrived) this.#oldSeat = null;
    if (session?.ending?.cause !== "seat-gone" || this.#oldSeat?.token !== session.token) return;
    this.#form.fields = this.#oldSeat.fields;
    this.leave();
  }

  /**
   * A break closes a room that waits for anyone, and the next has another name. A friend with the old
   * link then opens the old room anew, so the player goes there.
   * @param {Listing[]} listings
   */
  followOldLink(listings) {
    const { current, next, isWaiting } = this.#player;
    if (!current || !isWaiting) return this.#shownRooms.clear();
    const own = current.session.room.name;
    this.#shownRooms.add(own);
    const friend = listings.find(
      ({ room, status }) => status === "waiting" && room !== own && this.#shownRooms.has(room),
    );
    if (!friend || next) return;
    this.#shownRooms.delete(friend.room);
    this.join(friend);
  }

  /**
   * @param {Plan} plan
   * @param {Ending} ending
   */
  rejected(plan, ending) {
    const { keys = {}, text = "" } = ending.message ?? {};
    const own = keys.code === "room-full" && this.#ownSeatFor(plan);
    if (own) {
      this.takeBack(own);
    } else if (keys.code === "bad-name") {
      this.#form.problem = { field: keys.verb === "HOTSEAT" ? "secondName" : "name", text };
    } else if (this.#player.current && !this.#player.current.session.ending) {
      this.#notices.refuse(endingText(ending));
    } else if (keys.code === "bad-argument" && this.#form.fields.from) {
      this.#form.problem = { field: "from", text };
    } else {
      this.failure = { plan, ending };
    }
  }

  /**
   * @param {Plan} plan
   * @param {Problem | null} problemInTerms
   */
  #start(plan, problemInTerms = null) {
    const problem = findProblemInNames(plan) ?? problemInTerms;
    this.failure = null;
    this.#form.problem = problem;
    if (!problem) this.#player.enter(plan);
  }

  /** @param {Plan} plan */
  #ownSeatFor(plan) {
    const room = "room" in plan ? plan.room.toLowerCase() : "";
    const seats = this.#saved.heldSeats().filter(({ kept }) => kept.room.name === room);
    return seats.find((seat) => seat.plan.name.toLowerCase() === plan.name.toLowerCase());
  }
}
