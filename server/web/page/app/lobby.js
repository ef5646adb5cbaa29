// Leads into a room: by the form, by the list, or back to a seat that is held.

import { isRoomName } from "../protocol/messages.js";
import { endingText, texts } from "../wording/sentences.js";
import { findProblemInNames } from "./form.js";
import { planToJoin, planToWatch } from "./plan.js";

/** @import { Listing } from "../protocol/messages.js" */
/** @import { Ending } from "../session/session.js" */
/** @import { App } from "./app.js" */
/** @import { Fields, Problem } from "./form.js" */
/** @import { Plan } from "./plan.js" */
/** @import { HeldSeat } from "./saved-state.js" */

export class Lobby {
  /** @type {Plan | null} A room that was chosen to join or watch, and waits for a good name. */
  chosen = null;
  /** @type {{ plan: Plan, ending: Ending } | null} Why the last try for a room came to nothing. */
  failure = null;
  /** @type {Set<string>} The rooms for anyone that the player has been in. */
  #formerRooms = new Set();
  /** @type {{ token: string, fields: Fields } | null} An old seat that is tried unasked. */
  #oldSeat = null;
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

  /** Does what the form's button says. */
  submit() {
    const { chosen } = this;
    if (chosen) this.#start({ ...chosen, name: this.#form.read("name") });
    else this.#start(this.#form.toPlan(), this.#form.findProblemInTerms());
  }

  /** Goes on after a game, or after its room has gone. At one screen, new terms open a new room. */
  playOn() {
    if (!this.#player.current || this.#player.next) return;
    const { plan, session } = this.#player.current;
    const { hotseat } = this.#form;
    const isChanged = hotseat && JSON.stringify(this.#form.toPlan()) !== JSON.stringify(plan);
    if (session.ending?.cause === "replaced") this.#player.resume(plan, session.kept);
    else if (isChanged) this.submit();
    else if (session.ending) this.#start(plan);
    else session.playAgain();
  }

  /** @param {Listing} listing */
  join(listing) {
    this.#start(planToJoin(this.#form.read("name"), listing));
  }

  /** @param {string} board of the room that has just turned the player away for naming another */
  acceptBoard(board) {
    if (this.failure) this.#start({ ...this.failure.plan, board });
  }

  /** @param {string} room */
  watch(room) {
    if (isRoomName(room)) this.#start(planToWatch(this.#form.read("name"), room));
    else this.#form.problem = { field: "roomToWatch", text: texts.badRoom };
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
    if (this.#saved.isPastGrace(seat)) this.#oldSeat = { token: seat.kept.token, fields };
  }

  leave() {
    this.#player.leave();
    this.#formerRooms.clear();
    this.failure = this.chosen = this.#form.problem = null;
  }

  /**
   * A room for anyone gets a new name each time that it is opened, so a friend with the link to an
   * earlier one waits apart. The player goes to them.
   * @param {Listing[]} listings
   */
  followFriend(listings) {
    const { current, next } = this.#player;
    if (current?.plan.kind !== "person" || current.plan.room) return;
    const { room } = current.session;
    this.#formerRooms.add(room.name);
    const friend = listings.find(
      (listing) => listing.status === "waiting" && this.#formerRooms.has(listing.room),
    );
    if (!friend || room.game || next) return;
    this.#formerRooms.delete(friend.room);
    this.join(friend);
  }

  /**
   * The loss of an old seat is no news, so the page then looks as if it had never been tried. At one
   * screen nobody else is needed, so a game whose seats have lapsed starts again.
   */
  replaceLostSeat() {
    const { current, next } = this.#player;
    if (current?.session.hasArrived) this.#oldSeat = null;
    if (current?.session.ending?.cause !== "seat-gone" || next) return;
    if (this.#oldSeat?.token === current.session.token) {
      this.#form.fields = this.#oldSeat.fields;
      return this.leave();
    }
    if (current.plan.kind !== "hotseat") return;
    this.#player.leave();
    this.#player.enter(current.plan);
    this.#notices.notice = texts.seatsGone;
  }

  /**
   * @param {Plan} plan
   * @param {boolean} isInstead of another room
   */
  entered(plan, isInstead) {
    if (plan.kind === "person") this.#form.fillFrom(plan);
    if (plan.kind === "hotseat" && isInstead) this.#notices.notice = texts.newRoom;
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
      const firstField = this.#form.hotseat ? "playerO" : "name";
      this.#form.problem = { field: keys.verb === "HOTSEAT" ? "playerX" : firstField, text };
      this.chosen = isChosenRoom(plan) ? plan : null;
    } else if (this.#player.current && !this.#player.current.session.ending) {
      this.#notices.refuse(endingText(ending));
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
    this.chosen = problem && isChosenRoom(plan) ? plan : null;
    if (!problem) this.#player.enter(plan);
  }

  /** @param {Plan} plan */
  #ownSeatFor(plan) {
    const room = "room" in plan ? plan.room.toLowerCase() : "";
    const seats = this.#saved.heldSeats().filter(({ kept }) => kept.room.name === room);
    return seats.find((seat) => seat.plan.name.toLowerCase() === plan.name.toLowerCase());
  }
}

/** @param {Plan} plan */
function isChosenRoom({ kind }) {
  return kind === "join" || kind === "watch";
}
