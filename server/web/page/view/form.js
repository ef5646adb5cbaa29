// Shows the form before a game, the other ways in that are open now, and every field of the page
// with the reason beside one that was refused.

import { app } from "../browser.js";
import { strongestOn } from "../protocol/boards.js";
import { namesIn } from "../session/room.js";
import { boardText, levelText } from "../wording/boards.js";
import { clone, element, find, onSubmit, setText, setTextWithNames, showItems } from "./dom.js";

/** @import { Fields, Problem } from "../app/form.js" */

const options = find("#options", HTMLDetailsElement);
let shownScreen = "";

document.body.dataset.mode = app.form.hotseat ? "hotseat" : "network";
element(app.form.hotseat ? "#to-hotseat" : "#to-network").setAttribute("aria-current", "page");
onSubmit("#start", () => app.play());

export function showForm() {
  const { screen } = app;
  const { fields } = app.form;
  const { chosen } = app.lobby;
  const isStart = screen === "start";
  element("#modes").hidden = element("#play").hidden = element("#to-history").hidden = !isStart;
  element("#start").hidden = !isStart && (!app.form.hotseat || app.isPlaying);
  setText(element("#play"), !chosen ? "Play!" : chosen.kind === "join" ? "Join" : "Watch");
  showOffers(element("#offers"), isStart ? offersIn() : []);

  // Whatever Play! will ask for is in sight.
  const hasOptions = Boolean(fields.room || fields.clock || fields.opponent !== "person");
  if (screen !== shownScreen) options.open = isStart && hasOptions;
  shownScreen = screen;
  options.hidden = element("#boards").hidden = chosen !== null;
  element("#size").hidden = chosen !== null || fields.board !== "custom";
  find("#room", HTMLInputElement).disabled = fields.opponent !== "person";
  showLevels();
}

/** One option stands for the strongest level, because Safari cannot hide one. */
function showLevels() {
  const { board, fields } = app.form;
  const strongest = find("#strongest", HTMLOptionElement);
  strongest.value = strongestOn(board);
  setText(strongest, `Computer: ${strongest.value}`);
  setText(element("#level"), levelText(fields.opponent, board));
}

/** @returns {Offer[]} */
function offersIn() {
  const { lobby, fullRoom } = app;
  if (lobby.chosen) return [{ text: "Cancel", names: [], press: () => lobby.leave() }];
  const watch = { text: "Watch", names: [], key: fullRoom, press: () => lobby.watch(fullRoom) };
  const { code, board = "" } = lobby.failure?.ending.message?.keys ?? {};
  const accept = {
    text: `Play ${boardText(board)}`,
    names: [],
    press: () => lobby.acceptBoard(board),
  };
  const seats = app.saved
    .heldSeats()
    .filter(({ plan }) => (plan.kind === "hotseat") === app.form.hotseat);
  return [
    ...(fullRoom ? [watch] : []),
    ...(code === "other-board" ? [accept] : []),
    ...seats.map((seat) => ({
      text: `Take back ${seat.plan.name}'s seat in room ${seat.kept.room.name}`,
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

/** @type {[keyof Fields, HTMLElement][]} */
const controls = [
  ["name", element("#name")],
  ["playerO", element("#player-o")],
  ["playerX", element("#player-x")],
  ["entrant", element("#entrant")],
  ["board", element("#boards")],
  ["columns", element("#columns")],
  ["rows", element("#rows")],
  ["need", element("#need")],
  ["opponent", element("#opponent")],
  ["room", element("#room")],
  ["clock", element("#clock")],
  ["roomToWatch", element("#room-to-watch")],
  ["message", element("#message")],
];
const reason = element("#problem");
/** @type {Problem | null} */
let shownProblem = null;

for (const [field, control] of controls) {
  control.oninput = () => app.act(() => app.form.type(field, valueHolder(control).value));
}

export function showFields() {
  const { fields, problem } = app.form;
  setText(reason, problem?.text ?? "");
  for (const [field, control] of controls) {
    const holder = valueHolder(control);
    if (holder.value !== fields[field]) holder.value = fields[field];
    if (field === problem?.field) {
      markInvalid(control, problem);
    } else {
      control.removeAttribute("aria-invalid");
      control.removeAttribute("aria-describedby");
    }
  }
  shownProblem = problem;
}

/**
 * @param {HTMLElement} control
 * @param {Problem} problem
 */
function markInvalid(control, problem) {
  if (problem === shownProblem) return;
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-describedby", reason.id);
  control.closest(".row, fieldset")?.after(reason);
  control.closest("details")?.setAttribute("open", "");
  control.focus();
  reason.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLElement} control a field, or a set of radio buttons */
function valueHolder(control) {
  const radio = control.querySelector("input");
  return /** @type {{ value: string }} */ (radio?.form?.elements.namedItem(radio.name) ?? control);
}
