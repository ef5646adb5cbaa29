// Games against another page, a terminal and the computer.

import assert from "node:assert/strict";

import { firstPlayerWins, playCells } from "../support/player.js";
import { startConsoleClient } from "../support/programs.js";
import { pageTest } from "../support/fixture.js";

pageTest("each way to play is one tap, and what is chosen stays", async (fixture) => {
  const guest = await fixture.open("");
  await guest.chooseBoard("Five in a row");
  await guest.field("Seconds a move").fill("600");
  for (const [way, status] of [
    [/^Play the computer/, /^Guest \w{5}'s turn/],
    [/^Two at one screen/, /^(Guest|Friend) \w{5}'s turn/],
  ]) {
    await guest.press(way);
    await guest.seesStatus(status);
    await guest.sees("Five in a row · 600 s a move");
    assert.equal(await guest.field("Message").count(), 0);
    await guest.giveUp("Leave");
  }
  await guest.field("Your name").fill("Ann");
  await guest.press(/^Play a friend/);
  await guest.seesStatus(/^Waiting/);
  assert.match(await guest.invitation(), /&board=gomoku&clock=600$/);

  const tomorrow = await fixture.open("", "/", { profile: guest.profile });
  assert.equal(await tomorrow.field("Your name").inputValue(), "Ann");
});

pageTest(
  "a rematch that begins in a hidden tab sounds, vibrates and changes the title",
  async (fixture) => {
    const { ann, bob } = await fixture.versusBot("/?clock=600");
    await ann.page.evaluate(`
    window.signals = [];
    navigator.vibrate = () => signals.push("vibration");
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => signals.push("sound");`);
    await ann.giveUp("Resign");
    await ann.press("Play again");
    await bob.until("OFFER");
    await ann.setHidden(true);
    assert.deepEqual(
      [await ann.page.title(), await ann.page.evaluate("signals")],
      ["Tic-tac-toe", []],
    );

    bob.send("AGAIN");
    if ((await bob.until("STATE game=2")).turn === "X") bob.send("MOVE c3");
    await ann.seesTitle(/^Your turn!/);
    assert.deepEqual(await ann.page.evaluate("[...new Set(signals)]"), ["vibration", "sound"]);
  },
);

pageTest("two pages play, and play again once both have asked", async (fixture) => {
  const { inOrder } = await fixture.match();
  const [first, second] = inOrder;
  assert.match(await first.page.title(), /Your turn/);
  assert.doesNotMatch(await second.page.title(), /Your turn/);
  assert.match(await second.refusalAt("c3"), /not your turn/);

  await playCells(inOrder, firstPlayerWins);
  await second.seesStatus(`${first.name} won the game!`);
  await first.press("Play again");
  await second.sees(`${first.name} wants to play again.`);
  await second.press("Play again");
  await first.nameToMove();
  assert.equal(await first.score(), first.name === "Ann" ? "1-0-0" : "0-1-0");
});

pageTest("a browser plays the console client", async (fixture) => {
  const ann = await fixture.waiting("Ann");
  const bob = startConsoleClient(fixture.server, "Bob", ["a3", "b3", "c3"]);
  try {
    for (const cell of ["a1", "b1", "a2"]) {
      await ann.seesStatus(/^Ann's turn now!$|won the game!$/);
      if (await ann.cell("c3, X").isVisible()) break; // Bob began, and has won already
      await playCells([ann], cell);
    }
    await ann.seesStatus("Bob won the game!");
    const { status, output } = await bob.finished;
    assert.equal(status, 0);
    assert.match(output, /Bob won the game!/);
  } finally {
    await bob.stop();
  }
});

pageTest("the computer answers a move", async (fixture) => {
  const ann = await fixture.open("Ann");
  await ann.field("Level").selectOption("10 perfect");
  await ann.pressPlay();
  await ann.seesStatus("Ann's turn now!");
  await ann.page.getByRole("group", { name: "Score" }).getByText("perfect").waitFor();

  const empty = ann.cell(".., empty");
  const emptyBefore = await empty.count();
  await empty.first().click();
  await empty.nth(emptyBefore - 2).waitFor({ state: "detached" });
  await ann.seesStatus("Ann's turn now!");
  assert.equal(await empty.count(), emptyBefore - 2);
});

pageTest("a result stays in sight when the opponent leaves", async (fixture) => {
  const { ann, bob } = await fixture.versusBot();
  await playCells([ann], "b2");
  bob.send("RESIGN", "QUIT");

  await ann.sees("Your opponent has left.");
  await ann.seesStatus("Bob resigned. Ann wins!");
  await ann.seesMarkAt("b2");
  await ann.cell("a1").click();
  assert.equal(await ann.status.innerText(), "Bob resigned. Ann wins!");
  await ann.press("New game");
  await ann.seesStatus(/^Waiting/);
});

pageTest("a game can be left in its middle", async (fixture) => {
  const { ann, bob } = await fixture.versusBot();
  await ann.giveUp("Leave");
  await ann.seesStatus("Ready for a game?");
  assert.equal((await bob.until("STATE.* winner=X")).by, "forfeit");
});
