// Players at different screens.

import assert from "node:assert/strict";

import { firstPlayerWins, playCells } from "./support/player.js";
import { startConsoleClient } from "./support/programs.js";
import { scene } from "./support/scene.js";

scene("two tabs play, and play again once both have asked", async (stage) => {
  const { inOrder } = await stage.match();
  const [first, second] = inOrder;
  assert.match(await first.page.title(), /Your turn/);
  assert.doesNotMatch(await second.page.title(), /Your turn/);
  await second.cell("c3").click();
  await second.seesStatus(/not your turn/);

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

for (const path of ["/", "/?clock=90", "/?room=den", "/?room=den&clock=90"]) {
  scene(`whoever waits at ${path} can share a link that leads to them`, async (stage) => {
    const ann = await stage.waiting("Ann", path);
    assert.equal(await ann.page.evaluate("isSecureContext"), false);
    await ann.press("Copy");
    await ann.button("Copied").waitFor();
    const link = new URL(await ann.field("Send a friend this link").inputValue());
    assert.equal(link.href, ann.page.url());

    const bob = await stage.open("Bob", link.pathname + link.search);
    await bob.pressPlay();
    assert.equal(await bob.nameToMove(), await ann.nameToMove());
  });
}

scene("the computer answers a move", async (stage) => {
  const ann = await stage.open("Ann");
  await ann.unfold("Computer, room and clock");
  await ann.field("Opponent").selectOption("Computer: perfect");
  await ann.pressPlay();
  await ann.seesStatus("Ann's turn now!");

  const empty = ann.cell(".., empty");
  const emptyBefore = await empty.count();
  await empty.first().click();
  await empty.nth(emptyBefore - 2).waitFor({ state: "detached" });
  await ann.seesStatus("Ann's turn now!");
  assert.equal(await empty.count(), emptyBefore - 2);
});

scene("the clock counts down, and runs out", async (stage) => {
  const screen = await stage.open("Ann", "/?mode=hotseat&clock=3");
  await screen.fillNames("Ann", "Bob");
  await screen.press("Play!");
  await screen.sees(/^[12] s left$/);
  await screen.seesStatus(/ran out of time/);
});

scene("a result stays in sight when the opponent leaves", async (stage) => {
  const { ann, bob, inOrder } = await stage.match();
  await playCells(inOrder, "b2");
  await bob.press("Resign");
  await bob.press("Leave");

  await ann.sees("Bob left the room.");
  await ann.seesStatus("Bob resigned. Ann wins!");
  await ann.seesMarkAt("b2");
  await ann.press("Play!");
  await ann.seesStatus(/^Waiting/);
});

scene("the list of rooms leads to a seat", async (stage) => {
  const bob = await stage.open("Bob");
  await bob.unfold("Rooms to join or watch");
  await bob.sees("Nobody is here yet.");
  const ann = await stage.waiting("Ann", "/?room=den");

  await bob.field("Your name").fill("Bob");
  await bob.press("Join room den");
  assert.equal(await bob.nameToMove(), await ann.nameToMove());
});

scene("a third player finds the room full, and watches and chats", async (stage) => {
  const { ann, inOrder } = await stage.match("/?room=den");
  const cy = await stage.open("Cy", "/?room=den");
  await cy.pressPlay();
  await cy.seesStatus(/Both seats/);
  await cy.unfold("Rooms to join or watch");
  await cy.press("Watch room den");

  await playCells(inOrder, "b2");
  await cy.seesMarkAt("b2");
  await cy.cell("a1").click();
  await cy.seesStatus("You are watching this game.");
  await cy.say("Bold!");
  await ann.sees("Cy: Bold!");
});

scene("the board has the size that the server gives", async (stage) => {
  await stage.context.routeWebSocket(/\/ws$/, (socket) => {
    socket.send("ROOM room=den you=watcher");
    socket.send("STATE game=1 moves=1 cells=..../..../..../...X turn=O score=0-0-0 :Go on.");
  });
  const ann = await stage.open("Ann");
  await ann.pressPlay();
  await ann.seesMarkAt("d4");
  assert.equal(await ann.cell(".., empty").count(), 15);
});
