// What a careless or a mischievous player types, taps and links to.

import assert from "node:assert/strict";

import { scene } from "../support/scene.js";

scene("markup in a name or a message is shown as text", async (stage) => {
  const markup = "<img src=x onerror=alert(1)>";
  const name = "<img src=x>";
  const ann = await stage.waiting(name);
  const bob = await stage.open("Bob");
  await bob.unfold("Rooms to join or watch");
  await bob.sees(name);
  await bob.pressPlay();

  await bob.giveUp("Resign");
  await bob.seesStatus(`Bob resigned. ${name} wins!`);
  await ann.say(markup);
  await bob.sees(`${name}: ${markup}`);
  assert.equal(await bob.page.locator("img").count(), 0);
});

scene("a refused name says why beside its field, and can be put right", async (stage) => {
  const ann = await stage.open("Ann");
  for (const [name, reason] of [
    [" ", /type a name/],
    ["n".repeat(25), /at most 24 characters/],
    ["é".repeat(600), /too long/],
    ["Ann\u202e", /direction overrides/],
  ]) {
    await ann.pressPlay(name);
    assert.match(await ann.reasonBeside("Your name"), reason);
  }
  await ann.pressPlay();
  await ann.seesStatus(/^Waiting/);
});

scene("at one screen, the name that was refused is the one blamed", async (stage) => {
  const screen = await stage.open("Ann", "/?mode=hotseat");
  await screen.fillNames("Ann", "n".repeat(25));
  await screen.press("Play!");
  assert.match(await screen.reasonBeside("Player 2 (X)"), /at most 24 characters/);
});

scene("a bad room or clock in a link is pointed out at once", async (stage) => {
  const ann = await stage.open("Ann", "/?room=my%20den");
  assert.match(await ann.reasonBeside("Room"), /a-z, 0-9/);
  const bob = await stage.open("Bob", "/?clock=601");
  assert.match(await bob.reasonBeside("Seconds a move"), /1 to 600 seconds/);
});

scene("a refused message says why, and is not lost", async (stage) => {
  const ann = await stage.waiting("Ann");
  const speech = "a".repeat(201);
  await ann.say(speech);
  assert.match(await ann.reasonBeside("Message"), /at most 200 characters/);
  assert.equal(await ann.field("Message").inputValue(), speech);
});
