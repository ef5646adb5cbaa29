// Reads the server's lines, writes the page's, and says what may stand in them.

import { classic } from "./boards.js";

/** @typedef {"O" | "X"} Mark */
/** @typedef {{ verb: string, keys: Record<string, string>, text: string }} Message */

/** @typedef {ReturnType<typeof parseListing>} Listing */

const protocolVersion = "1";
const oldestRelease = 3;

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
 * @param {Message} hello
 * @returns {"other-version" | "too-old" | null} why the page cannot talk to this server
 */
export function findMismatch({ keys }) {
  if (keys.protocol !== protocolVersion) return "other-version";
  return Number(keys.release) >= oldestRelease ? null : "too-old";
}

/**
 * @param {Message} bye
 * @returns {number} for how long a server that restarts is worth waiting for, or else 0
 */
export function restartSeconds({ keys }) {
  return keys.reason === "shutdown" ? Number(keys.resume ?? 0) : 0;
}

/** @param {Message} listing */
export function parseListing({ keys }) {
  return {
    room: keys.room,
    status: keys.status, // It is "waiting" or "playing", and "closed" once it is no longer listed.
    isForAnyone: keys.open === "anyone",
    board: keys.board ?? classic,
    clock: keys.clock ?? "",
    opening: keys.opening ?? "",
    watchers: Number(keys.watchers),
    names: [keys.o, keys.x].filter(Boolean).map(decodeURIComponent),
  };
}

/**
 * @param {string | undefined} word
 * @returns {Mark | null}
 */
export function parseMark(word) {
  return word === "O" || word === "X" ? word : null;
}

/** @param {Mark} mark */
export function otherMark(mark) {
  return mark === "O" ? "X" : "O";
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

/** The server hangs up on a line of over 1,024 bytes. This leaves room for a verb and its keys. */
const maxTextBytes = 960;

export const maxClockSeconds = 600;

/**
 * @param {string} start the verb, and any word after it
 * @param {Record<string, string | number | undefined>} keys of which the empty ones are left out
 */
export function command(start, keys) {
  const given = Object.entries(keys).filter(([, value = ""]) => value !== "");
  return [start, ...given.map(([key, value]) => `${key}=${value}`)].join(" ");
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
