// The look-up session: past games, and the lists and tables that it follows. These need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";

import { FakeEnvironment } from "../support/fake-environment.js";
import { importFromPage } from "../support/page-modules.js";

const { Lookup } = await importFromPage("lookup/lookup.js");
const { positionAfter } = await importFromPage("protocol/game.js");
const { History, Replay, findRecord } = await importFromPage("lookup/past-games.js");
const { Review } = await importFromPage("lookup/review.js");
const { historyStatus, replayStatus } = await importFromPage("wording/past-games.js");

const hello = "HELLO protocol=1 release=3";
const anyGames = { name: "", tournament: "", against: "" };
const game = (id) => `GAME id=${id} at=0 board=classic moves=2 winner=O by=resign o=Ann x=Bob`;
const cup = (status) => `TOURNAMENT tournament=cup status=${status} games=2 entrants=1`;
const table = (status) => [cup(status), "STANDING rank=1 results=0/0 :Ann", "END entrants=1"];
const unavailable = (verb) => `ERROR code=unavailable verb=${verb} :It cannot be read.`;

/** `answer` gives the server's lines to the page, and returns what it has sent, pings aside. */
function start(followed = {}) {
  const environment = new FakeEnvironment();
  const lookup = new Lookup(environment, () => {});
  lookup.follow(followed);
  async function answer(...lines) {
    for (const line of lines) environment.receive(line);
    await settled();
    return environment.lines.splice(0).filter((line) => !line.startsWith("PING"));
  }
  return { environment, lookup, answer };
}

test("answers and refusals go to their questions, in order, around a table", async () => {
  const { environment, lookup, answer } = start({ table: "cup" });
  const answers = Promise.all([lookup.ask("REPLAY 9"), lookup.ask("HISTORY")]);
  assert.deepEqual(await answer(hello), ["FOLLOW table=cup", "REPLAY 9", "HISTORY"]);
  await answer("ERROR code=no-game verb=REPLAY :No.", ...table("open"), game(1), "END games=1");
  const [refused, answered] = await answers;
  assert.deepEqual(refused.failure, { cause: "no-game", text: "No." });
  assert.equal(answered.messages[0].keys.id, "1");
  assert.deepEqual([lookup.table.status, lookup.failure, environment.dials], ["open", null, 1]);
});

test("an older server is asked nothing, and is not dialled again", async () => {
  const { environment, lookup, answer } = start({ tournaments: true });
  assert.deepEqual(await answer("HELLO protocol=1 release=2"), []);
  environment.wait(60_000);
  assert.deepEqual([lookup.failure.cause, environment.dials], ["too-old", 1]);
});

test("more questions do not put off noticing a silent server", async () => {
  const { environment, lookup } = start();
  const first = lookup.ask("HISTORY");
  environment.wait(9000);
  lookup.ask("HISTORY");
  environment.wait(1000);
  assert.equal((await Promise.race([first, settled()]))?.failure.cause, "unanswered");
});

test("a full server is said to be full", async () => {
  const { lookup, answer } = start({ rooms: true });
  await answer(hello, "BYE reason=full");
  assert.equal(lookup.failure.cause, "full");
});

test("a history goes on before its oldest game, also after a failure", async () => {
  const { environment, lookup, answer } = start();
  const filter = { name: "Ann Lee", tournament: "cup", against: "3" };
  const history = new History(filter, lookup, () => {});
  const newest = Array.from({ length: 50 }, (_, index) => game(60 - index));
  assert.deepEqual(await answer(hello, ...newest, "END games=50"), [
    "HISTORY tournament=cup against=3 :Ann Lee",
  ]);

  history.loadMore();
  environment.cut();
  await settled();
  assert.deepEqual([history.failure.cause, history.hasMore], ["unanswered", true]);

  history.loadMore();
  const [line] = await answer(hello, game(10), "END games=1");
  assert.equal(line, "HISTORY before=11 tournament=cup against=3 :Ann Lee");
  assert.deepEqual([history.games.length, history.failure, history.hasMore], [51, null, false]);
});

test("what cannot be read is an error and not an empty list, and can be tried again", async () => {
  const { lookup, answer } = start({ tournaments: true });
  const history = new History(anyGames, lookup, () => {});
  const replay = new Replay("7", lookup, () => {});
  await answer(hello, ...["FOLLOW", "HISTORY", "REPLAY"].map(unavailable));
  assert.deepEqual([historyStatus(history), history.hasMore], ["It cannot be read.", true]);
  assert.equal(replayStatus(replay), "It cannot be read.");
  assert.deepEqual([lookup.tournaments, lookup.failure.cause], [null, "unavailable"]);
});

test("a link cannot smuggle a key or a command into a question", () => {
  const { environment, lookup } = start();
  for (const asker of [
    new Replay("1 moves=0", lookup, () => {}),
    new History({ ...anyGames, tournament: "cup before=2" }, lookup, () => {}),
    new History({ name: "Ann", tournament: "cup", against: "1 :Bob" }, lookup, () => {}),
    new History({ ...anyGames, name: "W".repeat(1024) }, lookup, () => {}),
  ]) {
    assert.equal(asker.failure.cause, "bad-argument");
  }
  assert.equal(environment.dials, 0);
});

test("a replay comes in one answer, from which each position follows", async () => {
  const { lookup, answer } = start();
  const replay = new Replay("7", lookup, () => {});
  const rows = ["...", "O..", "OX."];
  const positions = rows.map(
    (row, moves) => `POSITION moves=${moves} cells=${row}/.../... last=${["", "a1", "b1"][moves]}`,
  );
  const sent = await answer(hello, game(7), ...positions, "END positions=3");
  assert.deepEqual(sent, ["REPLAY 7 moves=all"]);
  assert.deepEqual(replay.game.names, { O: "Ann", X: "Bob" });
  const { positions: steps } = replay.game;
  assert.deepEqual(
    [0, 1, 2].map((moves) => positionAfter(steps[2], steps, moves).rows[0]),
    rows,
  );
});

test("verdicts come amid other answers, and a review goes on after a break", async () => {
  const { environment, lookup, answer } = start();
  const judged = (id, moves) => `JUDGED id=${id} moves=${moves} cell=a1 chance=50 best=a1`;
  const review = new Review("7", () => {});
  lookup.review(review);
  const history = lookup.ask("HISTORY");
  await answer(hello, game(7), judged(7, 2), judged(6, 3), "END games=1");
  assert.deepEqual([(await history).messages.length, [...review.judgements.keys()]], [2, [2]]);

  environment.cut();
  assert.equal(review.failure.cause, "unanswered");
  environment.wait(1000);
  assert.deepEqual(await answer(hello, judged(7, 1), "REVIEWED id=7 turning=1"), ["REVIEW 7"]);
  assert.deepEqual([review.judgements.size, review.turning, review.failure], [2, 1, null]);
  assert.throws(() => environment.cut(), /no connection/);
});

test("a table is asked for once, and the connection ends when it is not wanted", async () => {
  const { environment, lookup, answer } = start({ table: "cup" });
  assert.deepEqual(await answer(hello, ...table("open")), ["FOLLOW table=cup"]);
  environment.wait(5000);
  assert.deepEqual(await answer("PONG", ...table("running")), []);
  assert.equal(lookup.table.status, "running");
  lookup.follow({});
  assert.throws(() => environment.cut(), /no connection/);
});

test("a table that is missing or finished is followed again when a new one opens", async () => {
  const { lookup, answer } = start({ table: "cup" });
  const [followTable, followList] = [["FOLLOW table=cup"], ["FOLLOW tournaments=yes"]];
  assert.deepEqual(await answer(hello), followTable);
  assert.deepEqual(await answer("ERROR code=no-tournament verb=FOLLOW :No."), followList);
  assert.deepEqual(await answer("END tournaments=0"), []);
  assert.equal(lookup.failure.cause, "no-tournament");
  assert.deepEqual(await answer(cup("open"), "END tournaments=1"), followTable);
  assert.deepEqual(await answer(...table("finished")), followList);
  assert.deepEqual(await answer(cup("finished"), "END tournaments=1"), []);
  assert.deepEqual(await answer(cup("open"), "END tournaments=1"), followTable);
});

test("a table stays through a restart, and goes on after it", async () => {
  const { environment, lookup, answer } = start({ table: "cup" });
  await answer(hello, ...table("running"), "BYE reason=shutdown resume=60");
  environment.wait(1000);
  environment.cut();
  assert.deepEqual([lookup.failure.cause, lookup.table.status], ["restarting", "running"]);
  environment.wait(1000);
  assert.deepEqual(await answer(hello, ...table("running paused=yes")), ["FOLLOW table=cup"]);
  assert.deepEqual([lookup.failure, lookup.table.isPaused], [null, true]);
});

test("a game that ended unseen is not mistaken for an earlier or another one", async () => {
  const { lookup, answer } = start();
  const seats = { O: { name: "Ann" }, X: { name: "Computer" } };
  const room = { seats, board: "classic", lastId: 4, game: { moves: 2, seenAt: 500_000 } };
  const found = findRecord(room, lookup);
  const past = (id, keys) =>
    `GAME id=${id} at=500 board=classic moves=2 o=Ann x=Computer%20(easy) ${keys}`;
  const others = [
    past(8, "x=Computers"),
    past(7, "moves=1"),
    past(6, "board=gomoku"),
    past(5, "at=9"),
  ];
  await answer(hello, past(10, ""), past(9, ""), ...others, past(4, ""), "END games=7");
  assert.equal(await found, "9");
});
