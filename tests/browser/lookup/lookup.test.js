// Questions that need no name: lists, replays and a live table. These need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";

import { FakeWorld } from "../support/fake-world.js";
import { importFromPage } from "../support/page-modules.js";

const { History } = await importFromPage("lookup/history.js");
const { LiveTable } = await importFromPage("lookup/live-table.js");
const { Lookup } = await importFromPage("lookup/lookup.js");
const { Replay } = await importFromPage("lookup/replay.js");
const { parseMessage } = await importFromPage("protocol/messages.js");

const hello = "HELLO protocol=1 release=2";
const anyGames = { name: "", tournament: "", against: "" };
const game = (id) => `GAME id=${id} at=0 board=classic moves=2 winner=O by=resign :Ann vs Bob`;
const cup = (status) => `TOURNAMENT tournament=cup status=${status} games=2 entrants=1`;
const standing = "STANDING rank=1 points=0 won=0 drawn=0 lost=0";
const crossTable = (status) => [cup(status), `${standing} results=0/0 :Ann`, "END entrants=1"];

/** Gives what the page has sent since the last call. */
async function answer(world, ...lines) {
  for (const line of lines) world.receive(line);
  await settled();
  return world.lines.splice(0);
}

function watchCup() {
  const world = new FakeWorld();
  const live = new LiveTable("cup", world, () => {});
  live.setWanted(true);
  return { world, live };
}

test("answers and refusals go to their questions, in order", async () => {
  const world = new FakeWorld();
  const lookup = new Lookup(world);
  const answers = Promise.all([lookup.ask("REPLAY 9"), lookup.ask("HISTORY")]);
  assert.deepEqual(await answer(world, hello), ["REPLAY 9", "HISTORY"]);
  await answer(world, "ERROR code=no-game :No.", game(1), "END games=1");
  const [refused, answered] = await answers;
  assert.deepEqual(refused.failure, { cause: "no-game", text: "No." });
  assert.equal(answered.messages[0].keys.id, "1");
  assert.equal(world.dials, 1);
});

test("an older server is asked nothing", async () => {
  const world = new FakeWorld();
  const asked = new Lookup(world).askOnce("TOURNAMENTS");
  assert.deepEqual(await answer(world, "HELLO protocol=1"), []);
  assert.equal((await asked).failure.cause, "too-old");
});

test("more questions do not put off noticing a silent server", async () => {
  const world = new FakeWorld();
  const lookup = new Lookup(world);
  const first = lookup.ask("LIST");
  world.wait(9000);
  lookup.ask("LIST");
  world.wait(1000);
  assert.equal((await Promise.race([first, settled()]))?.failure.cause, "unanswered");
});

test("a question outlasts the server's limit on unnamed connections", async () => {
  const world = new FakeWorld();
  new Lookup(world).ask("LIST");
  assert.deepEqual(await answer(world, hello, "BYE reason=no-name", hello), ["LIST", "LIST"]);
});

test("a history goes on before its oldest game, also after a failure", async () => {
  const world = new FakeWorld();
  const filter = { name: "Ann Lee", tournament: "cup", against: "3" };
  const history = new History(filter, new Lookup(world), () => {});
  const newest = Array.from({ length: 50 }, (_, index) => game(60 - index));
  assert.deepEqual(await answer(world, hello, ...newest, "END games=50"), [
    "HISTORY tournament=cup against=3 :Ann Lee",
    "QUIT",
  ]);

  history.loadMore();
  world.cut();
  await settled();
  assert.deepEqual([history.failure.cause, history.hasMore], ["unanswered", true]);

  history.loadMore();
  const [line] = await answer(world, hello, game(10), "END games=1");
  assert.equal(line, "HISTORY before=11 tournament=cup against=3 :Ann Lee");
  assert.deepEqual([history.games.length, history.failure, history.hasMore], [51, null, false]);
});

test("a link cannot smuggle a key or a command into a question", () => {
  const world = new FakeWorld();
  const lookup = new Lookup(world);
  const live = new LiveTable("cup x", world, () => {});
  live.setWanted(true);
  for (const asker of [
    live,
    new Replay("1 moves=0", lookup, () => {}),
    new History({ ...anyGames, tournament: "cup before=2" }, lookup, () => {}),
    new History({ name: "Ann", tournament: "cup", against: "1 :Bob" }, lookup, () => {}),
    new History({ ...anyGames, name: "W".repeat(1024) }, lookup, () => {}),
  ]) {
    assert.equal(asker.failure.cause, "bad-argument");
  }
  assert.equal(world.dials, 0);
});

test("a replay has every position from the server, and stops at both ends", async () => {
  const world = new FakeWorld();
  const replay = new Replay("7", new Lookup(world), () => {});
  const after = (moves, cells) => [
    game(7),
    "PLAYER mark=O :Ann",
    "PLAYER mark=X :Bob",
    `POSITION moves=${moves} cells=${cells}/.../...`,
  ];
  assert.deepEqual(await answer(world, hello, ...after(2, "OX.")), [
    "REPLAY 7",
    "REPLAY 7 moves=0",
    "REPLAY 7 moves=1",
  ]);
  await answer(world, ...after(0, "..."), ...after(1, "O.."));
  assert.deepEqual(replay.game.names, { O: "Ann", X: "Bob" });
  assert.equal(replay.position.rows[0], "OX.");
  const firstRows = [-1, 1, Infinity].map((step) => (replay.goTo(step), replay.position.rows[0]));
  assert.deepEqual(firstRows, ["...", "O..", "OX."]);
});

test("a table is asked for each second, and only while it is wanted", async () => {
  const { world, live } = watchCup();
  assert.deepEqual(await answer(world, hello, ...crossTable("open")), ["CROSSTABLE cup"]);
  world.wait(1000);
  assert.deepEqual(await answer(world, ...crossTable("running")), ["CROSSTABLE cup"]);
  assert.equal(live.table.status, "running");
  live.setWanted(false);
  world.wait(5000);
  assert.deepEqual(world.lines, ["QUIT"]);
});

test("a table stays through a restart, and goes on after it", async () => {
  const { world, live } = watchCup();
  await answer(world, hello, ...crossTable("running"));
  await answer(world, "BYE reason=shutdown resume=60");
  world.wait(1000);
  world.cut();
  await settled();
  assert.deepEqual([live.failure.cause, live.table.status], ["restarting", "running"]);
  world.wait(1000);
  await answer(world, hello, ...crossTable("finished"));
  assert.deepEqual([live.failure, live.table.status], [null, "finished"]);
});

test("an entrant has the final table although the server stopped with the last game", async () => {
  const { world, live } = watchCup();
  await answer(world, hello, ...crossTable("running"));
  const last = [cup("finished"), "STANDING rank=1 points=2 :Ann", "END", "FINISHED tournament=cup"];
  for (const line of last) live.hear(parseMessage(line));
  world.wait(1000);
  await answer(world, "BYE reason=shutdown");
  assert.deepEqual([live.table.status, live.table.standings[0].points], ["finished", 2]);
});
