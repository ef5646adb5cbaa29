// The page's WebSockets and requests.

/** @import { Listener, Socket } from "../session/link.js" */

const timeBetweenProbes = 1000;

/** @type {Set<() => void>} */
const waysToBreak = new Set();
let lastSocketOpened = true;
let pageIsOpen = Promise.resolve();

// The back-forward cache would keep the sockets open, and with them a player who is not there.
window.addEventListener("pagehide", () => {
  pageIsOpen = new Promise((resolve) => {
    window.addEventListener("pageshow", () => resolve(), { once: true });
  });
  for (const breakSocket of [...waysToBreak]) breakSocket();
});

/**
 * @param {Listener} listener which hears nothing after `close`
 * @returns {Socket}
 */
export function dial(listener) {
  const closing = new AbortController();
  const { signal } = closing;
  /** @type {WebSocket | undefined} */
  let socket;

  function close() {
    waysToBreak.delete(breakSocket);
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
    if (!lastSocketOpened && !(await probe(signal))) return breakSocket();
    if (signal.aborted) return;
    lastSocketOpened = false;
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
    socket.addEventListener("open", () => (lastSocketOpened = true));
    socket.addEventListener("message", ({ data }) => listener.received(data), { signal });
    socket.addEventListener("close", breakSocket);
  }

  waysToBreak.add(breakSocket);
  open();
  return {
    send: (line) => socket?.readyState === WebSocket.OPEN && socket.send(line),
    close,
  };
}

export async function serverAnswers() {
  do await new Promise((resolve) => setTimeout(resolve, timeBetweenProbes));
  while (!(await probe()));
}

/** The page's addresses that others can reach. */
export async function fetchAddresses() {
  const response = await get("/addresses");
  return response?.ok ? (await response.text()).split(/\s+/).filter(Boolean) : [];
}

/** @param {AbortSignal} [signal] */
async function probe(signal) {
  return (await get("/icon.svg", signal))?.ok ?? false;
}

/**
 * @param {string} path
 * @param {AbortSignal} [signal]
 */
function get(path, signal) {
  return fetch(path, { cache: "no-store", signal }).catch(() => null);
}
