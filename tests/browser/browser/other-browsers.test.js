// A whole game, with a reload and a cut link, in the two engines that are not Chromium's.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Bot } from "../support/bot.js";
import { openFirefox, openWebKit } from "../support/other-browsers.js";
import { startServer } from "../support/programs.js";
import { Relay } from "../support/relay.js";

async function playThroughAccidents(t, ann) {
  const server = await startServer();
  t.after(() => server.stop());
  const relay = await Relay.start(server.webPort);
  t.after(() => relay.stop());

  await ann.open(`http://127.0.0.1:${relay.port}/`);
  await ann.sees("Ready for a game?");
  await ann.type("#name", "Ann");
  await ann.click("#ways [value=person]");
  await ann.sees("Waiting for an opponent");
  const bob = await Bot.enter(server.port, "Bob", "PLAY");
  if ((await bob.until("STATE")).turn === "X") bob.send("MOVE c3");

  const exchange = async (annsCell, bobsCell) => {
    await ann.sees("Ann's turn now!");
    await ann.click(`[aria-label="${annsCell}, empty"]`);
    await bob.until(`STATE.* last=${annsCell}`);
    if (!bobsCell) return;
    bob.send(`MOVE ${bobsCell}`);
    await ann.sees(`Bob played ${bobsCell}`);
  };
  await exchange("a1", "a2");
  await ann.reload();
  await exchange("b1", "b2");

  relay.cut();
  await relay.refusalsReach(4);
  await ann.sees("The server does not answer.");
  relay.mend();
  await exchange("c1");
  await ann.sees("Ann won the game!");

  const isInView = `["#board", "#again"].every((selector) => {
    const { top, bottom, height } = document.querySelector(selector).getBoundingClientRect();
    return height > 0 && top >= 0 && bottom <= innerHeight;
  })`;
  assert.ok(await ann.evaluate(isInView));
}

for (const [name, open] of [
  ["Firefox", openFirefox],
  ["WebKit", openWebKit],
]) {
  test(`a game in ${name} outlasts a reload and a cut link`, { timeout: 240_000 }, async (t) => {
    await playThroughAccidents(t, await open(t));
  });
}
