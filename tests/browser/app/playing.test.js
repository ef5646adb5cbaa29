// Games against another page, a terminal and the computer.

import assert from "node:assert/strict";

import { firstPlayerWins, playCells } from "../support/player.js";
import { startConsoleClient } from "../support/programs.js";
import { scene } from "../support/scene.js";

scene("two pages play, and play again once both have asked", async (stage) => {
  const { inOrder } = await stage.match();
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

scene("a browser plays the console client", async (stage) => {
  const ann = await stage.waiting("Ann");
  const bob = startConsoleClient(stage.server, "Bob", ["a3", "b3", "c3"]);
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

scene("the computer answers a move", async (stage) => {
  const ann = await stage.open("Ann");
  await ann.unfold("Computer, room and clock");
  await ann.field("Opponent").selectOption("Computer: perfect");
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

scene("a result stays in sight when the opponent leaves", async (stage) => {
  const { ann, bob } = await stage.versusBot();
  await playCells([ann], "b2");
  bob.send("RESIGN", "QUIT");

  await ann.sees("Bob left the room.");
  await ann.seesStatus("Bob resigned. Ann wins!");
  await ann.seesMarkAt("b2");
  await ann.cell("a1").click();
  assert.equal(await ann.status.innerText(), "Bob resigned. Ann wins!");
  await ann.press("Play!");
  await ann.seesStatus(/^Waiting/);
});

scene("a game can be left in its middle", async (stage) => {
  const { ann, bob } = await stage.versusBot();
  await ann.giveUp("Leave");
  await ann.seesStatus("Ready for a game?");
  assert.equal((await bob.until("STATE.* winner=X")).by, "forfeit");
});
