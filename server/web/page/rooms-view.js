// The list of rooms, kept fresh for as long as it is in sight.

import { element, find, setText, showItems, stamp } from "./dom.js";
import { fetchRoomList } from "./listings.js";

/** @import { Listing, RoomList } from "./listings.js" */
/** @import { State } from "./state.js" */
/** @import { Wish } from "./wishes.js" */

const refreshTime = 3000;

export class RoomsView {
  #rooms = find("#rooms", HTMLDetailsElement);
  #wish;

  /** @param {(wish: Wish) => void} wish */
  constructor(wish) {
    this.#wish = wish;
    this.#rooms.ontoggle = () => this.#refresh();
    setInterval(() => this.#refresh(), refreshTime);
  }

  /** @param {State} state */
  show({ hotseat, visit }) {
    this.#rooms.hidden = hotseat || visit !== null;
  }

  async #refresh() {
    if (!this.#rooms.open || this.#rooms.hidden || document.hidden) return;
    const list = await fetchRoomList();
    setText(element("#rooms-note"), summarize(list));
    showItems(element("#listings"), list?.listings ?? [], (listing) => this.#buildRow(listing));
  }

  /** @param {Listing} listing */
  #buildRow({ room, waiting, watchers, names }) {
    const row = stamp("#listing");
    const facts = [room, waiting ? "waiting" : "playing", watchers > 0 && `${watchers} watching`];
    setText(element(".name", row), names);
    setText(element(".detail", row), facts.filter(Boolean).join(" · "));

    const button = element("button", row);
    const action = waiting ? "Join" : "Watch";
    setText(button, action);
    button.setAttribute("aria-label", `${action} room ${room}`);
    button.onclick = () => this.#wish({ type: "enter", kind: waiting ? "person" : "watch", room });
    return row;
  }
}

/** @param {RoomList | null} list */
function summarize(list) {
  if (!list) return "The server did not answer.";
  if (list.total === 0) return "Nobody is here yet.";
  const shown = list.listings.length;
  return shown < list.total ? `The first ${shown} of ${list.total} rooms.` : "";
}
