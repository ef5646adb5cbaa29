// Writes the page's lines, and says what may stand in them.

/** The server hangs up on a line of over 1,024 bytes. This leaves room for a verb and its keys. */
const maxTextBytes = 960;

export const maxClockSeconds = 600;

/**
 * @param {string} start the verb, and any word after it
 * @param {Record<string, string | number>} keys of which the empty ones are left out
 */
export function command(start, keys) {
  const given = Object.entries(keys).filter(([, value]) => value !== "");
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
