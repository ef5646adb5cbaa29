// Joins the core to the connection, the document and the tab's storage.

import { Connection } from "./connection.js";
import { load, update } from "./core.js";
import { recall, remember } from "./memory.js";
import { View } from "./view.js";

/** @import { PageEvent, Step } from "./core.js" */
/** @import { Effect } from "./state.js" */

const rebuffReadingTime = 4000;

let step = load(location.search, recall());
let rebuffTimer = 0;

const view = new View(handle, step.state);
const connection = new Connection({
  heard: (line) => handle({ type: "heard", line }),
  lost: () => handle({ type: "lost" }),
});

document.addEventListener("visibilitychange", () => connection.check());
window.addEventListener("online", () => connection.check());
window.addEventListener("offline", () => connection.check());
carryOut(step);

/** @param {PageEvent} event */
function handle(event) {
  const rebuffBefore = step.state.rebuff;
  step = update(step.state, event, Date.now());
  carryOut(step);

  if (step.state.rebuff === rebuffBefore) return;
  clearTimeout(rebuffTimer);
  if (step.state.rebuff) {
    rebuffTimer = setTimeout(() => handle({ type: "rebuff-read" }), rebuffReadingTime);
  }
}

/** @param {Step} step */
function carryOut({ state, effects }) {
  remember(state);
  effects.forEach(perform);
  view.show(state);
}

/** @param {Effect} effect */
function perform(effect) {
  switch (effect.type) {
    case "connect":
      return connection.connect();
    case "retry":
      return connection.retry();
    case "hang-up":
      return connection.hangUp();
    case "send":
      return connection.send(effect.line);
  }
}
