// Runs the page at a tournament's address: its table, the ways into it, and whether the table or a
// game is in front.

import { classic } from "../protocol/boards.js";
import { isRoomName } from "../protocol/messages.js";
import { TournamentSession } from "../session/tournament-session.js";
import { endingText } from "../wording/sentences.js";
import { findProblemInNames } from "./form.js";
import { planToWatch } from "./plan.js";

/** @import { Environment } from "../session/link.js" */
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
  #environment;
  #changed;

  /**
   * @param {string} name
   * @param {App} app
   * @param {Environment} environment
   * @param {() => void} changed
   */
  constructor(name, app, environment, changed) {
    this.name = name;
    this.#app = app;
    this.#environment = environment;
    this.#changed = changed;
  }

  /** A host may stop with its tournament, and then only the entrants have the final table. */
  get table() {
    const { session, lookup } = this.#app;
    const isCutOff = lookup.failure !== null && lookup.table?.status !== "finished";
    return (isCutOff && session instanceof TournamentSession && session.finalTable) || lookup.table;
  }

  get failure() {
    return isRoomName(this.name) ? this.#app.lookup.failure : { cause: "bad-argument" };
  }

  /** A large table changes often, so in a game it is followed only to learn of a pause. */
  get needsTable() {
    return isRoomName(this.name) && (!this.#isInGame() || this.#mayBePaused);
  }

  get showsTable() {
    return !this.#game() || this.#game() === this.#gameBehind;
  }

  /** The player's row. It stays theirs after the end. */
  get ownStanding() {
    const { session } = this.#app;
    const name = session?.tournament ? session.name : null;
    return this.table?.standings.find((standing) => standing.name === name) ?? null;
  }

  enter() {
    const { form, player } = this.#app;
    const { board = classic, clock = "" } = this.table ?? {};
    /** @type {Plan} */
    const plan = { kind: "enter", name: form.read("entrant"), tournament: this.name, board, clock };
    form.problem = findProblemInNames(plan);
    if (!form.problem) player.enter(plan);
  }

  /** @param {string} room */
  watch(room) {
    const board = this.table?.board ?? classic;
    this.#app.player.enter({ ...planToWatch(watcherName, room), board });
  }

  showTable() {
    if (this.#app.session?.tournament) this.#gameBehind = this.#game();
    else this.#app.player.leave();
  }

  showLastGame() {
    this.#gameBehind = "";
  }

  /**
   * @param {Plan} plan
   * @param {Ending} ending
   */
  rejected({ name }, ending) {
    const { form, saved, lobby, notices } = this.#app;
    const { keys = {}, text = "" } = ending.message ?? {};
    const own = saved
      .heldSeats()
      .find(({ plan }) => plan.name.toLowerCase() === name.toLowerCase());
    if (keys.code === "name-taken" && own) lobby.takeBack(own);
    else if (["name-taken", "bad-name"].includes(keys.code))
      form.problem = { field: "entrant", text };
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
    this.#environment.at(this.#environment.now() + resultReadingTime, () => {
      if (game !== this.#game() || this.#app.step !== null) return;
      this.showTable();
      this.#changed();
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
