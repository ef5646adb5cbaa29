// A page whose link is cut or falls silent, and a server that goes away.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";

import { playCells, watchSockets } from "../support/player.js";
import { pageTest } from "../support/fixture.js";

const relayed = { relayed: true };
const cutOff = /^(Reconnecting…|The server does not answer.)$/;

/** The page finds out that its link is silent only after `action`, however long that takes. */
async function inSilence(fixture, player, action) {
  const { clock } = player.page;
  const sockets = await watchSockets(player);
  const now = await player.stopDate();
  fixture.relay.fallSilent();
  await action();
  await clock.setSystemTime(now);
  // One long skip would also use up the time that the new connection is given.
  while ((await sockets.count()) === 0) await clock.runFor(500);
}

pageTest("both players are told of a cut, and the page tries past the grace", async (fixture) => {
  const { ann, bob } = await fixture.match("/", relayed);
  const sockets = await watchSockets(ann);
  fixture.relay.cut();
  await ann.seesStatus(cutOff);
  await bob.sees("Ann has lost the connection.");
  await bob.sees(/away\s\d+ s/);
  await bob.say("Still there?");
  await bob.sees("Your opponent was cut off, and may not have seen this.");

  await ann.page.clock.fastForward("05:00");
  for (let tries = 0; tries < 2; ++tries) {
    await ann.page.waitForEvent("requestfailed", (request) => request.resourceType() === "fetch");
  }
  assert.equal(await sockets.count(), 1, "Each one that fails makes Firefox hold the next back.");
  fixture.relay.mend();
  await ann.nameToMove();
  await bob.seesNo("lost the connection");
  await bob.press("Send again");
  await ann.sees("Bob: Still there?");
});

pageTest("a move on a silent link is shown as on its way, and counts", async (fixture) => {
  const { ann, bob } = await fixture.versusBot("/", relayed);
  await inSilence(fixture, ann, async () => {
    await ann.cell("b2").click();
    await ann.cell("b2, sending").waitFor();
  });
  await bob.until("STATE.* last=b2");
  await ann.seesMarkAt("b2");
});

pageTest("a hint and an undo on a silent link are shown as awaited, and come", async (fixture) => {
  const screen = await fixture.hotseat("Ann", "Bob", relayed);
  await playCells([screen], "b2");
  await inSilence(fixture, screen, async () => {
    await screen.press("Hint");
    await screen.sees("Looking for a hint…");
  });
  await screen.sees("Hint: try");
  await inSilence(fixture, screen, async () => {
    await screen.press("Undo");
    await screen.sees("Taking the move back…");
  });
  await screen.cell("b2, empty").waitFor();
});

pageTest("a resignation on a silent link is delivered", async (fixture) => {
  const { ann } = await fixture.versusBot("/", relayed);
  await inSilence(fixture, ann, async () => {
    await ann.giveUp("Resign");
    await ann.sees("Your resignation is on its way.");
  });
  await ann.seesStatus("Ann resigned. Bob wins!");
});

pageTest("leaving on a silent link is delivered", async (fixture) => {
  const { ann, bob } = await fixture.versusBot("/", relayed);
  await inSilence(fixture, ann, async () => {
    await ann.giveUp("Leave");
    await ann.sees("Telling the server that you have left…");
  });
  await bob.until("CLOSED reason=opponent-left");
  await ann.seesNo("Telling the server");
});

pageTest("a message that may be lost says so, and can be sent again", async (fixture) => {
  const { ann, bob } = await fixture.versusBot("/", relayed);
  await inSilence(fixture, ann, async () => {
    await ann.say("Hello");
    await ann.sees("Sending…");
  });
  await ann.sees("This may not have arrived.");
  await ann.nameToMove();

  await ann.press("Send again");
  await bob.until("CHAT from=O :Ann: Hello");
  await ann.seesNo("Sending…");
  assert.equal(await ann.page.getByText("Ann: Hello").count(), 1);
});

pageTest("a message to someone whose link is silent does not look delivered", async (fixture) => {
  const { ann, bob } = await fixture.versusBot();
  const line = (text) => ann.page.locator(".chat-line", { hasText: text });
  await ann.say("Ready?");
  await line("Ready?").getByText("Sent").waitFor();
  bob.send("SAY Yes");
  await ann.sees("Bob: Yes");
  await ann.say("Good luck");
  await line("Good luck").getByText("Sent").waitFor();

  await bob.drop(); // The server learns of a silent cut only later.
  await line("Good luck").getByText("may not have seen this").waitFor();
  assert.equal(await line("Ready?").innerText(), "Ann: Ready?");
  await ann.checkAccessibility();
});

pageTest(
  "a server that is down is said not to answer, and no clock rests at 0",
  async (fixture) => {
    const { ann } = await fixture.versusBot("/?clock=600", relayed);
    await fixture.stopServer("SIGKILL");
    await ann.seesStatus(cutOff);
    await ann.page.clock.fastForward("11:00");
    await ann.seesStatus("The server does not answer.");
    await ann.sees("It has stopped, or the network is down. This page keeps trying.");
    assert.equal(await ann.page.getByRole("timer").count(), 0);
  },
);

pageTest("a winner whose opponent left during a silence gets the result", async (fixture) => {
  const { ann, bob } = await fixture.versusBot("/", relayed);
  await inSilence(fixture, ann, () => bob.quit());
  await ann.seesStatus("Bob forfeited. Ann wins!");
});

pageTest("a hidden tab asks the server for more patience", async (fixture) => {
  const ann = await fixture.open("Ann");
  const frames = new EventEmitter();
  ann.page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => frames.emit(payload));
  });
  await ann.pressPlay();
  await ann.seesStatus(/^Waiting/);
  for (const [isHidden, line] of [
    [true, "PING within=300"],
    [false, "PING within=10"],
  ]) {
    const sent = once(frames, line);
    await ann.setHidden(isHidden);
    await sent;
  }
});

pageTest("a server that stops says so, and then cannot be reached", async (fixture) => {
  const ann = await fixture.waiting("Ann");
  await fixture.stopServer();
  await ann.seesStatus("The server has stopped.");
  await ann.sees("This page will say when it is back.");
  await ann.press(/^Play a friend/);
  await ann.seesStatus(/^The server cannot be reached/);
});

pageTest("a server that has forgotten the game is believed", async (fixture) => {
  const { ann } = await fixture.versusBot("/", relayed);
  await fixture.stopServer("SIGKILL");
  await ann.seesStatus(cutOff);
  await fixture.startServerAgain();
  await ann.seesStatus(/^Your seat was no longer held/);
  await ann.press("New game");
  await ann.seesStatus(/^Waiting/);
});
