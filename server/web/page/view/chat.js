// Shows the room's chat.

import { app } from "../browser.js";
import { splitOnce } from "../protocol/messages.js";
import { clone, element, onSubmit, setText, setTextWithNames, showItems } from "./dom.js";

/** @import { ChatLine } from "../session/room.js" */

const remarks = {
  sending: "Sending…",
  "in-doubt": "This may not have arrived.",
  unread: "Your opponent was away, and has not seen this.",
  arrived: "",
};

const log = element("#chat-log");

onSubmit("#say", () => app.say());

export function showChat() {
  const kind = app.player.current?.plan.kind ?? "";
  const hasCompany = ["person", "watch", "enter"].includes(kind) || app.room.chat.length > 0;
  element("#chat").hidden = app.screen === "start" || !hasCompany;
  element("#say").hidden = app.ending !== null || app.session?.state.name === "between-games";
  const { unread } = app.notices;
  setTextWithNames(element("#unread"), unread, splitOnce(unread, ": "));

  const followsTheEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 2;
  showItems(log, app.room.chat, (line) => buildLine(line));
  if (followsTheEnd) log.scrollTop = log.scrollHeight;
}

/** @param {ChatLine} line */
function buildLine(line) {
  const { from, text, said, status } = line;
  const bubble = clone("#chat-line");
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
