// A page whose link is cut or falls silent, and a server that goes away.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";

import { playCells } from "../support/player.js";
import { scene } from "../support/scene.js";
import { watchSockets } from "../support/sockets.js";

const relayed = { relayed: true };

/** The page finds out that its link is silent only after `action`, however long that takes. */
async function inSilence(stage, player, action) {
  const { clock } = player.page;
  const sockets = await watchSockets(player);
  const now = await player.stopDate();
  stage.relay.fallSilent();
  await action();
  await clock.setSystemTime(now);
  // One long skip would also use up the time that the new connection is given.
  while ((await sockets.count()) === 0) await clock.runFor(500);
}

scene("both players are told of a cut, and the page tries past the grace", async (stage) => {
  const { ann, bob } = await stage.match("/", relayed);
  const sockets = await watchSockets(ann);
  stage.relay.cut();
  await ann.seesStatus("Reconnecting…");
  await bob.sees("Ann has lost the connection.");
  await bob.sees(/away\s\d+ s/);
  await bob.say("Still there?");
  await bob.sees("Your opponent was away, and has not seen this.");

  await ann.page.clock.fastForward("05:00");
  for (let tries = 0; tries < 2; ++tries) {
    await ann.page.waitForEvent("requestfailed", (request) => request.resourceType() === "fetch");
  }
  assert.equal(await sockets.count(), 1, "Each one that fails makes Firefox hold the next back.");
  stage.relay.mend();
  await ann.nameToMove();
  await bob.seesNo("lost the connection");
  await bob.press("Send again");
  await ann.sees("Bob: Still there?");
});

scene("a move on a silent link is shown as on its way, and counts", async (stage) => {
  const { ann, bob } = await stage.versusBot("/", relayed);
  await inSilence(stage, ann, async () => {
    await ann.cell("b2").click();
    await ann.cell("b2, sending").waitFor();
  });
  await bob.until("STATE.* last=b2");
  await ann.seesMarkAt("b2");
});

scene("a hint and an undo on a silent link are shown as awaited, and come", async (stage) => {
  const screen = await stage.hotseat("Ann", "Bob", relayed);
  await playCells([screen], "b2");
  await inSilence(stage, screen, async () => {
    await screen.press("Hint");
    await screen.sees("Looking for a hint…");
  });
  await screen.sees("Hint: try");
  await inSilence(stage, screen, async () => {
    await screen.press("Undo");
    await screen.sees("Taking the move back…");
  });
  await screen.cell("b2, empty").waitFor();
});

scene("a resignation on a silent link is delivered", async (stage) => {
  const { ann } = await stage.versusBot("/", relayed);
  await inSilence(stage, ann, async () => {
    await ann.giveUp("Resign");
    await ann.sees("Your resignation is on its way.");
  });
  await ann.seesStatus("Ann resigned. Bob wins!");
});

scene("leaving on a silent link is delivered", async (stage) => {
  const { ann, bob } = await stage.versusBot("/", relayed);
  await inSilence(stage, ann, async () => {
    await ann.giveUp("Leave");
    await ann.sees("Telling the server that you have left…");
  });
  await bob.until("CLOSED reason=opponent-left");
  await ann.seesNo("Telling the server");
});

scene("a message that may be lost says so, and can be sent again", async (stage) => {
  const { ann, bob } = await stage.versusBot("/", relayed);
  await inSilence(stage, ann, async () => {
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

scene("a winner whose opponent left during a silence gets the result", async (stage) => {
  const { ann, bob } = await stage.versusBot("/", relayed);
  await inSilence(stage, ann, () => bob.quit());
  await ann.seesStatus(/Ann wins!$/);
  await ann.sees("Bob left the room.");
});

scene("a hidden tab asks the server for more patience", async (stage) => {
  const ann = await stage.open("Ann");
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

scene("a server that stops says so, and then cannot be reached", async (stage) => {
  const ann = await stage.waiting("Ann");
  await stage.stopServer();
  await ann.seesStatus("The server has stopped.");
  await ann.press("Play!");
  await ann.seesStatus(/^The server cannot be reached/);
});

scene("a server that has forgotten the game is believed", async (stage) => {
  const { ann } = await stage.versusBot("/", relayed);
  await stage.stopServer("SIGKILL");
  await ann.seesStatus("Reconnecting…");
  await stage.startServerAgain();
  await ann.seesStatus(/^Your seat was no longer held/);
  await ann.press("Play!");
  await ann.seesStatus(/^Waiting/);
});
