// The room as the server last told it. It is plain data, so that it can be kept over a reload.

import { classic } from "../protocol/boards.js";
import { fitsHint, parseGame } from "../protocol/game.js";
import { marks, parseMark } from "../protocol/messages.js";
import { parseTally } from "../protocol/past-games.js";

/** @import { Game } from "../protocol/game.js" */
/** @import { Mark, Message } from "../protocol/messages.js" */
/** @import { Score } from "../protocol/past-games.js" */
/** @import { ChatLine } from "./chat.js" */

/**
 * `level` is that of a computer that needs time to think, or else empty.
 * @typedef {{ name: string, level: string, heldUntil: number | null, wantsAgain: boolean }} Seat
 */

/**
 * @typedef {object} Room
 * @property {string} name empty before the first `ROOM`
 * @property {string} you "O", "X", "both" or "watcher"
 * @property {string} board
 * @property {string} clock seconds for a move, or empty
 * @property {string} tournament to which it belongs, or empty
 * @property {Partial<Record<Mark, Seat>>} seats
 * @property {Game | null} game
 * @property {Score | null} tally the score of all time, if it has games that the room's has not
 * @property {boolean} isAfterUndo whether the position was reached by taking a move back
 * @property {string | null} hint the cell that was advised in this position
 * @property {ChatLine[]} chat
 */

/** @returns {Room} */
export function noRoom() {
  return {
    name: "",
    you: "",
    board: classic,
    clock: "",
    tournament: "",
    seats: {},
    game: null,
    tally: null,
    isAfterUndo: false,
    hint: null,
    chat: [],
  };
}

/**
 * @param {Room} room
 * @param {Message} message
 * @param {number} now
 */
export function learn(room, message, now) {
  const { verb, keys, text } = message;
  const mark = parseMark(keys.mark);
  if (verb === "ROOM") {
    if (keys.room !== room.name) Object.assign(room, noRoom());
    const { you, board = classic, clock = "", tournament = "" } = keys;
    Object.assign(room, { name: keys.room, you, board, clock, tournament });
  } else if (verb === "SEAT" && mark) {
    const heldUntil = keys.status === "away" ? now + Number(keys.grace ?? 0) * 1000 : null;
    const level = keys.computer ?? "";
    room.seats[mark] = { wantsAgain: false, ...room.seats[mark], name: text, level, heldUntil };
  } else if (verb === "WAITING") {
    room.game = null;
    delete room.seats.X;
  } else if (verb === "STATE") {
    learnGame(room, parseGame(message, now));
  } else if (verb === "TALLY" && room.game) {
    const tally = parseTally(message);
    room.tally = countGames(tally) > countGames(room.game.score) ? tally : null;
  } else if (verb === "HINT" && fitsHint(room.game, message)) {
    room.hint = keys.cell;
  } else if (verb === "OFFER" && mark && room.seats[mark]) {
    room.seats[mark].wantsAgain = true;
  }
}

/**
 * @param {Room} room
 * @param {Game} game
 */
function learnGame(room, game) {
  const before = room.game;
  if (before?.number !== game.number) room.isAfterUndo = false;
  else if (before.moves !== game.moves) room.isAfterUndo = game.moves < before.moves;
  room.game = game;
  room.hint = null;
  for (const seat of Object.values(room.seats)) seat.wantsAgain = false;
}

/** @param {Score} score */
function countGames({ O, X, draws }) {
  return O + X + draws;
}

/** @param {Room} room */
export function hasSeat({ you }) {
  return you !== "" && you !== "watcher";
}

/** @param {Room} room */
export function isYourTurn({ you, game }) {
  return Boolean(game?.turn) && (you === "both" || you === game?.turn);
}

/** @param {Room} room */
export function opponentIn({ you, seats }) {
  const other = parseMark(you) && marks.find((mark) => mark !== you);
  return other ? seats[other] : undefined;
}

/** @param {Room} room */
export function namesIn({ seats }) {
  return marks.flatMap((mark) => seats[mark]?.name ?? []);
}
