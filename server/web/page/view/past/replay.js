// The controls of a replay, which stand in the panel in place of a game's.

import { replayPath, tournamentPath } from "../../app/address.js";
import { marks } from "../../protocol/messages.js";
import { stepText } from "../../wording/past-games.js";
import { element, find, setLink, setText } from "../dom.js";
import { SharedLink } from "../shared-link.js";
import { whenAndWhere } from "./dates.js";

/** @import { App } from "../../app/app.js" */
/** @import { Replay } from "../../lookup/replay.js" */

const steps = [
  { button: "#to-first", key: "Home", moves: -Infinity },
  { button: "#to-previous", key: "ArrowLeft", moves: -1 },
  { button: "#to-next", key: "ArrowRight", moves: 1 },
  { button: "#to-last", key: "End", moves: Infinity },
];

export class ReplayView {
  #slider = find("#slider", HTMLInputElement);
  #share = new SharedLink(element("#share"));

  /** @param {App} app */
  constructor(app) {
    for (const { button, moves } of steps) element(button).onclick = () => stepBy(app, moves);
    this.#slider.oninput = () => app.act(() => app.replay?.goTo(this.#slider.valueAsNumber));
    element("#close-replay").onclick = () => app.act(() => app.closeReplay());
    // Before the board's cursor, which takes the arrows in a game.
    document.addEventListener("keydown", (key) => onKey(app, key), { capture: true });
  }

  /** @param {App} app */
  show({ replay, session, server }) {
    element("#replay").hidden = element("#about-replay").hidden = !replay;
    if (!replay) return;
    const { game } = replay;
    element("#replay").classList.toggle("empty", !game);
    element("#close-replay").hidden = !session;
    element("#replay-links").hidden = Boolean(session); // they would lead away from the seat
    setLink("#replay-tournament", tournamentPath(game?.tournament ?? "")).hidden =
      !game?.tournament;
    setText(element("#replay-terms"), game ? whenAndWhere(game) : "");
    for (const mark of marks) setText(element(`#replay-${mark}`), game?.names[mark] ?? "");
    this.#share.show(game ? new URL(replayPath(game.id), server.sharedOrigin).href : "", server);
    this.#showStep(replay);
  }

  /** @param {Replay} replay */
  #showStep(replay) {
    const { step, game } = replay;
    const last = game?.moves ?? 0;
    setText(element("#step"), stepText(replay));
    this.#slider.max = String(last);
    this.#slider.value = String(step);
    // A button that is really disabled would lose the focus.
    for (const { button, moves } of steps) {
      element(button).setAttribute("aria-disabled", String(step === (moves < 0 ? 0 : last)));
    }
  }
}

/**
 * @param {App} app
 * @param {number} moves
 */
function stepBy(app, moves) {
  app.act(() => app.replay?.goTo(app.replay.step + moves));
}

/**
 * @param {App} app
 * @param {KeyboardEvent} event
 */
function onKey(app, event) {
  const { target, altKey, metaKey } = event;
  const step = steps.find(({ key }) => key === event.key);
  const isInField =
    target instanceof HTMLInputElement && target.type !== "range" && !target.readOnly;
  if (!app.replay || !step || isInField || altKey || metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  stepBy(app, step.moves);
}
