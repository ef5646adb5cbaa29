// A page that the browser has put aside for its Back button is not at the table.

import assert from "node:assert/strict";

import { scene } from "../support/scene.js";

/** Playwright loses a page that comes out of the cache, so this goes past it. */
async function goAway({ page, profile }) {
  const devTools = await profile.newCDPSession(page);
  const evaluate = async (expression) =>
    (await devTools.send("Runtime.evaluate", { expression })).result.value;
  await evaluate("window.isTheSameDocument = true");
  await page.goto(new URL("/icon.svg", page.url()).href);
  return { goBack: () => evaluate("history.back()"), evaluate };
}

scene("a player who goes to another page is away, and Back returns to the game", async (stage) => {
  const { ann, bob } = await stage.versusBot();
  const tab = await goAway(ann);
  await bob.until("SEAT mark=O status=away");

  await tab.goBack();
  await bob.until("SEAT mark=O status=here");
  assert.equal(await tab.evaluate("window.isTheSameDocument"), true);
  await tab.evaluate(`document.querySelector('[aria-label="b2, empty"]').click()`);
  await bob.until("STATE.* last=b2");
});

scene("no newcomer is paired with a page that was put aside while it waited", async (stage) => {
  const ann = await stage.waiting("Ann");
  const room = (await ann.invitation()).split("=")[1];
  const watcher = await stage.bot("Cy", `WATCH ${room}`);
  const tab = await goAway(ann);
  await watcher.until("CLOSED");

  const bob = await stage.bot("Bob");
  await bob.until("WAITING");
  await tab.goBack();
  await bob.until("SEAT mark=X status=here :Ann");
  assert.equal(await tab.evaluate("window.isTheSameDocument"), true);
});
