// Shows the first screen: the boards, the three ways to play, and the ways in that are open only now.

import { findProblemInBoard } from "../app/form.js";
import { app } from "../browser.js";
import { hasEvenOpenings, levelOn } from "../protocol/boards.js";
import { namesIn } from "../session/room.js";
import { aimText, beatenText, boardText, levelText } from "../wording/boards.js";
import { noteText, statusText } from "../wording/status.js";
import {
  clone,
  element,
  onSubmit,
  setText,
  setTextWithNames,
  showItems,
  textElement,
} from "./dom.js";
import { showLevels } from "./fields.js";
import { Grid, pictureOf } from "./grid.js";

for (const radio of element("#boards").querySelectorAll("input")) {
  const picture = textElement("span", "");
  picture.className = "picture";
  new Grid(picture).draw(pictureOf(radio.value === "custom" ? "6x4x4" : radio.value));
  radio.after(picture);
}

const ways = element("#ways").querySelectorAll("button");
for (const way of ways) way.onclick = () => app.act(() => app.lobby.play(way.value));
onSubmit("#setup", () => {});

export function showStart() {
  const { board, fields } = app.form;
  element("#size").hidden = fields.board !== "custom";
  setText(element("#aim p"), aimText(board));
  element("#aim").classList.toggle("unknown", findProblemInBoard(fields) !== null);
  element("#opening-choice").hidden = !hasEvenOpenings(board);
  showLevels("#level", board);
  if (app.screen !== "start") return;

  const status = element("#start-status");
  setTextWithNames(
    status,
    statusText(app),
    app.lookup.rooms.rows.flatMap((row) => row.names),
  );
  status.classList.toggle("trouble", Boolean(app.ending) && !app.isServerBack);
  setText(element("#start-note"), noteText(app));
  showOffers(element("#offers"), offersIn());

  // Enter in a field presses the form's one submit button.
  for (const way of ways) {
    way.type = way.value === fields.way ? "submit" : "button";
    way.parentElement?.classList.toggle("current", way.value === fields.way);
  }
  const meeting = fields.room ? "Meet whoever names this room." : "Send a link, or meet anyone.";
  setText(element("#friend-detail"), meeting);
  setText(element("#level-detail"), levelText(levelOn(board, fields.level), board));
  setText(element("#beaten"), beatenText(app.ladder.highestOn(board)));
  // Only a link brings moves, and their field stays while it is being emptied.
  if (fields.from) element("#from-field").hidden = false;
}

/** @returns {Offer[]} */
function offersIn() {
  const { lobby, player, ending } = app;
  const plan = lobby.failure?.plan ?? player.current?.plan;
  const isFull = ending?.message?.keys.code === "room-full";
  const fullRoom = isFull && plan && "room" in plan ? plan.room : "";
  const watch = { text: "Watch", names: [], key: fullRoom, press: () => lobby.watch(fullRoom) };
  const { code, board = "" } = lobby.failure?.ending.message?.keys ?? {};
  const accept = {
    text: `Play ${boardText(board)}`,
    names: [],
    press: () => lobby.acceptBoard(board),
  };
  return [
    ...(fullRoom ? [watch] : []),
    ...(code === "other-board" ? [accept] : []),
    ...app.saved.heldSeats().map((seat) => ({
      text: `Go on with ${namesIn(seat.kept.room).join(" vs ")}, as ${seat.plan.name}`,
      names: namesIn(seat.kept.room),
      key: seat.kept.token.slice(0, 4),
      press: () => lobby.takeBack(seat),
    })),
  ];
}

/** @typedef {{ text: string, names: string[], key?: string, press: () => void }} Offer */

/**
 * Shows buttons for the ways in that are open only now, such as a seat that this browser holds.
 * @param {HTMLElement} list
 * @param {Offer[]} offers
 */
export function showOffers(list, offers) {
  showItems(list, offers, ({ text, names, press }) => {
    const button = clone("#offer");
    setTextWithNames(button, text, names);
    button.onclick = () => app.act(press);
    return button;
  });
}
