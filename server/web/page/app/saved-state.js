// Stores what must outlast the document. A tab remembers its form and its session for each address, so that
// two tabs are two players, and a link to another game does not lead back to the last one. The
// browser remembers the seats and entries of all its tabs, so that any tab can take one back, the
// tournaments that it organises, and the player's name and guest code.

import { readDestination } from "./address.js";
import { hiddenSilenceSeconds } from "./player.js";

/** @import { SavedSession } from "../session/room-session.js" */
/** @import { Room } from "../session/room.js" */
/** @import { Browser } from "./app.js" */
/** @import { Fields } from "./form.js" */
/** @import { Plan } from "./plan.js" */
/** @import { Attempt, Player } from "./player.js" */

/**
 * @typedef {object} Store
 * @property {() => Record<string, any>} read everything
 * @property {(key: string, value: unknown) => void} write `undefined` removes it
 */

/**
 * @typedef {object} HeldSeat
 * @property {Plan} plan
 * @property {SavedSession & { room: Room }} kept
 * @property {string} query of the address at which it was played
 * @property {boolean} isTabClosed as far as is known: a tab that is killed leaves no word
 * @property {number} until when the server has surely given it up, unless it has restarted.
 *   An open tab keeps putting this off.
 */

/** @typedef {{ fields?: Partial<Fields>, resume?: { plan: Plan, kept: SavedSession } }} Saved */

/** After a restart, the server holds a seat for seven days. */
const retentionTime = 7 * 24 * 60 * 60 * 1000;

/** Without vowels, no code is a word. Five of these make over 11 million codes. */
const guestAlphabet = "23456789bcdfghjknpqrstvxyz";

export class SavedState {
  /** This tells the browser's default names from those of others. */
  guestCode;
  #query;
  #stores;
  #now;
  #heldToken = "";

  /** @param {Browser} browser */
  constructor({ query, stores, now, random }) {
    this.#query = query;
    this.#stores = stores;
    this.#now = now;
    const draw = () => guestAlphabet[Math.floor(random() * guestAlphabet.length)];
    this.guestCode = String(stores.player.read().guest ?? Array.from({ length: 5 }, draw).join(""));
    stores.player.write("guest", this.guestCode);
    for (const [token, seat] of Object.entries(stores.browser.read())) {
      if (seat.until + retentionTime <= now()) stores.browser.write(token, undefined);
    }
  }

  /** @returns {Saved} */
  recall() {
    const { name = "" } = this.#stores.player.read();
    return this.#stores.tab.read()[this.#query] ?? { fields: { name, entrant: name } };
  }

  /** @param {string} name */
  rememberName(name) {
    this.#stores.player.write("name", name);
  }

  /**
   * @param {string} tournament
   * @returns {string | undefined}
   */
  organiserToken(tournament) {
    return this.#stores.player.read()[`organiser:${tournament}`];
  }

  /**
   * @param {string} tournament
   * @param {string | undefined} token
   */
  rememberOrganiser(tournament, token) {
    this.#stores.player.write(`organiser:${tournament}`, token);
  }

  /** @param {string} query of the address that the tab has from now on */
  moveTo(query) {
    this.#query = query;
  }

  /** @returns {HeldSeat[]} those of other tabs that can be played at this address, newest first */
  heldSeats() {
    const here = JSON.stringify(readDestination(this.#query));
    return Object.values(this.#stores.browser.read())
      .filter(
        ({ kept, until }) => until + retentionTime > this.#now() && kept.token !== this.#heldToken,
      )
      .filter(({ query }) => JSON.stringify(readDestination(query)) === here)
      .sort((a, b) => b.until - a.until);
  }

  /** @param {string} room that the address names, if any */
  seatOfClosedTab(room) {
    const isMeant = (/** @type {HeldSeat} */ { query, kept }) =>
      Boolean(kept.tournament) || query === this.#query || kept.room.name === room.toLowerCase();
    const isAbandoned = (/** @type {HeldSeat} */ seat) =>
      seat.isTabClosed || seat.until <= this.#now();
    return this.heldSeats().find((seat) => isAbandoned(seat) && isMeant(seat));
  }

  /**
   * @param {Fields} fields
   * @param {Player} player
   * @param {boolean} isTabClosed
   */
  remember(fields, { current, comeback }, isTabClosed) {
    const live = current?.session.ending ? null : current;
    const resume = comeback ?? (live && { plan: live.plan, kept: live.session.kept });
    this.#stores.tab.write(this.#query, { fields, resume });

    const seated = live?.session.hasPlaceToLose ? live : null;
    const token = seated?.session.kept.token ?? "";
    const isInAnotherTab = current?.session.ending?.cause === "replaced";
    if (this.#heldToken && this.#heldToken !== token && !isInAnotherTab) {
      this.#stores.browser.write(this.#heldToken, undefined);
    }
    this.#heldToken = token;
    if (seated) this.#hold(seated, isTabClosed);
  }

  /**
   * @param {Attempt} attempt
   * @param {boolean} isTabClosed
   */
  #hold({ plan, session }, isTabClosed) {
    const seconds = session.graceSeconds + (isTabClosed ? 0 : hiddenSilenceSeconds);
    const kept = { ...session.kept, room: { ...session.room, chat: [] } };
    const until = this.#now() + seconds * 1000;
    this.#stores.browser.write(kept.token, { plan, kept, query: this.#query, isTabClosed, until });
  }
}
