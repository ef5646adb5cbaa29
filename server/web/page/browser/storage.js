// A browser's storage as a store of JSON values. A browser may forbid it, or have it full. Then
// nothing is remembered, and all else works.

/** @import { Store } from "../app/memory.js" */

const prefix = "tictactoe:";

/**
 * @param {() => Storage} storage a function, because even naming it can throw
 * @returns {Store}
 */
export function storeIn(storage) {
  return {
    read() {
      try {
        const own = Object.entries(storage()).filter(([key]) => key.startsWith(prefix));
        return Object.fromEntries(
          own.map(([key, json]) => [key.slice(prefix.length), JSON.parse(json)]),
        );
      } catch {
        return {};
      }
    },
    write(key, value) {
      try {
        if (value === undefined) storage().removeItem(prefix + key);
        else storage().setItem(prefix + key, JSON.stringify(value));
      } catch {
        // See above.
      }
    },
  };
}
