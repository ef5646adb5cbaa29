// Reads the server's lines.

import { classic } from "./boards.js";

/** @typedef {"O" | "X"} Mark */
/** @typedef {{ verb: string, keys: Record<string, string>, text: string }} Message */

/**
 * What a `LISTING` says.
 * @typedef {object} Listing
 * @property {string} room
 * @property {"waiting" | "playing" | "closed"} status "closed" once it is no longer listed
 * @property {boolean} isForAnyone whether a `PLAY` without a room leads there
 * @property {string} board
 * @property {string} clock
 * @property {number} watchers
 * @property {string} names
 */

export const protocolVersion = "1";

/** @type {readonly Mark[]} */
export const marks = ["O", "X"];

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
 * @param {string} verb
 * @param {Message[]} messages
 */
export function withVerb(verb, messages) {
  return messages.filter((message) => message.verb === verb);
}

/**
 * Such a server has only the classic board, and keeps no games and no tournaments.
 * @param {Message} hello
 */
export function isFirstRelease({ keys }) {
  return Number(keys.release ?? 1) < 2;
}

/**
 * @param {Message} bye
 * @returns {number} for how long a server that restarts is worth waiting for, or else 0
 */
export function restartSeconds({ keys }) {
  return keys.reason === "shutdown" ? Number(keys.resume ?? 0) : 0;
}

/**
 * @param {Message} listing
 * @returns {Listing}
 */
export function parseListing({ keys, text }) {
  return {
    room: keys.room,
    status: keys.status === "waiting" ? "waiting" : "playing",
    isForAnyone: keys.open === "anyone",
    board: keys.board ?? classic,
    clock: keys.clock ?? "",
    watchers: Number(keys.watchers),
    names: text,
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
 * @param {string} text
 * @param {string} separator
 * @returns {[string, string]}
 */
export function splitOnce(text, separator) {
  const at = text.indexOf(separator);
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at + separator.length)];
}
