// Sets a tournament up, and directs it. The browser keeps the token, so any tab at the tournament's
// address can take the organiser's part.

import { Latest } from "../lookup/lookup.js";
import { hasEvenOpenings, levelOn } from "../protocol/boards.js";
import { command, fitsInALine, isClock, isRoomName } from "../protocol/messages.js";
import { OrganiserSession } from "../session/organiser-session.js";
import { endingText, texts } from "../wording/sentences.js";
import { tournamentPath } from "./address.js";
import { findProblemInBoard, isWithin } from "./form.js";
import { hiddenSilenceSeconds } from "./player.js";

/** @import { Ending } from "../session/session.js" */
/** @import { App } from "./app.js" */
/** @import { Problem } from "./form.js" */

/** What the set-up proposes. The server's own defaults suit programs, and these suit people. */
export const proposal = {
  tournament: "cup",
  minutes: "30",
  games: "1",
  clock: "30",
  opening: "even",
};

/** This is the server's most. A tournament may be opened in the morning, on a phone that then sleeps. */
const holdSeconds = 24 * 60 * 60;

export class Organiser {
  /** @type {OrganiserSession | null} */
  session = null;
  estimate;
  #tournament = "";
  #app;

  /** @param {App} app */
  constructor(app) {
    this.estimate = new Latest(app.lookup, () => app.update());
    this.#app = app;
  }

  get isInCharge() {
    return Boolean(this.session?.hasPlaceToLose) && !this.session?.ending;
  }

  open() {
    const { form, saved } = this.#app;
    form.problem = this.#findProblem();
    if (form.problem || this.session) return;
    const { board, opening, fields } = form;
    this.#tournament = form.read("tournament").toLowerCase();
    const entry = command(`TOURNAMENT ${this.#tournament}`, {
      board,
      opening: hasEvenOpenings(board) ? opening || "none" : "",
      clock: form.read("clock"),
      games: form.read("games"),
      minutes: fields.minutes,
      computers: levelOn(board, fields.computer),
      hold: holdSeconds,
    });
    saved.rememberName(form.read("entrant"));
    this.#connect({ name: form.read("entrant") || form.defaultNames.name, entry });
  }

  /** @param {string} tournament whose organiser this browser may be */
  resume(tournament) {
    const token = this.#app.saved.organiserToken(tournament);
    this.#tournament = tournament;
    if (token) this.#connect({ name: "", entry: "", kept: { token } });
    else this.session = null;
  }

  start() {
    this.session?.direct(`START ${this.#tournament}`);
  }

  cancel() {
    this.session?.direct(`CANCEL ${this.#tournament}`);
  }

  /** @param {string} name */
  remove(name) {
    this.session?.direct(`REMOVE ${this.#tournament} :${name}`);
  }

  /** This is called after each change. */
  update() {
    const { screen, lookup, saved } = this.#app;
    const { session } = this;
    if (screen === "set-up") return this.#updateSetUp();
    const isOver = lookup.isTableCurrent && lookup.table?.status === "finished";
    if (isOver) session?.quit();
    const isLost = isOver || session?.ending?.cause === "seat-gone";
    if (isLost && session?.token === saved.organiserToken(this.#tournament)) {
      saved.rememberOrganiser(this.#tournament, undefined);
    }
  }

  #updateSetUp() {
    const { form, saved } = this.#app;
    const { session } = this;
    if (session?.ending) {
      this.session = null;
      form.problem = blame(session.ending);
    } else if (session?.hasArrived) {
      saved.rememberOrganiser(this.#tournament, session.token);
      this.#app.goTo(tournamentPath(this.#tournament).slice(1));
      return;
    }
    const { minutes, computer } = form.fields;
    const people = form.read("people");
    const entrants = people && Number(people) + (computer ? 1 : 0);
    const keys = { board: form.board, minutes, entrants, games: form.read("games") };
    const canEstimate = (minutes || people) && !this.#findProblemInLength();
    this.estimate.ask(canEstimate ? command("ESTIMATE", keys) : "");
  }

  /** @param {{ name: string, entry: string, kept?: { token: string } }} request */
  #connect(request) {
    this.session = new OrganiserSession(request, this.#app.browser, {
      changed: () => this.#app.update(),
      refused: (why) => this.#app.notices.refuse(why),
    });
    this.session.link.allowSilence(hiddenSilenceSeconds); // Nobody waits for an organiser's move.
  }

  /** @returns {Problem | null} */
  #findProblem() {
    const { form } = this.#app;
    if (!isClock(form.read("clock"))) return { field: "clock", text: texts.badClock };
    if (!isRoomName(form.read("tournament")))
      return { field: "tournament", text: texts.badTournament };
    if (!fitsInALine(form.read("entrant"))) return { field: "entrant", text: texts.tooLong };
    return this.#findProblemInLength();
  }

  /** @returns {Problem | null} */
  #findProblemInLength() {
    const { fields } = this.#app.form;
    const limits = fields.computer ? { least: 1, most: 63 } : { least: 2, most: 64 };
    if (fields.people.trim() && !isWithin(fields.people, limits)) {
      return { field: "people", text: texts.badPeople };
    }
    if (!isWithin(fields.games, { least: 1, most: 100 }))
      return { field: "games", text: texts.badGames };
    return findProblemInBoard(fields);
  }
}

/**
 * @param {Ending} ending of a session that has opened nothing
 * @returns {Problem}
 */
function blame(ending) {
  const code = ending.message?.keys.code;
  const text = code === "tournament-exists" ? texts.tournamentExists : endingText(ending);
  return { field: code === "bad-name" ? "entrant" : "tournament", text, code };
}
