// Shows the room's chat, and where that is out of sight, the last line by the status.

import { app } from "../browser.js";
import { splitOnce } from "../protocol/messages.js";
import { clone, element, onSubmit, setText, setTextWithNames, showItems } from "./dom.js";

/** @import { ChatLine } from "../session/room.js" */

const remarks = {
  sending: "Sending…",
  "in-doubt": "This may not have arrived.",
  sent: "Sent",
  unread: "Your opponent was cut off, and may not have seen this.",
  arrived: "",
};

const log = element("#chat-log");

onSubmit("#say", () => app.controls.say());

export function showChat() {
  element("#chat").hidden = !app.hasOpponent && app.room.chat.length === 0;
  element("#say").hidden = app.ending !== null || app.session?.state.name === "between-games";
  const { text = "", from } = app.notices.unread ?? {};
  element("#unread").hidden = !text;
  element("#unread .tag").hidden = from !== "watcher";
  setTextWithNames(element("#unread .words"), text, splitOnce(text, ": "));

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
  bubble.dataset.status = status;

  const again = element("button", bubble);
  if (status === "in-doubt" || status === "unread")
    again.onclick = () => app.act(() => app.controls.sayAgain(line));
  else again.remove();
  return bubble;
}
