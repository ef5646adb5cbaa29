// Friends find each other: by a link, and through the list of rooms.

import assert from "node:assert/strict";

import { playCells } from "../support/player.js";
import { scene } from "../support/scene.js";
import { watchSockets } from "../support/sockets.js";

const list = "Rooms to join or watch";

async function atTheList(stage, name, options) {
  const player = await stage.open(name, "/", options);
  await player.unfold(list);
  return player;
}

scene("a copied link keeps the seat for the friend, on its sender's terms", async (stage) => {
  const ann = await stage.waiting("Ann", "/?clock=90");
  assert.equal(await ann.page.evaluate("isSecureContext"), false);
  const link = await ann.invitation();
  assert.match(link, /^\/\?room=\w+&clock=90$/);
  await ann.press("Copy");
  await ann.button("Copied").waitFor();
  await ann.sees("The link leads to this room.");

  const stranger = await stage.bot("Cy", "PLAY clock=90");
  await stranger.until("WAITING");
  const bob = await stage.open("Bob", link);
  await bob.pressPlay();
  assert.equal(await bob.nameToMove(), await ann.nameToMove());
});

scene("a link that was read out still leads to a sender who has reloaded", async (stage) => {
  const ann = await stage.waiting("Ann");
  const link = await ann.invitation();
  await ann.page.reload();
  await ann.seesStatus(/^Waiting/);

  const bob = await stage.open("Bob", link);
  await bob.pressPlay();
  assert.equal(await bob.nameToMove(), await ann.nameToMove());
});

scene("through localhost, the link has an address for others, if there is one", async (stage) => {
  const ann = await stage.waiting("Ann", "/?room=den", { hostname: "127.0.0.1" });
  await ann.sees("No other device can reach this server");

  const body = "http://192.0.2.7:7134/\nhttp://192.0.2.8:7134/\n";
  await ann.page.route("**/addresses", (route) => route.fulfill({ body }));
  await ann.page.reload();
  const link = ann.field("Send a friend this link");
  assert.equal(await link.inputValue(), "http://192.0.2.7:7134/?room=den");
});

scene("whoever waits sees who else does and on what terms, and can join them", async (stage) => {
  const ann = await stage.waiting("Ann");
  const bob = await stage.bot("Bob", "PLAY clock=90");
  await ann.sees("Bob waits too (Classic, 90 s a move).");
  await ann.press(`Join room ${bob.room}`);
  await ann.nameToMove();
  await ann.page.getByRole("timer").waitFor();
});

scene("a player is told that the room's clock is not the one asked for", async (stage) => {
  await stage.bot("Bob", "PLAY room=den clock=90");
  const ann = await stage.open("Ann", "/?room=den&clock=30");
  await ann.pressPlay();
  await ann.sees("The clock gives 90 s a move.");
});

scene("the list shows the clock, and a row that has closed opens no room", async (stage) => {
  const bob = await stage.bot("Bob", "PLAY room=den clock=90");
  const ann = await stage.open("Ann");
  const sockets = await watchSockets(ann);
  await ann.unfold(list);
  await ann.sees("90 s a move");
  await ann.field("Your name").fill("Ann");
  await ann.setHidden(true); // so that the list is not refreshed
  await sockets.allClosed();
  await bob.quit();

  await ann.press("Join room den");
  await ann.seesStatus("That room has closed.");
  await ann.setHidden(false);
  await ann.sees("Nobody is here yet.");
});

scene("a third player finds the room full, and watches and chats", async (stage) => {
  const { ann, bob } = await stage.versusBot("/?room=den");
  const cy = await stage.open("Cy", "/?room=den");
  await cy.pressPlay();
  await cy.seesStatus(/Both seats/);
  await cy.press("Watch");

  await playCells([ann], "b2");
  await cy.seesMarkAt("b2");
  assert.equal(await cy.refusalAt("c1"), "You are watching this game.");
  await cy.say("Bold!");
  await ann.sees("Cy: Bold!");
  await bob.quit();
  await cy.sees("Bob left the room.");
});

scene("Watch, then a name, then Enter watches", async (stage) => {
  const { room } = await stage.bot("Bob", "HOTSEAT :Cy");
  const ann = await atTheList(stage, "Ann");
  await ann.press(`Watch room ${room}`);
  await ann.hasFocusOn(ann.field("Your name"));
  await ann.page.keyboard.type("Ann\n");
  await ann.sees(`Watching room ${room}.`);
});

scene("a game past the end of the list can be watched by its name", async (stage) => {
  for (let count = 0; count < 50; ++count) await stage.bot("Bob", "HOTSEAT :Cy");
  const { room } = await stage.bot("Di", "HOTSEAT :Ed");
  const ann = await atTheList(stage, "Ann");
  await ann.sees("The first 50 of 51 rooms.");
  await ann.field("Your name").fill("Ann");
  await ann.field("Another room's name").fill(` ${room.toUpperCase()}`);
  await ann.page.keyboard.press("Enter");
  assert.match(await ann.nameToMove(), /^(Di|Ed)$/);
});

scene("no clock starts while the opener is in another app", async (stage) => {
  const ann = await stage.waiting("Ann", "/?room=den&clock=90");
  const watcher = await stage.bot("Cy", "WATCH den");
  await ann.setHidden(true);
  await watcher.until("CLOSED");
  assert.match(await ann.page.title(), /^Paused/);

  const bob = await stage.bot("Bob", "PLAY room=den clock=90");
  await bob.until("WAITING");
  await ann.setHidden(false);
  await ann.nameToMove();
  assert.equal((await bob.until("STATE")).moves, "0");
});

for (const path of ["/?clock=90", "/?room=den"]) {
  scene(`two who met through the list meet again after a restart, at ${path}`, async (stage) => {
    const ann = await stage.waiting("Ann", path, { relayed: true });
    const bob = await atTheList(stage, "Bob", { relayed: true });
    await bob.field("Your name").fill("Bob");
    await bob.page.getByRole("button", { name: "Join room" }).click();
    await Promise.all([ann.nameToMove(), bob.nameToMove()]);

    await stage.stopServer();
    await ann.seesStatus("The server has stopped.");
    await stage.startServerAgain();
    for (const player of [bob, ann]) {
      await player.seesStatus(/^The server is back/);
      await player.press("Play!");
    }
    assert.equal(await bob.nameToMove(), await ann.nameToMove());
  });
}
