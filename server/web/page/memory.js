// What outlasts a reload. It is kept for each tab, so that two tabs are two players, and for each
// address, so that following a link to another game does not lead back to the last one.

/** @import { Saved } from "./state.js" */

const key = `tictactoe${location.search}`;

/** @returns {Saved | null} */
export function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Saved} state */
export function remember({ form, visit }) {
  try {
    sessionStorage.setItem(key, JSON.stringify({ form, visit }));
  } catch {
    // A browser may forbid storage. All but reloading works without it.
  }
}
