// Runs the page at a tournament's address: its table, the ways into it, and whether the table or a
// game is in front.

import { classic } from "../protocol/boards.js";
import { isRoomName } from "../protocol/messages.js";
import { TournamentSession } from "../session/tournament-session.js";
import { endingText } from "../wording/sentences.js";
import { findProblemInNames } from "./form.js";
import { planToWatch } from "./plan.js";

/** @import { Ending } from "../session/session.js" */
/** @import { App } from "./app.js" */
/** @import { Plan } from "./plan.js" */

/** How long a room's last position stays in front. */
const resultReadingTime = 5000;

/** `WATCH` needs a name, and a projector has none. */
const watcherName = "Watcher";

export class Tournament {
  name;
  /** Whether the server may have restarted since the last table. */
  #mayBePaused = true;
  /** @type {string | null} The game that is behind the table. Any other comes to the front. */
  #gameBehind = null;
  #lastGameTimed = "";
  #app;

  /**
   * @param {string} name
   * @param {App} app
   */
  constructor(name, app) {
    this.name = name;
    this.#app = app;
  }

  /** The player's own, also while they watch another game. */
  get session() {
    return this.#app.player.current?.session ?? null;
  }

  /** A host may stop with its tournament, and then only the entrants have the final table. */
  get table() {
    const { session } = this;
    const { lookup } = this.#app;
    const isCutOff = lookup.failure !== null && lookup.table?.status !== "finished";
    return (isCutOff && session instanceof TournamentSession && session.finalTable) || lookup.table;
  }

  get failure() {
    return isRoomName(this.name) ? this.#app.lookup.failure : { cause: "bad-argument" };
  }

  /** A large table changes often, so in a game it is followed only to learn of the start or a pause. */
  get needsTable() {
    const isBehind = this.#mayBePaused || this.table?.status === "open";
    return isRoomName(this.name) && (!this.#isInGame() || isBehind);
  }

  get showsTable() {
    return !this.#game() || this.#game() === this.#gameBehind;
  }

  /** The player's row. It stays theirs after the end. */
  get ownStanding() {
    const { session } = this;
    const name = session?.tournament ? session.name : null;
    return this.table?.standings.find((standing) => standing.name === name) ?? null;
  }

  /** Of the time limit. The server does not send the table again for its ticking. */
  get secondsLeft() {
    const { secondsLeft = 0, isPaused } = this.table ?? {};
    const { lookup, browser } = this.#app;
    const passed = isPaused ? 0 : (browser.now() - lookup.tableSeenAt) / 1000;
    return Math.max(0, Math.ceil(secondsLeft - passed));
  }

  enter() {
    const { form, player, saved } = this.#app;
    const { board = classic, clock = "" } = this.table ?? {};
    /** @type {Plan} */
    const plan = { kind: "enter", name: form.read("entrant"), tournament: this.name, board, clock };
    form.problem = findProblemInNames(plan);
    if (form.problem) return;
    saved.rememberName(plan.name);
    player.enter(plan);
  }

  /** @param {string} room */
  watch(room) {
    const board = this.table?.board ?? classic;
    const { player, isEntrant } = this.#app;
    const name = (isEntrant && this.session?.name) || watcherName;
    const plan = { ...planToWatch(name, room), board };
    if (isEntrant) player.watchMeanwhile(plan);
    else player.enter(plan);
  }

  showTable() {
    if (this.#app.isWatchingMeanwhile) this.#app.player.stopWatching();
    else if (this.session?.tournament) this.#gameBehind = this.#game();
    else this.#app.player.leave();
  }

  showLastGame() {
    this.#gameBehind = "";
  }

  /**
   * @param {Plan} plan
   * @param {Ending} ending
   */
  rejected({ kind, name }, ending) {
    const { form, saved, lobby, notices } = this.#app;
    const { keys = {} } = ending.message ?? {};
    const own = saved
      .heldSeats()
      .find(({ plan }) => plan.name.toLowerCase() === name.toLowerCase());
    if (keys.code === "name-taken" && own) lobby.takeBack(own);
    else if (kind === "enter") form.problem = { field: "entrant", text: endingText(ending) };
    else notices.refuse(endingText(ending));
  }

  /** This is called after each change. */
  update() {
    const { session, lookup } = this.#app;
    this.#gameBehind ??= this.#isInGame() ? "" : this.#game(); // A reload shows no result again.
    if (session?.state.name === "reconnecting") this.#mayBePaused = true;
    else if (lookup.isTableCurrent) this.#mayBePaused = Boolean(lookup.table?.isPaused);
    const hasRoomGone = session?.ending || session?.state.name === "between-games";
    if (hasRoomGone && this.#game() !== this.#lastGameTimed) this.#showTableSoon(this.#game());
  }

  /** @param {string} game */
  #showTableSoon(game) {
    this.#lastGameTimed = game;
    if (!game) return;
    const { browser, shown, reviewer } = this.#app;
    browser.at(browser.now() + resultReadingTime, () => {
      if (game !== this.#game() || shown.step !== null || reviewer.review) return;
      this.showTable();
      this.#app.update();
    });
  }

  #isInGame() {
    return Boolean(this.#app.room.game?.turn) && !this.#app.session?.ending;
  }

  #game() {
    const { name, game } = this.#app.room;
    return name && game ? `${name} ${game.number}` : "";
  }
}
