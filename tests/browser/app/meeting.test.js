// Friends find each other: by a link, and through the list of rooms.

import assert from "node:assert/strict";

import { playCells, watchSockets } from "../support/player.js";
import { pageTest } from "../support/fixture.js";

function roomIn(link) {
  return new URLSearchParams(link.slice(1)).get("room");
}

/** Returns once the server has reserved the room: it reads a player's lines in order. */
async function copyInvitation(player, watcher) {
  await player.press("Copy");
  watcher.send("SAY Hello");
  await player.say("Wait");
  assert.equal((await watcher.until("(CHAT from=O|CLOSED)")).from, "O");
}

pageTest("a copied link keeps the seat for the friend, on its sender's terms", async (fixture) => {
  const ann = await fixture.waiting("Ann", "/?clock=90");
  assert.equal(await ann.page.evaluate("isSecureContext"), false);
  const link = await ann.invitation();
  assert.match(link, /^\/\?room=\w+&clock=90$/);
  const room = roomIn(link);
  await ann.sees(`tictactoe tictactoe.test:${fixture.server.port} --room ${room} --clock 90`);
  const visitor = await fixture.waiting("Ed");
  await visitor.sees("Ann waits too");

  await ann.press("Copy");
  await ann.button("Copied").waitFor();
  await ann.sees("The seat is kept for whoever has the link.");
  await visitor.sees("waits for a friend");
  await visitor.seesNo("Ann waits too");
  assert.equal(await visitor.button("Join Ann").count(), 0);
  await ann.press("Copied");
  assert.equal(await ann.invitation(), link);

  const bob = await fixture.open("Bob", link);
  await bob.seesStatus("Ann is waiting for you.");
  await bob.pressPlay();
  assert.equal(await bob.nameToMove(), await ann.nameToMove());
});

pageTest(
  "a watcher stays through Copy, and the friend is seated, not a stranger",
  async (fixture) => {
    const ann = await fixture.waiting("Ann");
    const link = await ann.invitation();
    const watcher = await fixture.bot("Di", `WATCH ${roomIn(link)}`);
    await copyInvitation(ann, watcher);

    const stranger = await fixture.bot("Cy");
    assert.notEqual(stranger.room, watcher.room);
    const bob = await fixture.open("Bob", link);
    await bob.pressPlay();
    assert.match(await ann.nameToMove(), /^(Ann|Bob)$/);
    assert.equal((await watcher.until("(SEAT mark=X.* :Bob|CLOSED)")).mark, "X");
  },
);

pageTest("a copied link still works after a break, a reload and a pause", async (fixture) => {
  const ann = await fixture.waiting("Ann", "/?board=gomoku&clock=90", { relayed: true });
  const link = await ann.invitation();
  const watch = () => fixture.bot("Di", `WATCH ${roomIn(link)} board=gomoku`);
  await copyInvitation(ann, await watch());

  const watcher = await watch();
  fixture.relay.cut();
  await Promise.all([watcher.until("CLOSED"), ann.seesNo("Waiting for an opponent…")]);
  fixture.relay.mend();
  await ann.seesStatus(/^Waiting/);
  assert.equal(await ann.invitation(), link);

  await ann.page.reload();
  await ann.seesStatus(/^Waiting/);
  await ann.setHidden(true);
  await ann.seesStatus("Paused");
  await ann.setHidden(false);
  await ann.seesStatus(/^Waiting/);
  const stranger = await fixture.bot("Cy", "PLAY board=gomoku clock=90");
  assert.notEqual(stranger.room, roomIn(link));
  await fixture.bot("Bob", `PLAY room=${roomIn(link)} board=gomoku`);
  assert.match(await ann.nameToMove(), /^(Ann|Bob)$/);
});

pageTest("a link that was read out, and not copied, leads to its sender", async (fixture) => {
  const ann = await fixture.waiting("Ann");
  const bob = await fixture.open("Bob", await ann.invitation());
  await bob.pressPlay();
  assert.equal(await bob.nameToMove(), await ann.nameToMove());
});

pageTest("such a link still leads to its sender after a reload", async (fixture) => {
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
    await fixture.bot("Bob", "PLAY clock=90");
    await ann.sees("Bob waits too, for Classic · 90 s a move.");
    await ann.press("Join Bob");
    await ann.nameToMove();
    await ann.page.getByRole("timer").waitFor();
  },
);

pageTest("a player is told that the room's clock is not the one asked for", async (fixture) => {
  await fixture.bot("Bob", "PLAY room=den clock=90");
  const ann = await fixture.open("Ann", "/?room=den&clock=30");
  await ann.pressPlay();
  await ann.sees("Your opponent opened this game with 90 s a move, in place of your 30 s.");
});

pageTest(
  "a clock that was lost while the page had stepped out is not dropped in silence",
  async (fixture) => {
    const ann = await fixture.waiting("Ann", "/?room=den&clock=90");
    const watcher = await fixture.bot("Cy", "WATCH den");
    await ann.setHidden(true);
    await watcher.until("CLOSED");
    await fixture.bot("Bob", "PLAY room=den");
    await ann.setHidden(false);
    await ann.sees("Your opponent opened this game with no clock, in place of your 90 s.");
  },
);

pageTest("whoever waits can watch a game, and keeps the seat", async (fixture) => {
  const others = await fixture.bot("Cy", "HOTSEAT board=gomoku :Di");
  const ann = await fixture.waiting("Ann");
  for (const goesBack of [true, false]) {
    await ann.press("Watch Cy vs Di");
    await ann.sees("You still wait.");
    if (goesBack) await ann.press("Leave");
  }
  others.send("MOVE o15");
  await ann.seesMarkAt("o15");

  await fixture.bot("Bob");
  await ann.seesStatus(/^(Ann|Bob)'s turn/);
  assert.equal(await ann.cell("\\w+, empty").count(), 9);
});

pageTest(
  "there is no chat, and no word of an opponent, before someone is there",
  async (fixture) => {
    const ann = await fixture.waiting("Ann", "/?room=den");
    assert.equal(await ann.field("Message").count(), 0);
    const watcher = await fixture.bot("Cy", "WATCH den");
    watcher.send("SAY Anyone?");
    await ann.say("Not yet");
    await watcher.until("CHAT from=O");
    await ann.seesNo("Sending…");
    assert.equal(await ann.page.locator(".chat-line.own").innerText(), "Ann: Not yet");
  },
);

pageTest("the list shows the clock, and a row that has closed opens no room", async (fixture) => {
  const bob = await fixture.bot("Bob", "PLAY clock=90");
  const ann = await fixture.open("Ann");
  await ann.setHidden(true);
  const sockets = await watchSockets(ann);
  await ann.setHidden(false);
  await ann.sees("90 s a move");
  await ann.field("Your name").fill("Ann");
  await ann.setHidden(true); // A hidden tab does not follow the list.
  await sockets.allClosed();
  await bob.quit();

  await ann.press("Join Bob");
  await ann.seesStatus("That game is no longer there.");
  await ann.setHidden(false);
  await ann.sees("Nobody else is here yet.");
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
  await cy.seesStatus("Bob forfeited. Ann wins!");
});

pageTest("a game past the end of the list can be watched by its name", async (fixture) => {
  for (let count = 0; count < 50; ++count) await fixture.bot("Bob", "HOTSEAT :Cy");
  const { room } = await fixture.bot("Di", "HOTSEAT :Ed");
  const ann = await fixture.open("Ann");
  await ann.sees("These are 50 of 51.");
  await ann.field("Your name").fill("Ann");
  await ann.field("Room").fill(` ${room.toUpperCase()}`);
  await ann.page.keyboard.press("Enter");
  await ann.press("Watch");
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

pageTest("two who met through the list meet again after a restart", async (fixture) => {
  const ann = await fixture.waiting("Ann", "/?clock=90", { relayed: true });
  const bob = await fixture.open("Bob", "/", { relayed: true });
  await bob.field("Your name").fill("Bob");
  await bob.press("Join Ann");
  await Promise.all([ann.nameToMove(), bob.nameToMove()]);

  await fixture.stopServer();
  await ann.seesStatus("The server has stopped.");
  await fixture.startServerAgain();
  for (const player of [bob, ann]) {
    await player.seesStatus(/^The server is back/);
    await player.press("New game");
  }
  assert.equal(await bob.nameToMove(), await ann.nameToMove());
});
