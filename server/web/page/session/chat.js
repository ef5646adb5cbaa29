// What is said in a room, and what became of the player's own messages.

import { hasSeat, opponentIn } from "./room.js";

/** @import { Message } from "../protocol/messages.js" */
/** @import { Room } from "./room.js" */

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
export function hearLine(room, name, { keys: { from }, text }) {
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
export function doubtAllSending(room) {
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
