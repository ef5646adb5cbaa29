// Everything that the page knows, as plain data. Times are in milliseconds since the epoch.

/** @typedef {"O" | "X"} Mark */

/**
 * What stands in the page's fields.
 * @typedef {object} Form
 * @property {string} name
 * @property {string} playerO
 * @property {string} playerX
 * @property {string} opponent "person", or a level of the computer
 * @property {string} room
 * @property {string} clock
 * @property {string} message
 */

/** @typedef {{ field: keyof Form, text: string }} Problem */

/**
 * What the player asked for: enough to ask for it again on a new connection.
 * @typedef {{ name: string, clock: string } & (
 *   | { kind: "person" | "watch", room: string }
 *   | { kind: "computer", level: string }
 *   | { kind: "hotseat", secondName: string }
 * )} Plan
 */

/** @typedef {{ cell: string, game: number, moves: number }} Move */

/**
 * A stay in one room, from `Play!` to leaving. The page is connected only during one.
 * @typedef {object} Visit
 * @property {Plan} plan
 * @property {"joining" | "present" | "returning"} phase
 * @property {string | null} token
 * @property {number} grace how long the server holds a seat
 * @property {boolean} hasBegun whether there has been a game
 * @property {number | null} lostAt
 * @property {Move | null} unansweredMove
 * @property {number} strayResumes sent on connections that we gave up; one may yet replace ours
 */

/**
 * @typedef {object} Game
 * @property {number} number
 * @property {number} moves
 * @property {string[]} rows
 * @property {string | null} last
 * @property {Mark | null} turn nobody's, once the game is over
 * @property {Mark | null} winner
 * @property {string[]} line
 * @property {Record<Mark | "draws", number>} score
 * @property {number | null} moveDueAt
 * @property {string} text
 */

/** @typedef {{ name: string, heldUntil: number | null, wantsAgain: boolean }} Seat */
/** @typedef {{ id: number, from: string, text: string }} ChatLine */

/**
 * The room as last told. It outlasts the visit, so that a result stays in sight.
 * @typedef {object} Room
 * @property {string} name
 * @property {string} you "O", "X", "both" or "watcher"
 * @property {Partial<Record<Mark, Seat>>} seats
 * @property {Game | null} game
 * @property {ChatLine[]} chat
 */

/**
 * @typedef {object} State
 * @property {boolean} hotseat
 * @property {Form} form
 * @property {Problem | null} problem
 * @property {Visit | null} visit
 * @property {Room} room
 * @property {string} failure why the last visit ended, if it ended badly
 * @property {string} rebuff why the last press did nothing; it covers the status for a moment
 * @property {string} news a line under the status, until the game moves on
 * @property {string} lastSaid given back to the player if the server refuses it
 * @property {number} chatLinesHeard
 */

/** @typedef {Pick<State, "form" | "visit">} Saved */

/**
 * What the core asks of the connection.
 * @typedef {{ type: "connect" | "retry" | "hang-up" } | { type: "send", line: string }} Effect
 */

/** @type {readonly Mark[]} */
export const marks = ["O", "X"];

/** @returns {Room} */
export function emptyRoom() {
  return { name: "", you: "", seats: {}, game: null, chat: [] };
}

/**
 * @param {string} line
 * @returns {Effect}
 */
export function send(line) {
  return { type: "send", line };
}

/** @param {State} state */
export function isPresent({ visit }) {
  return visit?.phase === "present";
}

/** @param {State} state */
export function isWaiting(state) {
  return isPresent(state) && !state.room.game;
}

/** @param {State} state */
export function isPlaying(state) {
  return isPresent(state) && state.room.you !== "watcher" && Boolean(state.room.game?.turn);
}

/** @param {State} state */
export function isBetweenGames(state) {
  return isPresent(state) && state.room.you !== "watcher" && state.room.game?.turn === null;
}

/** @param {State} state */
export function isYourTurn(state) {
  const { you, game } = state.room;
  return isPlaying(state) && (you === "both" || you === game?.turn);
}

/**
 * At one screen the names can be changed between games; otherwise only outside a room.
 * @param {State} state
 */
export function canStart(state) {
  return !state.visit || (state.hotseat && isBetweenGames(state));
}
