// Holds the room as the server last told it, with its chat. It is plain data, so that it can be
// stored over a reload.

import { cellsOf, classic, contentOf, smallOf } from "../protocol/boards.js";
import { fitsHint, lastMover, parseGame, parseTally } from "../protocol/game.js";
import { marks, otherMark, parseMark } from "../protocol/messages.js";

/** @import { Game, Score, Step } from "../protocol/game.js" */
/** @import { Mark, Message } from "../protocol/messages.js" */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} level of a computer that needs time to think, or empty
 * @property {number | null} heldUntil
 * @property {string} offer the board on which the seat wants another game, or empty
 * @property {string} [offeredOpening] for that game
 */

/**
 * @typedef {object} Room
 * @property {string} name empty before the first `ROOM`
 * @property {string} you "O", "X", "both" or "watcher"
 * @property {string} board
 * @property {string} clock seconds for a move, or empty
 * @property {string} opening "even", or empty
 * @property {string} tournament to which it belongs, or empty
 * @property {Partial<Record<Mark, Seat>>} seats
 * @property {Game | null} game
 * @property {Step[]} steps of the game, as far back as the page has seen it
 * @property {number} lastId of the last game that ended here, or 0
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
    opening: "",
    tournament: "",
    seats: {},
    game: null,
    steps: [],
    lastId: 0,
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
    const { you, board = classic, clock = "", opening = "", tournament = "" } = keys;
    Object.assign(room, { name: keys.room, you, board, clock, opening, tournament });
  } else if (verb === "SEAT" && mark) {
    const heldUntil = keys.status === "away" ? now + Number(keys.grace ?? 0) * 1000 : null;
    const level = keys.computer ?? "";
    room.seats[mark] = { offer: "", ...room.seats[mark], name: text, level, heldUntil };
    if (heldUntil && mark !== room.you) doubtLinesSince(room, now - longestUnnoticedCut);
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
    room.seats[mark].offer = keys.board ?? room.board;
    room.seats[mark].offeredOpening = keys.opening ?? (keys.board ? "" : room.opening);
  }
}

/**
 * @param {Room} room
 * @param {Game} game
 */
function updateGame(room, game) {
  const before = room.game;
  const isSameGame = before?.number === game.number;
  if (!isSameGame || before.moves !== game.moves) {
    room.isAfterUndo = isSameGame && game.moves < before.moves;
    room.hint = null;
    if (game.last && lastMover(game) !== room.you) confirmLines(room);
  }
  if (!game.turn) Object.assign(room, { hint: null, lastId: Number(game.id) });
  const { moves, last, smalls, next, turn } = game;
  const earlier = isSameGame ? stepsBefore(game, before, room.steps) : [];
  room.steps = [...earlier, { moves, last, smalls, next, turn }];
  room.game = game;
  for (const seat of Object.values(room.seats)) seat.offer = "";
}

/**
 * A break can hide a move and its reply, whose order is plain. The order of more is not known.
 * @param {Game} game
 * @param {Game} before
 * @param {Step[]} steps up to `before`
 * @returns {Step[]}
 */
function stepsBefore(game, before, steps) {
  if (game.moves <= before.moves + 1) return steps.filter(({ moves }) => moves < game.moves);
  if (game.moves > before.moves + 2 || !game.last) return [];
  const isNew = (/** @type {string} */ cell) =>
    cell !== game.last && contentOf(game.rows, cell) !== contentOf(before.rows, cell);
  const last = cellsOf(game.rows).find(isNew) ?? null;
  const { smalls } = before;
  const next = smalls && smallOf(game.last);
  return [...steps, { moves: game.moves - 1, last, smalls, next, turn: lastMover(game) }];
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

/**
 * Whether a tournament's game was left or missed before any move. It need not count as a win.
 * @param {Room} room
 */
export function isUnplayed({ game, seats, tournament }) {
  if (!tournament || !game?.winner || game.moves > game.laid) return false;
  const isAway = Boolean(seats[otherMark(game.winner)]?.heldUntil);
  return game.by === "forfeit" || (game.by === "timeout" && isAway);
}

/** @param {Room} room */
export function opponentIn({ you, seats }) {
  const other = parseMark(you) && marks.find((mark) => mark !== you);
  return other ? seats[other] : undefined;
}

/**
 * @param {Room} room
 * @param {Seat} [seat]
 * @returns {{ board: string, opening: string } | null} what the seat offers, if not the same again
 */
export function otherOffer(room, seat) {
  const { offer: board = "", offeredOpening: opening = "" } = seat ?? {};
  return board && (board !== room.board || opening !== room.opening) ? { board, opening } : null;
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
 * @property {number} at when the server passed it on
 * @property {"sending" | "in-doubt" | "sent" | "unread" | "arrived"} status A line is "sent" until
 *   the opponent shows a sign of life, and "unread" if the opponent turns out to be cut off.
 */

const linesKept = 200;

/** The server takes up to this long to notice that a player's link has fallen silent. */
const longestUnnoticedCut = 30_000;

/**
 * @param {Room} room
 * @param {string} name
 * @param {string} said
 */
export function addOwnLine(room, name, said) {
  add(room, { from: voiceIn(room), text: `${name}: ${said}`, said, at: 0, status: "sending" });
}

/**
 * @param {Room} room
 * @param {string} name the player's, which alone tells one watcher's lines from another's
 * @param {Message} chat
 * @param {number} now
 */
export function receiveLine(room, name, { keys: { from }, text }, now) {
  const isOwn = from === voiceIn(room) && (hasSeat(room) || text.startsWith(`${name}: `));
  const said = isOwn ? takeBackOldestSending(room) : "";
  const reader = said ? opponentIn(room) : undefined;
  const status = !reader ? "arrived" : reader.heldUntil ? "unread" : "sent";
  if (!isOwn && from !== "watcher") confirmLines(room);
  add(room, { from, text, said, at: now, status });
}

/** @param {Room} room */
function confirmLines({ chat }) {
  for (const line of chat) if (line.status === "sent") line.status = "arrived";
}

/**
 * @param {Room} room
 * @param {number} time
 */
function doubtLinesSince({ chat }, time) {
  for (const line of chat) if (line.status === "sent" && line.at >= time) line.status = "unread";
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
