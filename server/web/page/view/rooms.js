// The list of rooms, kept fresh while it is open, and while the player waits.

import { hasSeat } from "../session/room.js";
import { failureText } from "../wording/sentences.js";
import { listedTermsText } from "../wording/status.js";
import { element, find, onSubmit, setChildCount, setText, setTextWithNames } from "./dom.js";

/** @import { App } from "../app/app.js" */
/** @import { RoomList } from "../lookup/room-list.js" */
/** @import { Listing } from "../protocol/messages.js" */

export const refreshTime = 3000;

export class RoomsView {
  #rooms = find("#rooms", HTMLDetailsElement);
  #app;
  #screen = "";

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#rooms.ontoggle = element("#tidy").onclick = () => this.#startOver();
    onSubmit("#watch-by-name", () =>
      app.act(() => app.entrance.watch(app.form.read("roomToWatch"))),
    );
    setInterval(() => this.#refresh(), refreshTime);
  }

  /** @param {App} app */
  show(app) {
    const { screen, list } = app;
    const isWaiting = screen === "waiting" && hasSeat(app.room);
    this.#rooms.hidden = app.form.hotseat || (screen !== "start" && !isWaiting);
    if (screen !== this.#screen) {
      this.#screen = screen;
      this.#rooms.open = isWaiting;
      this.#startOver();
    }

    setText(element("#rooms-note"), summarize(list, isWaiting));
    element("#watch-by-name").hidden = !isCutShort(list);
    const rows = element("#listings");
    setChildCount(rows, list.rows.length, "#listing");
    list.rows.forEach((listing, index) => showRow(app, rows.children[index], listing));
  }

  #startOver() {
    this.#app.list.clear();
    this.#refresh();
  }

  #refresh() {
    const isWanted = this.#rooms.open || this.#screen === "waiting";
    if (isWanted && !this.#rooms.hidden && !document.hidden) this.#app.refreshList();
  }
}

/**
 * @param {App} app
 * @param {Element} row
 * @param {Listing} listing
 */
function showRow(app, row, listing) {
  const { room, status, watchers, names } = listing;
  const where = [status, room, watchers > 0 && `${watchers} watching`];
  row.className = status;
  setTextWithNames(element(".names", row), names, names.split(" vs "));
  setText(element(".where", row), where.filter(Boolean).join(" · "));
  setText(element(".terms", row), listedTermsText(listing));

  const join = element(".join", row);
  join.hidden = status !== "waiting";
  join.setAttribute("aria-label", `Join room ${room}`);
  join.onclick = () => app.act(() => app.entrance.join(listing));

  const watch = element(".watch", row);
  watch.hidden = status !== "playing";
  watch.setAttribute("aria-label", `Watch room ${room}`);
  watch.onclick = () => app.act(() => app.entrance.watch(room));
}

/** @param {RoomList} list */
function isCutShort({ state }) {
  return state.name === "listed" && state.shown < state.total;
}

/**
 * @param {RoomList} list
 * @param {boolean} isWaiting
 */
function summarize({ state }, isWaiting) {
  if (state.name === "unasked") return "";
  if (state.name === "failed") return failureText(state.failure);
  if (state.total === 0) return isWaiting ? "Nobody else is here yet." : "Nobody is here yet.";
  if (state.shown < state.total) return `The first ${state.shown} of ${state.total} rooms.`;
  return state.total === 1 ? "1 room." : `${state.total} rooms.`;
}
