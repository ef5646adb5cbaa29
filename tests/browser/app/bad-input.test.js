// What a careless or a mischievous player types, taps and links to.

import assert from "node:assert/strict";

import { pageTest } from "../support/fixture.js";

pageTest("markup in a name or a message is shown as text", async (fixture) => {
  const markup = "<img src=x onerror=alert(1)>";
  const name = "<img src=x>";
  const ann = await fixture.waiting(name);
  const bob = await fixture.open("Bob");
  await bob.sees(name);
  await bob.pressPlay();

  await bob.giveUp("Resign");
  await bob.seesStatus(`Bob resigned. ${name} wins!`);
  await ann.say(markup);
  await bob.sees(`${name}: ${markup}`);
  assert.equal(await bob.page.locator("img:not(#entry-code)").count(), 0);
});

pageTest("a refused name says why beside its field, and can be put right", async (fixture) => {
  const ann = await fixture.open("Ann");
  for (const [name, reason] of [
    ["n".repeat(25), /at most 24 characters/],
    ["é".repeat(600), /too long/],
    ["computer (Hard)", /computer/i],
    ["Ann\u202e", /direction overrides/],
  ]) {
    await ann.pressPlay(name);
    assert.match(await ann.reasonBeside("Your name"), reason);
  }
  await ann.pressPlay();
  await ann.seesStatus(/^Waiting/);
});

pageTest("at one screen, the name that was refused is the one blamed", async (fixture) => {
  const screen = await fixture.open("Ann", "/?mode=hotseat");
  await screen.fillNames("Ann", "n".repeat(25));
  await screen.press(/^Two at one screen/);
  assert.match(await screen.reasonBeside("Second player"), /at most 24 characters/);
});

pageTest("a bad room or clock in a link is pointed out at once", async (fixture) => {
  const ann = await fixture.open("Ann", "/?room=my%20den");
  assert.match(await ann.reasonBeside("Room"), /a-z, 0-9/);
  const bob = await fixture.open("Bob", "/?clock=601");
  assert.match(await bob.reasonBeside("Seconds a move"), /1 to 600 seconds/);
});

pageTest("a refused message says why, and is not lost", async (fixture) => {
  const { ann } = await fixture.versusBot();
  const speech = "a".repeat(201);
  await ann.say(speech);
  assert.match(await ann.reasonBeside("Message"), /at most 200 characters/);
  assert.equal(await ann.field("Message").inputValue(), speech);
});
