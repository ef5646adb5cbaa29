// Holds the session that this tab shows, and replaces it with the next.

import { usualSilenceSeconds } from "../session/link.js";
import { RoomSession } from "../session/room-session.js";
import { TournamentSession } from "../session/tournament-session.js";
import { entryCommand, planToReturn } from "./plan.js";

/** @import { Environment } from "../session/link.js" */
/** @import { SavedSession, Listener as SessionListener } from "../session/room-session.js" */
/** @import { Ending } from "../session/session.js" */
/** @import { Plan } from "./plan.js" */

/**
 * Once in a room, `plan` has that room's terms, which may not be the ones that were asked for.
 * @typedef {{ plan: Plan, session: RoomSession, askedClock?: string }} Attempt
 */

/**
 * A new session replaces the present one only once it is in its room, so that a refusal changes
 * nothing. None is begun while the last is still leaving, or the player could meet their own ghost.
 * @typedef {{ name: "queued", plan: Plan }
 *   | { name: "trying", plan: Plan, session: RoomSession }
 *   | { name: "returning" | "stepped-out", plan: Plan, kept: SavedSession }} Next
 */

/**
 * @typedef {SessionListener & {
 *   entered: (plan: Plan, isInstead: boolean) => void,
 *   rejected: (plan: Plan, ending: Ending) => void,
 * }} Listener
 */

/** A hidden tab's timers may run only once a minute. */
export const hiddenSilenceSeconds = 300;

export class Player {
  /** @type {Attempt | null} It stays after it has ended, so that a result stays in sight. */
  current = null;
  /** @type {Next | null} */
  next = null;
  /** @type {RoomSession | null} */
  #lastLeft = null;
  #isHidden = false;
  #environment;
  #listener;

  /**
   * @param {Environment} environment
   * @param {Listener} listener
   */
  constructor(environment, listener) {
    this.#environment = environment;
    this.#listener = listener;
  }

  /** Whether the server has yet to answer the last goodbye. */
  get isLeaving() {
    return this.#lastLeft?.state.name === "leaving";
  }

  /** The way back into the present room, while the player is out of it for a time. */
  get comeback() {
    return this.next && "kept" in this.next ? this.next : null;
  }

  /** @param {Plan} plan */
  enter(plan) {
    this.#dropNext();
    this.next = { name: "queued", plan };
    this.#advance();
  }

  /**
   * @param {Plan} plan
   * @param {SavedSession} kept
   */
  resume(plan, kept) {
    this.leave();
    this.current = { plan, session: this.#open(plan, kept) };
  }

  leave() {
    this.#dropNext();
    if (this.current) this.#quit(this.current.session);
    this.current = null;
  }

  /** Opens the waiting room again by its name, where no stranger is sent. */
  reserveRoom() {
    if (!this.current || this.next) return;
    const { plan, session } = this.current;
    if (plan.kind !== "person" || plan.room || session.room.game) return;
    this.#stepOut("returning", { ...plan, room: session.room.name }, session);
    this.#advance();
  }

  /** @param {boolean} isHidden */
  setHidden(isHidden) {
    this.#isHidden = isHidden;
    this.current?.session.link.allowSilence(this.#allowedSilence());
    this.#advance();
  }

  #advance() {
    this.#keepClockFromStartingUnseen();
    const { next } = this;
    if (next?.name === "trying") this.#checkAttempt(next);
    else if (!next || this.isLeaving) return;
    else if (next.name === "queued") {
      this.next = { name: "trying", plan: next.plan, session: this.#open(next.plan) };
    } else if (next.name === "returning") this.resume(next.plan, next.kept);
  }

  #keepClockFromStartingUnseen() {
    const { current, next, comeback } = this;
    if (current?.plan.kind !== "person" || !current.session.room.clock) return;
    if (comeback) {
      comeback.name = this.#isHidden ? "stepped-out" : "returning";
    } else if (this.#isHidden && !next && !current.session.room.game && !current.session.ending) {
      this.#stepOut("stepped-out", current.plan, current.session);
    }
  }

  /**
   * The token is kept although it lapses: a session that has one keeps trying through a break.
   * @param {"returning" | "stepped-out"} name
   * @param {Plan} plan
   * @param {RoomSession} session
   */
  #stepOut(name, plan, session) {
    this.next = { name, plan, kept: session.kept };
    this.#quit(session);
  }

  /** @param {Attempt} attempt */
  #checkAttempt({ plan, session }) {
    const { state, ending } = session;
    const isAlone = state.name === "waiting" && plan.kind === "join";
    const present = this.current?.session;
    if (ending || isAlone) {
      this.#dropNext();
      this.#listener.rejected(plan, ending ?? { cause: "room-closed" });
    } else if (present?.state.name === "playing" && present.room.game?.turn) {
      this.#dropNext(); // An opponent came first.
    } else if (["waiting", "playing", "between-games"].includes(state.name)) {
      if (present) this.#quit(present);
      this.next = null;
      this.current = { plan: planToReturn(plan, session.room), session, askedClock: plan.clock };
      this.#listener.entered(this.current.plan, Boolean(present));
      this.#keepClockFromStartingUnseen();
    }
  }

  #dropNext() {
    if (this.next?.name === "trying") this.#quit(this.next.session);
    this.next = null;
  }

  /** @param {RoomSession} session */
  #quit(session) {
    if (session.ending) return;
    session.quit();
    this.#lastLeft = session;
  }

  /**
   * @param {Plan} plan
   * @param {SavedSession} [kept]
   */
  #open(plan, kept) {
    const request = { name: plan.name, entry: entryCommand(plan), kept };
    const Session = plan.kind === "enter" ? TournamentSession : RoomSession;
    const session = new Session(request, this.#environment, {
      ...this.#listener,
      changed: (message) => {
        this.#advance();
        this.#listener.changed(message);
      },
    });
    session.link.allowSilence(this.#allowedSilence());
    return session;
  }

  #allowedSilence() {
    return this.#isHidden ? hiddenSilenceSeconds : usualSilenceSeconds;
  }
}
