// Two players at one screen.

import assert from "node:assert/strict";

import { nobodyWins, playCells } from "../support/player.js";
import { pageTest } from "../support/fixture.js";

pageTest("Resign names who resigns", async (fixture) => {
  const screen = await fixture.hotseat();
  const [loser, winner] = (await screen.nameToMove()) === "Ann" ? ["Ann", "Bob"] : ["Bob", "Ann"];
  await screen.press("Resign");
  await screen.sees(`Does ${loser} resign? ${winner} then wins.`);
  await screen.press("Yes, resign");
  await screen.seesStatus(`${loser} resigned. ${winner} wins!`);
});

pageTest("a won game", async (fixture) => {
  const screen = await fixture.hotseat();
  const first = await screen.nameToMove();
  const mark = first === "Ann" ? "O" : "X";

  await playCells([screen], "a1");
  await screen.seesStatus(`${first === "Ann" ? "Bob" : "Ann"}'s turn now!`);
  assert.equal(await screen.refusalAt("a1"), "This position is taken. Please try other position.");

  await playCells([screen], "a2 b1 b2 c1");
  await screen.seesStatus(`${first} won the game!`);
  const winning = await screen.cell(`[a-c]1, ${mark}, winning line`).all();
  assert.equal(winning.length, 3);
  assert.equal(await screen.page.locator("#board .strokes path").getAttribute("d"), "M0 0L2 0");
});

pageTest("a drawn game counts, and the next one starts on an empty board", async (fixture) => {
  const screen = await fixture.hotseat();
  await playCells([screen], nobodyWins);
  await screen.seesStatus("Match Drawn!");

  await screen.press("Play again");
  await screen.nameToMove();
  assert.equal(await screen.cell(".., empty").count(), 9);
  assert.equal(await screen.score(), "0-0-1");
});

pageTest("a tap just after the time has run out leaves the result in sight", async (fixture) => {
  const screen = await fixture.open("Ann", "/?mode=hotseat&clock=1");
  await screen.pressPlay();
  await screen.seesStatus(/ran out of time/);
  await screen.cell("b2").click();
  assert.match(await screen.status.innerText(), /ran out of time/);
  assert.equal(await screen.countMarks(), 0);
});

pageTest("equal names are told apart", async (fixture) => {
  const screen = await fixture.hotseat("Sam", "Sam");
  const first = await screen.nameToMove();
  await playCells([screen], "b2");
  assert.deepEqual([first, await screen.nameToMove()].sort(), ["Sam", "Sam (2)"]);
});
