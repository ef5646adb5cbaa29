// The wire's lines: reading the server's, and writing the page's.

/** @import { Game, Mark, Move, Plan } from "./state.js" */

/**
 * @typedef {object} Message
 * @property {string} verb
 * @property {Record<string, string>} keys
 * @property {string} text
 */

/** The server hangs up on a line of over 1,024 bytes. This leaves room for a verb and its keys. */
const maxTextBytes = 1000;

export const maxClockSeconds = 600;

/**
 * @param {string} line
 * @returns {Message}
 */
export function parseMessage(line) {
  const [head, text] = splitOnce(line, " :");
  const [verb, ...words] = head.split(" ");
  return { verb, keys: Object.fromEntries(words.map((word) => splitOnce(word, "="))), text };
}

/**
 * @param {Message} state
 * @param {number} now
 * @returns {Game}
 */
export function parseGame({ keys, text }, now) {
  const [O, X, draws] = keys.score.split("-").map(Number);
  return {
    number: Number(keys.game),
    moves: Number(keys.moves),
    rows: keys.cells.split("/"),
    last: keys.last ?? null,
    turn: parseMark(keys.turn),
    winner: parseMark(keys.winner),
    line: keys.line?.split(",") ?? [],
    score: { O, X, draws },
    moveDueAt: keys.left ? now + Number(keys.left) : null,
    text,
  };
}

/**
 * @param {string | undefined} word
 * @returns {Mark | null}
 */
export function parseMark(word) {
  return word === "O" || word === "X" ? word : null;
}

/**
 * @param {number} column
 * @param {number} row
 */
export function cellName(column, row) {
  return String.fromCharCode("a".charCodeAt(0) + column) + (row + 1);
}

/** @param {string} word */
export function isRoomName(word) {
  return /^[a-z0-9-]{1,24}$/i.test(word);
}

/** @param {string} word */
export function isClock(word) {
  return /^[1-9]\d*$/.test(word) && Number(word) <= maxClockSeconds;
}

/** @param {string} text */
export function fitsInALine(text) {
  return new TextEncoder().encode(text).length <= maxTextBytes;
}

/**
 * A line break would end the command, and start another.
 * @param {string} text
 */
export function oneLine(text) {
  return text.replace(/\s+/g, " ").trim();
}

/** @param {Plan} plan */
export function entryCommand(plan) {
  const clock = plan.clock ? ` clock=${plan.clock}` : "";
  switch (plan.kind) {
    case "person":
      return plan.room ? `PLAY room=${plan.room}${clock}` : `PLAY${clock}`;
    case "computer":
      return `PLAY computer=${plan.level}${clock}`;
    case "hotseat":
      return `HOTSEAT${clock} :${plan.secondName}`;
    case "watch":
      return `WATCH ${plan.room}`;
  }
}

/** @param {Move} move */
export function moveCommand({ cell, game, moves }) {
  return `MOVE ${cell} game=${game} moves=${moves}`;
}

/**
 * @param {string} text
 * @param {string} separator
 * @returns {[string, string]}
 */
function splitOnce(text, separator) {
  const at = text.indexOf(separator);
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at + separator.length)];
}
