// What is said in the room.

import { element, showItems, stamp } from "./dom.js";
import { isPresent } from "./state.js";

/** @import { ChatLine, State } from "./state.js" */
/** @import { Wish } from "./wishes.js" */

export class ChatView {
  #log = element("#chat-log");

  /** @param {(wish: Wish) => void} wish */
  constructor(wish) {
    element("#say").onsubmit = (event) => {
      event.preventDefault();
      wish({ type: "say" });
    };
  }

  /** @param {State} state */
  show(state) {
    const { visit, room } = state;
    const hasCompany = visit?.plan.kind === "person" || visit?.plan.kind === "watch";
    const canTalk = hasCompany && (isPresent(state) || visit.phase === "returning");
    element("#chat").hidden = !canTalk && room.chat.length === 0;
    element("#say").hidden = !canTalk;

    const log = this.#log;
    const followsTheEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 2;
    showItems(log, room.chat, (line) => buildLine(line, room.you));
    if (followsTheEnd) log.scrollTop = log.scrollHeight;
  }
}

/**
 * @param {ChatLine} line
 * @param {string} you
 */
function buildLine({ from, text }, you) {
  const line = stamp("#chat-line");
  line.textContent = text;
  // A name proves nothing: a watcher can take a player's.
  line.classList.toggle("from-watcher", from === "watcher");
  line.classList.toggle("own", from === you && you !== "watcher");
  return line;
}
