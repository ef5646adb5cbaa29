// The page at a tournament's address: its table, the ways into it, and whether the table or a game
// is in front.

import { LiveTable } from "../lookup/live-table.js";
import { classic } from "../protocol/boards.js";
import { endingText } from "../wording/sentences.js";
import { findProblemInNames } from "./form.js";
import { planToWatch } from "./plan.js";

/** @import { World } from "../session/link.js" */
/** @import { Ending } from "../session/session.js" */
/** @import { App } from "./app.js" */
/** @import { Plan } from "./plan.js" */

/** How long a room's last position stays in front. */
const resultReadingTime = 5000;

/** `WATCH` needs a name, and a projector has none. */
const watcherName = "Watcher";

export class Tournament {
  name;
  live;
  /** @type {string | null} The game that is behind the table. Any other comes to the front. */
  #gameBehind = null;
  #lastGameTimed = "";
  #app;
  #world;
  #changed;

  /**
   * @param {string} name
   * @param {App} app
   * @param {World} world
   * @param {() => void} changed
   */
  constructor(name, app, world, changed) {
    this.name = name;
    this.live = new LiveTable(name, world, changed);
    this.#app = app;
    this.#world = world;
    this.#changed = changed;
  }

  get showsTable() {
    return !this.#game() || this.#game() === this.#gameBehind;
  }

  /** The player's row. It stays theirs after the end. */
  get ownStanding() {
    const { session } = this.#app;
    const name = session?.tournament ? session.name : null;
    return this.live.table?.standings.find((standing) => standing.name === name) ?? null;
  }

  enter() {
    const { form, player } = this.#app;
    const { board = classic, clock = "" } = this.live.table ?? {};
    /** @type {Plan} */
    const plan = { kind: "enter", name: form.read("entrant"), tournament: this.name, board, clock };
    form.problem = findProblemInNames(plan);
    if (!form.problem) player.enter(plan);
  }

  /** @param {string} room */
  watch(room) {
    const board = this.live.table?.board ?? classic;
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
  turnedAway({ name }, ending) {
    const { form, memory, entrance, remarks } = this.#app;
    const { keys = {}, text = "" } = ending.message ?? {};
    const own = memory
      .heldSeats()
      .find(({ plan }) => plan.name.toLowerCase() === name.toLowerCase());
    if (keys.code === "name-taken" && own) entrance.takeBack(own);
    else if (["name-taken", "bad-name"].includes(keys.code))
      form.problem = { field: "entrant", text };
    else remarks.refuse(endingText(ending));
  }

  /** @param {boolean} isHidden whether the tab is. This is called after each change. */
  update(isHidden) {
    const { session, room } = this.#app;
    const isRunning = Boolean(room.game?.turn) && !session?.ending;
    this.#gameBehind ??= isRunning ? "" : this.#game(); // a reload shows no result again
    this.live.setWanted(!isHidden && !isRunning);
    const hasRoomGone = session?.ending || session?.state.name === "between-games";
    if (hasRoomGone && this.#game() !== this.#lastGameTimed) this.#showTableSoon(this.#game());
  }

  /** @param {string} game */
  #showTableSoon(game) {
    this.#lastGameTimed = game;
    if (!game) return;
    this.#world.at(this.#world.now() + resultReadingTime, () => {
      if (game !== this.#game() || this.#app.replay) return;
      this.showTable();
      this.#changed();
    });
  }

  #game() {
    const { name, game } = this.#app.room;
    return name && game ? `${name} ${game.number}` : "";
  }
}
