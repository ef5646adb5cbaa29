// Two players at one screen.

import assert from "node:assert/strict";

import { firstPlayerWins, nobodyWins, playCells } from "../support/player.js";
import { pageTest } from "../support/fixture.js";

pageTest("nothing starts before both names are given", async (fixture) => {
  const screen = await fixture.open("Ann", "/?mode=hotseat");
  await screen.cell("b2").click();
  assert.equal(await screen.reasonBeside("Player 1 (O)"), "Please enter both players' names.");

  await screen.fillNames("Ann", " ");
  await screen.press("Play!");
  assert.equal(await screen.reasonBeside("Player 2 (X)"), "Please enter both players' names.");
  await screen.hasFocusOn(screen.field("Player 2 (X)"));
});

pageTest("a won game", async (fixture) => {
  const screen = await fixture.hotseat("Ann", "Bob", { relayed: true });
  const first = await screen.nameToMove();
  const mark = first === "Ann" ? "O" : "X";

  await playCells([screen], "a1");
  await screen.seesStatus(`${first === "Ann" ? "Bob" : "Ann"}'s turn now!`);
  assert.equal(await screen.refusalAt("a1"), "This position is taken. Please try other position.");

  await playCells([screen], "a2 b1 b2 c1");
  await screen.seesStatus(`${first} won the game!`);
  const winning = await screen.cell(`[a-c]1, ${mark}, winning line`).all();
  assert.equal(winning.length, 3);
  const colour = (cell) => cell.ownerDocument.defaultView.getComputedStyle(cell).backgroundColor;
  assert.equal(await winning[0].evaluate(colour), "rgb(128, 0, 0)");

  assert.equal(await screen.refusalAt("c3"), "Please click play again");
  await screen.page.clock.runFor(4000);
  await screen.seesStatus(`${first} won the game!`);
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

pageTest("a refused name changes nothing, and a good one opens a new room", async (fixture) => {
  const screen = await fixture.hotseat();
  await playCells([screen], firstPlayerWins);
  const score = await screen.score();
  await screen.fillNames("Ann", "n".repeat(25));
  await screen.press("Play again");
  assert.match(await screen.reasonBeside("Player 2 (X)"), /at most 24 characters/);
  await screen.fillNames("Ann", "Bob");
  await screen.press("Play again");
  await screen.nameToMove();
  assert.equal(await screen.score(), score);

  await screen.giveUp("Resign");
  await screen.seesStatus(/resigned/);
  await screen.fillNames("Cy", "Di");
  await screen.press("Play again");

  assert.match(await screen.nameToMove(), /^(Cy|Di)$/);
  await screen.sees("the score starts again");
  assert.equal(await screen.score(), "0-0-0");
});

pageTest("the clock of a link runs out", async (fixture) => {
  const screen = await fixture.open("Ann", "/?mode=hotseat&clock=1");
  await screen.fillNames("Ann", "Bob");
  await screen.press("Play!");
  await screen.seesStatus(/ran out of time/);
});

pageTest("equal names are told apart", async (fixture) => {
  const screen = await fixture.hotseat("Sam", "Sam");
  const first = await screen.nameToMove();
  await playCells([screen], "b2");
  assert.deepEqual([first, await screen.nameToMove()].sort(), ["Sam", "Sam (2)"]);
});
