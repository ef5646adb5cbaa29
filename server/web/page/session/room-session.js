// Runs a player's time in one room. Each command counts once, however often the connection breaks.

import { fitsHint } from "../protocol/game.js";
import { command, parseMessage } from "../protocol/messages.js";
import {
  addOwnLine,
  markUnconfirmed,
  hasSeat,
  receiveLine,
  isYourTurn,
  updateRoom,
  noRoom,
  takeBackOldestSending,
} from "./room.js";
import { Session, noConnection } from "./session.js";

/** @import { Game } from "../protocol/game.js" */
/** @import { Message } from "../protocol/messages.js" */
/** @import { Environment } from "./link.js" */
/** @import { Room } from "./room.js" */

/**
 * This lets a later session go on where this one stopped.
 * @typedef {object} SavedSession
 * @property {string} token
 * @property {number} [graceSeconds]
 * @property {string} [tournament]
 * @property {Room} [room]
 * @property {Unanswered} [unanswered]
 */

/**
 * @typedef {object} Listener
 * @property {(message?: Message) => void} changed after each line, and each break
 * @property {(why: string, said?: string) => void} refused `said` is a message that was not sent
 * @property {() => void} unconfirmed a message may not have arrived
 * @property {(board: string) => void} changedBoard it has asked again, for the room's own board
 */

export class RoomSession extends Session {
  /** The tournament that the player has entered, if any. */
  tournament;
  room;
  unanswered;
  #listener;

  /**
   * @param {{ name: string, entry: string, kept?: SavedSession }} request
   * @param {Environment} environment
   * @param {Listener} listener
   */
  constructor(request, environment, listener) {
    super(request, environment, listener.changed);
    const { kept } = request;
    this.tournament = kept?.tournament ?? "";
    this.room = { ...noRoom(), ...kept?.room };
    this.unanswered = kept?.unanswered ?? {};
    this.graceSeconds = kept?.graceSeconds ?? 0;
    this.#listener = listener;
    markUnconfirmed(this.room);
  }

  /** @returns {SavedSession} */
  get kept() {
    const { token, graceSeconds, tournament, room, unanswered } = this;
    return { token, graceSeconds, tournament, room, unanswered };
  }

  get hasPlaceToLose() {
    return hasSeat(this.room) && this.room.game !== null;
  }

  /** @param {string} cell */
  move(cell) {
    const guards = this.#guardsFor("MOVE");
    if (!guards) return;
    this.unanswered.MOVE = { cell, ...guards };
    this.#send("MOVE");
  }

  undo() {
    this.#ask("UNDO");
  }

  hint() {
    this.#ask("HINT");
  }

  resign() {
    this.#ask("RESIGN");
  }

  /**
   * @param {string} [board] if it is to be another
   * @param {string} [opening] on that board
   */
  playAgain(board = "", opening = "") {
    const guards = this.#guardsFor("AGAIN");
    if (!guards) return;
    this.unanswered.AGAIN = { game: guards.game, board, opening };
    this.#send("AGAIN");
  }

  /** @param {string} entry which asks for this room by its name */
  reserve(entry) {
    this.entry = entry;
    this.unanswered.RESERVE = true;
    this.#send("RESERVE");
  }

  /** @param {string} text */
  say(text) {
    if (!this.hasArrived || this.ending) {
      this.#listener.refused(noConnection, text);
      return;
    }
    addOwnLine(this.room, this.name, text);
    this.link.send(`SAY ${text}`);
  }

  /**
   * @protected
   * @param {Message} message
   */
  handle(message) {
    const { verb, keys } = message;
    const hadGame = this.hasArrived && this.room.game !== null;
    updateRoom(this.room, message, this.environment.now());
    if (verb === "STATE" && this.room.game) this.#receiveGame(this.room.game, hadGame);
    else if (verb === "WAITING") this.#receiveWaiting();
    else if (verb === "OFFER" && keys.mark === this.room.you) delete this.unanswered.AGAIN;
    else if (verb === "HINT" && fitsHint(this.room.game, message)) delete this.unanswered.HINT;
    else if (verb === "CHAT") receiveLine(this.room, this.name, message, this.environment.now());
    else if (verb === "CLOSED") this.leave({ cause: "room-closed", message });
    else if (verb === "ERROR") this.#refused(message);
  }

  /** @protected */
  interrupt() {
    super.interrupt();
    // After a restart, the clock starts anew.
    if (this.isAwaitingRestart && this.room.game) this.room.game.moveDueAt = null;
    if (markUnconfirmed(this.room)) this.#listener.unconfirmed();
  }

  /** @param {"UNDO" | "HINT" | "RESIGN"} verb */
  #ask(verb) {
    const guards = this.#guardsFor(verb);
    if (!guards || this.unanswered[verb]) return;
    this.unanswered[verb] = guards;
    this.#send(verb);
  }

  /**
   * @param {Verb} verb
   * @returns {Guards | null} none if it cannot be sent now, and then the player is told why
   */
  #guardsFor(verb) {
    if (this.ending) return null;
    const { game } = this.room;
    const why = whyNot(verb, this.room, this.unanswered);
    if (why) this.#listener.refused(why);
    return game && !why ? { game: game.number, moves: game.moves } : null;
  }

  /** @param {Verb} verb */
  #send(verb) {
    if (this.hasArrived) this.link.send(lineFor(this.unanswered, verb));
  }

  #receiveWaiting() {
    if (this.hasArrived) delete this.unanswered.RESERVE;
    this.arrive("waiting");
    if (this.unanswered.RESERVE) this.#send("RESERVE");
  }

  /**
   * @param {Game} game
   * @param {boolean} hadGame whether this connection has already been shown one in this room
   */
  #receiveGame(game, hadGame) {
    const isNewConnection = !this.hasArrived;
    settleByState(this.unanswered, game);
    this.arrive("playing");
    if (isNewConnection) for (const verb of verbsOf(this.unanswered)) this.#send(verb);
    if (!hadGame || !game.turn) this.link.send("TALLY");
  }

  /** @param {Message} error */
  #refused(error) {
    const { keys, text } = error;
    const hasRoomGone = keys.code === "no-room" && keys.verb === "WATCH" && this.room.name;
    const namesBoard = "board" in parseMessage(this.entry).keys;
    if (hasRoomGone) this.leave({ cause: "room-closed" });
    else if (keys.code === "other-board" && !namesBoard) this.#askAgainFor(keys.board);
    else if (!this.hasArrived) super.handle(error);
    else if (keys.verb === "TALLY") this.room.tally = null;
    else if (keys.verb === "SAY") this.#listener.refused(text, takeBackOldestSending(this.room));
    else if (settleByRefusal(this.unanswered, keys.verb)) this.#listener.refused(text);
  }

  /** @param {string} board */
  #askAgainFor(board) {
    this.entry += ` board=${board}`;
    this.link.send(this.entry);
    this.#listener.changedBoard(board);
  }
}

/** @typedef {{ game: number, moves: number }} Guards */

/**
 * The commands that the server has yet to answer, each with the position in which it was given.
 * Those that still apply are sent again on a new connection.
 * @typedef {object} Unanswered
 * @property {Guards} [HINT]
 * @property {Guards & { cell: string }} [MOVE]
 * @property {Guards} [UNDO]
 * @property {{ game: number }} [RESIGN]
 * @property {{ game: number, board?: string, opening?: string }} [AGAIN]
 * @property {true} [RESERVE]
 */

/** @typedef {keyof Unanswered} Verb */

/** @type {readonly Verb[]} A hint comes first, while its position stands. */
const verbs = ["HINT", "MOVE", "UNDO", "RESIGN", "AGAIN"];

/**
 * Forgets what this position has answered or overtaken.
 * @param {Unanswered} unanswered
 * @param {Game} game
 */
function settleByState(unanswered, { number, moves, turn }) {
  for (const verb of /** @type {const} */ (["HINT", "MOVE", "UNDO"])) {
    const given = unanswered[verb];
    if (!turn || given?.game !== number || given.moves !== moves) delete unanswered[verb];
  }
  const { RESIGN, AGAIN } = unanswered;
  if (!turn || RESIGN?.game !== number) delete unanswered.RESIGN;
  if (AGAIN?.game !== number) delete unanswered.AGAIN;
  delete unanswered.RESERVE;
}

/**
 * @param {Unanswered} unanswered
 * @param {string} refusedVerb
 * @returns {boolean} whether the refusal is still news
 */
function settleByRefusal(unanswered, refusedVerb) {
  const verb = verbsOf(unanswered).find((verb) => verb === refusedVerb);
  if (verb) delete unanswered[verb];
  return verb !== undefined;
}

/** @param {Unanswered} unanswered */
function verbsOf(unanswered) {
  return verbs.filter((verb) => unanswered[verb]);
}

/**
 * @param {Unanswered} unanswered
 * @param {Verb} verb
 */
function lineFor({ MOVE, UNDO, AGAIN }, verb) {
  if (verb === "AGAIN") return command(verb, { board: AGAIN?.board, opening: AGAIN?.opening });
  if (verb === "UNDO" && UNDO) return command(verb, UNDO);
  if (verb !== "MOVE" || !MOVE) return verb;
  return command(`MOVE ${MOVE.cell}`, { game: MOVE.game, moves: MOVE.moves });
}

/**
 * Says why a command is not worth sending.
 * @param {Verb} verb
 * @param {Room} room
 * @param {Unanswered} unanswered
 * @returns {string} empty if it is
 */
function whyNot(verb, room, { MOVE, UNDO }) {
  const { you, game, tournament } = room;
  if (you === "watcher") return "You are watching this game.";
  if (!game) return "There is no opponent yet.";
  if (verb === "AGAIN" && tournament) return "The tournament starts your games.";
  if (verb === "AGAIN") return game.turn ? "The game is still running." : "";
  if (!game.turn) return "This game is over.";
  if (verb === "RESIGN") return "";
  if (verb !== "UNDO" && !isYourTurn(room)) return "It is not your turn.";
  if (MOVE) return "Your move is still on its way.";
  return UNDO ? "Your undo is still on its way." : "";
}
