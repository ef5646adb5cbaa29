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
  /** @type {Attempt | null} A game that is watched while the player waits for their own. */
  watched = null;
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

  /** Whether the player has a seat, and no opponent yet. */
  get isWaiting() {
    const { plan, session } = this.current ?? {};
    return plan?.kind === "person" && !session?.room.game && !session?.ending;
  }

  /** Whether the player is an entrant, and has no game just now. */
  get isBetweenGames() {
    const session = this.current?.session;
    return Boolean(session?.tournament) && !session?.room.game?.turn && !session?.ending;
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
    this.current = { plan, session: this.#open(plan, kept), askedClock: plan.clock };
  }

  leave() {
    this.stopWatching();
    this.#dropNext();
    if (this.current) this.#quit(this.current.session);
    this.current = null;
  }

  /** Stops waiting for anyone. A break closes the room, so the plan now opens it by its name. */
  reserve() {
    const { plan, session } = this.current ?? {};
    if (plan?.kind !== "person" || plan.room || !session || !this.isWaiting) return;
    plan.room = session.room.name;
    session.reserve(entryCommand(plan));
  }

  /** @param {Plan} plan */
  watchMeanwhile(plan) {
    this.stopWatching();
    this.watched = { plan, session: this.#open(plan) };
  }

  stopWatching() {
    this.watched?.session.quit();
    this.watched = null;
  }

  /** @param {boolean} isHidden */
  setHidden(isHidden) {
    this.#isHidden = isHidden;
    for (const attempt of [this.current, this.watched]) {
      attempt?.session.link.allowSilence(this.#allowedSilence());
    }
    this.#advance();
  }

  #advance() {
    this.#keepClockFromStartingUnseen();
    if (this.watched) this.#checkWatched(this.watched);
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
      // The token is kept although it lapses: a session that has one keeps trying through a break.
      this.next = { name: "stepped-out", plan: current.plan, kept: current.session.kept };
      this.#quit(current.session);
    }
  }

  /** @param {Attempt} watched */
  #checkWatched({ plan, session: { ending, room } }) {
    const isRefused = ending && !room.game;
    if (isRefused) this.#listener.rejected(plan, ending);
    if (isRefused || !(this.isWaiting || this.isBetweenGames)) this.stopWatching();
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
