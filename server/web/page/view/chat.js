// What is said in the room.

import { splitOnce } from "../protocol/messages.js";
import { element, onSubmit, setText, setTextWithNames, showItems, stamp } from "./dom.js";

/** @import { App } from "../app/app.js" */
/** @import { ChatLine } from "../session/chat.js" */

const remarks = {
  sending: "Sending…",
  "in-doubt": "This may not have arrived.",
  unread: "Your opponent was away, and has not seen this.",
  arrived: "",
};

export class ChatView {
  #log = element("#chat-log");

  /** @param {App} app */
  constructor(app) {
    onSubmit("#say", () => app.act(() => app.say()));
  }

  /** @param {App} app */
  show(app) {
    const kind = app.player.current?.plan.kind ?? "";
    const hasCompany = ["person", "watch", "enter"].includes(kind) || app.room.chat.length > 0;
    element("#chat").hidden = app.screen === "start" || !hasCompany;
    element("#say").hidden = app.ending !== null || app.session?.state.name === "between-games";
    const { unread } = app.remarks;
    setTextWithNames(element("#unread"), unread, splitOnce(unread, ": "));

    const log = this.#log;
    const followsTheEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 2;
    showItems(log, app.room.chat, (line) => buildLine(app, line));
    if (followsTheEnd) log.scrollTop = log.scrollHeight;
  }
}

/**
 * @param {App} app
 * @param {ChatLine} line
 */
function buildLine(app, line) {
  const { from, text, said, status } = line;
  const bubble = stamp("#chat-line");
  setTextWithNames(element(".words", bubble), text, splitOnce(text, ": "));
  // A name proves nothing: a watcher can take a player's.
  setText(element(".detail", bubble), remarks[status] || (from === "watcher" ? "watching" : ""));
  bubble.classList.toggle("own", said !== "");

  const again = element("button", bubble);
  if (status === "in-doubt" || status === "unread")
    again.onclick = () => app.act(() => app.sayAgain(line));
  else again.remove();
  return bubble;
}
