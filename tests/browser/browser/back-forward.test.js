// A page that the browser has put aside for its Back button is not at the table.

import assert from "node:assert/strict";

import { pageTest } from "../support/fixture.js";

/** Playwright loses a page that comes out of the cache, so this goes past it. */
async function goAway({ page, profile }) {
  const devTools = await profile.newCDPSession(page);
  const evaluate = async (expression) =>
    (await devTools.send("Runtime.evaluate", { expression })).result.value;
  await evaluate("window.isTheSameDocument = true");
  await page.goto(new URL("/icon.svg", page.url()).href);
  return { goBack: () => evaluate("history.back()"), evaluate };
}

pageTest(
  "a player who goes to another page is away, and Back returns to the game",
  async (fixture) => {
    const { ann, bob } = await fixture.versusBot();
    const tab = await goAway(ann);
    await bob.until("SEAT mark=O status=away");

    await tab.goBack();
    await bob.until("SEAT mark=O status=here");
    assert.equal(await tab.evaluate("window.isTheSameDocument"), true);
    await tab.evaluate(`dispatchEvent(new Event("pointerdown"))`);
    await tab.evaluate(`document.querySelector('[aria-label="b2, empty"]').click()`);
    await bob.until("STATE.* last=b2");
  },
);

pageTest(
  "no newcomer is paired with a page that was put aside while it waited",
  async (fixture) => {
    const ann = await fixture.waiting("Ann");
    const watcher = await fixture.bot("Cy", "HOTSEAT :Di");
    watcher.send("LEAVE", "LIST");
    watcher.send(`WATCH ${(await watcher.until("LISTING")).room}`);
    await watcher.until("WAITING");
    const tab = await goAway(ann);
    await watcher.until("CLOSED");

    const bob = await fixture.bot("Bob");
    await bob.until("WAITING");
    await tab.goBack();
    await bob.until("SEAT mark=X status=here :Ann");
    assert.equal(await tab.evaluate("window.isTheSameDocument"), true);
  },
);
