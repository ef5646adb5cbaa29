// Holds the room as the server last told it, with its chat. It is plain data, so that it can be
// stored over a reload.

import { classic } from "../protocol/boards.js";
import { fitsHint, parseGame, parseTally } from "../protocol/game.js";
import { marks, parseMark } from "../protocol/messages.js";

/** @import { Game, Score } from "../protocol/game.js" */
/** @import { Mark, Message } from "../protocol/messages.js" */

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
export function updateRoom(room, message, now) {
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
    updateGame(room, parseGame(message, now));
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
function updateGame(room, game) {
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

/**
 * @typedef {object} ChatLine
 * @property {number} id
 * @property {string} from "O", "X" or "watcher"
 * @property {string} text with the speaker's name before it
 * @property {string} said the text alone, if it is the player's own
 * @property {"sending" | "in-doubt" | "unread" | "arrived"} status "unread" with no opponent here
 */

const linesKept = 200;

/**
 * @param {Room} room
 * @param {string} name
 * @param {string} said
 */
export function addOwnLine(room, name, said) {
  add(room, { from: voiceIn(room), text: `${name}: ${said}`, said, status: "sending" });
}

/**
 * @param {Room} room
 * @param {string} name the player's, which alone tells one watcher's lines from another's
 * @param {Message} chat
 */
export function receiveLine(room, name, { keys: { from }, text }) {
  const isOwn = from === voiceIn(room) && (hasSeat(room) || text.startsWith(`${name}: `));
  const said = isOwn ? takeBackOldestSending(room) : "";
  const isUnread = said && hasSeat(room) && opponentIn(room)?.heldUntil !== null;
  add(room, { from, text, said, status: isUnread ? "unread" : "arrived" });
}

/**
 * Lines are answered in order, so an answer is always about this one.
 * @param {Room} room
 */
export function takeBackOldestSending(room) {
  const line = room.chat.find(({ status }) => status === "sending");
  room.chat = room.chat.filter((other) => other !== line);
  return line?.said ?? "";
}

/**
 * @param {Room} room
 * @returns {boolean} whether any was on its way
 */
export function markUnconfirmed(room) {
  const sending = room.chat.filter(({ status }) => status === "sending");
  for (const line of sending) line.status = "in-doubt";
  return sending.length > 0;
}

/** @param {Room} room */
function voiceIn({ you }) {
  return you === "both" ? "O" : you;
}

/**
 * @param {Room} room
 * @param {Omit<ChatLine, "id">} line
 */
function add(room, line) {
  const id = (room.chat.at(-1)?.id ?? 0) + 1;
  room.chat = [...room.chat, { id, ...line }].slice(-linesKept);
}
