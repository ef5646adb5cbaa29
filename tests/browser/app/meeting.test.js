// Friends find each other: by a link, and through the list of rooms.

import assert from "node:assert/strict";

import { playCells, watchSockets } from "../support/player.js";
import { pageTest } from "../support/fixture.js";

const list = "Rooms to join or watch";

async function atTheList(fixture, name, options) {
  const player = await fixture.open(name, "/", options);
  await player.unfold(list);
  return player;
}

pageTest("a copied link keeps the seat for the friend, on its sender's terms", async (fixture) => {
  const ann = await fixture.waiting("Ann", "/?clock=90");
  assert.equal(await ann.page.evaluate("isSecureContext"), false);
  const link = await ann.invitation();
  assert.match(link, /^\/\?room=\w+&clock=90$/);
  await ann.press("Copy");
  await ann.button("Copied").waitFor();
  await ann.sees("The link leads to this room.");

  const stranger = await fixture.bot("Cy", "PLAY clock=90");
  await stranger.until("WAITING");
  const bob = await fixture.open("Bob", link);
  await bob.pressPlay();
  assert.equal(await bob.nameToMove(), await ann.nameToMove());
});

pageTest("a link that was read out still leads to a sender who has reloaded", async (fixture) => {
  const ann = await fixture.waiting("Ann");
  const link = await ann.invitation();
  await ann.page.reload();
  await ann.seesStatus(/^Waiting/);

  const bob = await fixture.open("Bob", link);
  await bob.pressPlay();
  assert.equal(await bob.nameToMove(), await ann.nameToMove());
});

pageTest(
  "through localhost, the link has an address for others, if there is one",
  async (fixture) => {
    const ann = await fixture.waiting("Ann", "/?room=den", { hostname: "127.0.0.1" });
    await ann.sees("No other device can reach this server");

    const body = "http://192.0.2.7:7134/\nhttp://192.0.2.8:7134/\n";
    await ann.page.route("**/addresses", (route) => route.fulfill({ body }));
    await ann.page.reload();
    const link = ann.field("Send a friend this link");
    assert.equal(await link.inputValue(), "http://192.0.2.7:7134/?room=den");
  },
);

pageTest(
  "whoever waits sees who else does and on what terms, and can join them",
  async (fixture) => {
    const ann = await fixture.waiting("Ann");
    const bob = await fixture.bot("Bob", "PLAY clock=90");
    await ann.sees("Bob waits too (Classic, 90 s a move).");
    await ann.press(`Join room ${bob.room}`);
    await ann.nameToMove();
    await ann.page.getByRole("timer").waitFor();
  },
);

pageTest("a player is told that the room's clock is not the one asked for", async (fixture) => {
  await fixture.bot("Bob", "PLAY room=den clock=90");
  const ann = await fixture.open("Ann", "/?room=den&clock=30");
  await ann.pressPlay();
  await ann.sees("The clock gives 90 s a move.");
});

pageTest("the list shows the clock, and a row that has closed opens no room", async (fixture) => {
  const bob = await fixture.bot("Bob", "PLAY room=den clock=90");
  const ann = await fixture.open("Ann");
  const sockets = await watchSockets(ann);
  await ann.unfold(list);
  await ann.sees("90 s a move");
  await ann.field("Your name").fill("Ann");
  await ann.setHidden(true); // A hidden tab does not follow the list.
  await sockets.allClosed();
  await bob.quit();

  await ann.press("Join room den");
  await ann.seesStatus("That room has closed.");
  await ann.setHidden(false);
  await ann.sees("Nobody is here yet.");
});

pageTest("a third player finds the room full, and watches and chats", async (fixture) => {
  const { ann, bob } = await fixture.versusBot("/?room=den");
  const cy = await fixture.open("Cy", "/?room=den");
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

pageTest("Watch, then a name, then Enter watches", async (fixture) => {
  const { room } = await fixture.bot("Bob", "HOTSEAT :Cy");
  const ann = await atTheList(fixture, "Ann");
  await ann.press(`Watch room ${room}`);
  await ann.hasFocusOn(ann.field("Your name"));
  await ann.page.keyboard.type("Ann\n");
  await ann.sees(`Watching room ${room}.`);
});

pageTest("a game past the end of the list can be watched by its name", async (fixture) => {
  for (let count = 0; count < 50; ++count) await fixture.bot("Bob", "HOTSEAT :Cy");
  const { room } = await fixture.bot("Di", "HOTSEAT :Ed");
  const ann = await atTheList(fixture, "Ann");
  await ann.sees("The first 50 of 51 rooms.");
  await ann.field("Your name").fill("Ann");
  await ann.field("Another room's name").fill(` ${room.toUpperCase()}`);
  await ann.page.keyboard.press("Enter");
  assert.match(await ann.nameToMove(), /^(Di|Ed)$/);
});

pageTest("no clock starts while the opener is in another app", async (fixture) => {
  const ann = await fixture.waiting("Ann", "/?room=den&clock=90");
  const watcher = await fixture.bot("Cy", "WATCH den");
  await ann.setHidden(true);
  await watcher.until("CLOSED");
  assert.match(await ann.page.title(), /^Paused/);

  const bob = await fixture.bot("Bob", "PLAY room=den clock=90");
  await bob.until("WAITING");
  await ann.setHidden(false);
  await ann.nameToMove();
  assert.equal((await bob.until("STATE")).moves, "0");
});

for (const path of ["/?clock=90", "/?room=den"]) {
  pageTest(
    `two who met through the list meet again after a restart, at ${path}`,
    async (fixture) => {
      const ann = await fixture.waiting("Ann", path, { relayed: true });
      const bob = await atTheList(fixture, "Bob", { relayed: true });
      await bob.field("Your name").fill("Bob");
      await bob.page.getByRole("button", { name: "Join room" }).click();
      await Promise.all([ann.nameToMove(), bob.nameToMove()]);

      await fixture.stopServer();
      await ann.seesStatus("The server has stopped.");
      await fixture.startServerAgain();
      for (const player of [bob, ann]) {
        await player.seesStatus(/^The server is back/);
        await player.press("Play!");
      }
      assert.equal(await bob.nameToMove(), await ann.nameToMove());
    },
  );
}
