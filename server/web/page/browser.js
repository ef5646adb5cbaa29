// Makes the app, and gives it this browser's WebSockets, requests, storage, time and chance.

import { App } from "./app/app.js";

/** @import { Store } from "./app/saved-state.js" */
/** @import { Listener, Socket } from "./session/link.js" */

/** @type {Set<() => void>} */
const openSockets = new Set();
let lastSocketOpened = true;
let pageIsOpen = Promise.resolve();

// The back-forward cache would keep the sockets open, and with them a player who is not there.
window.addEventListener("pagehide", () => {
  pageIsOpen = new Promise((resolve) => {
    window.addEventListener("pageshow", () => resolve(), { once: true });
  });
  for (const breakSocket of [...openSockets]) breakSocket();
});

/**
 * @param {Listener} listener which hears nothing after `close`
 * @returns {Socket}
 */
function dial(listener) {
  const closing = new AbortController();
  const { signal } = closing;
  /** @type {WebSocket | undefined} */
  let socket;

  function close() {
    openSockets.delete(breakSocket);
    closing.abort();
    socket?.close();
  }

  function breakSocket() {
    if (signal.aborted) return;
    close();
    listener.broke();
  }

  async function open() {
    await pageIsOpen;
    // Firefox delays a WebSocket by up to a minute after failed ones. Requests it does not count.
    if (!lastSocketOpened && !(await get("/icon.svg", signal))?.ok) return breakSocket();
    if (signal.aborted) return;
    lastSocketOpened = false;
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
    socket.addEventListener("open", () => (lastSocketOpened = true));
    socket.addEventListener("message", ({ data }) => listener.received(data), { signal });
    socket.addEventListener("close", breakSocket);
  }

  openSockets.add(breakSocket);
  open();
  return {
    send: (line) => socket?.readyState === WebSocket.OPEN && socket.send(line),
    close,
  };
}

/** Gives the page's addresses that others can reach. */
async function fetchAddresses() {
  const response = await get("/addresses");
  return response?.ok ? (await response.text()).split(/\s+/).filter(Boolean) : [];
}

/**
 * @param {string} path
 * @param {AbortSignal} [signal]
 */
function get(path, signal) {
  return fetch(path, { cache: "no-store", signal }).catch(() => null);
}

/**
 * Makes a store of JSON values. A browser may forbid storage, or have it full. Then nothing is
 * remembered, and all else works.
 * @param {() => Storage} storage a function, because even naming it can throw
 * @param {string} prefix of its keys
 * @returns {Store}
 */
function storeIn(storage, prefix) {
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
        // The page works without it.
      }
    },
  };
}

const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);

export const app = new App({
  origin: location.origin,
  query: location.search,
  stores: {
    tab: storeIn(() => sessionStorage, "tictactoe:"),
    browser: storeIn(() => localStorage, "tictactoe:"),
    player: storeIn(() => localStorage, "tictactoe-player:"),
  },
  loadedGames: navigation?.type === "back_forward" ? history.state : null,
  random: Math.random,
  now: Date.now,
  at(time, then) {
    const timer = setTimeout(then, time - Date.now());
    return () => clearTimeout(timer);
  },
  dial,
  setQuery: (query) => history.replaceState(null, "", query),
  fetchAddresses,
});

function checkLinks() {
  for (const session of [app.player.current?.session, app.organiser.session]) session?.link.check();
}

document.addEventListener("visibilitychange", () => {
  app.setHidden(document.hidden);
  checkLinks();
});
window.addEventListener("online", checkLinks);
window.addEventListener("pagehide", () => app.setClosed(true));
window.addEventListener("pageshow", () => app.setClosed(false));
window.addEventListener("storage", () => app.onChange());
