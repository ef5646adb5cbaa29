// Reloads, failing networks, and servers that go away.

import assert from "node:assert/strict";

import { Player, playCells } from "./support/player.js";
import { scene } from "./support/scene.js";

const relayed = { relayed: true };
const briefGrace = { serverOptions: ["--grace=1"] };

scene("a reload in mid-game keeps the seat", async (stage) => {
  const { inOrder } = await stage.match();
  await playCells(inOrder, "a1 a2");
  for (const player of inOrder) await player.page.reload();

  await inOrder[0].seesMarkAt("a2");
  await inOrder[1].seesMarkAt("a2");
  await playCells(inOrder, "b1 b2 c1");
  await inOrder[1].seesStatus(`${inOrder[0].name} won the game!`);
});

scene("a reload while waiting waits again in the same room", async (stage) => {
  const ann = await stage.waiting("Ann", "/?room=den");
  await ann.page.reload();
  await ann.seesStatus(/^Waiting/);

  const bob = await stage.open("Bob", "/?room=den");
  await bob.pressPlay();
  assert.equal(await bob.nameToMove(), await ann.nameToMove());
});

scene("both players are told of a dropped link, and the game goes on", async (stage) => {
  const { ann, bob, inOrder } = await stage.match("/", relayed);
  stage.relay.cut();
  await ann.seesStatus("Reconnecting…");
  await bob.sees("Ann has lost the connection.");
  await bob.sees(/away \d+ s/);

  stage.relay.mend();
  await ann.nameToMove();
  await playCells(inOrder, "a1 b2");
  assert.equal(await bob.page.getByText("lost the connection").count(), 0);
});

scene("a link that dies in silence is noticed, and a move made on it counts", async (stage) => {
  const screen = await stage.hotseat("Ann", "Bob", relayed);
  stage.relay.fallSilent();
  await playCells([screen], "b2");
  assert.equal(await screen.cell(".., empty").count(), 8);
});

scene(
  "one screen starts again with the same names when the seats are gone",
  async (stage) => {
    const screen = await stage.hotseat();
    await playCells([screen], "b2");
    const cy = await stage.open("Cy");
    await cy.unfold("Rooms to join or watch");
    await cy.sees("Ann vs Bob");

    const address = screen.page.url();
    await screen.page.goto("about:blank");
    await cy.sees("Nobody is here yet.");
    await screen.page.goto(address);

    await screen.nameToMove();
    await screen.sees("the score starts again");
    assert.equal(await screen.field("Player 2 (X)").inputValue(), "Bob");
    assert.equal(await screen.cell(".., empty").count(), 9);
  },
  briefGrace,
);

scene("a copy of a tab takes the seat, and the original lets it", async (stage) => {
  const { ann, bob, inOrder } = await stage.match();
  const opened = stage.context.waitForEvent("page");
  await ann.page.evaluate("void open(location.href)"); // copies sessionStorage, as Duplicate does
  const copy = new Player(await opened, "Ann");

  await ann.seesStatus("This game has moved to another tab.");
  await ann.page.reload();
  await ann.seesStatus("Ready for a game?");
  await copy.nameToMove();
  await playCells(inOrder[0] === bob ? [bob, copy] : [copy, bob], "a1 b2");
});

scene("a server that stops says so, and then cannot be reached", async (stage) => {
  stage.expectFailedConnections();
  const ann = await stage.waiting("Ann");
  await stage.server.stop();
  await ann.seesStatus("The server has stopped.");
  await ann.press("Play!");
  await ann.seesStatus(/^The server cannot be reached/);
});

scene(
  "a server that vanishes is given up after the grace",
  async (stage) => {
    stage.expectFailedConnections();
    const screen = await stage.hotseat();
    await stage.server.stop("SIGKILL");
    await screen.seesStatus(/^The connection is lost/);
    assert.ok(await screen.button("Play!").isVisible());
  },
  briefGrace,
);
