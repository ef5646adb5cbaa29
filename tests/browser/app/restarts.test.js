// The whole app around a restart: stored seats, and a tournament that is paused. These need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { FakeEnvironment } from "../support/fake-environment.js";
import { importFromPage } from "../support/page-modules.js";

const { App } = await importFromPage("app/app.js");
const { entryText } = await importFromPage("wording/tournaments.js");
const { noteText, statusText } = await importFromPage("wording/status.js");

const day = 24 * 60 * 60 * 1000;
const hello = "HELLO protocol=1 release=3";
const welcome = "WELCOME token=abc grace=60 :Ann";
const game = [
  "SEAT mark=O status=here :Ann",
  "SEAT mark=X status=away grace=60 :Bob",
  "STATE game=1 moves=0 cells=.../.../... turn=O score=0-0-0 :Ann's turn now!",
];
const cup = (keys) => [`TOURNAMENT tournament=cup ${keys}`, "STANDING :Ann", "END entrants=1"];

/** This is what release 2 stored for a tab that was closed in a game, at the time 0. */
const storedSeat = () => ({
  plan: { kind: "person", name: "Ann", room: "den", board: "classic", clock: "" },
  kept: {
    token: "abc",
    graceSeconds: 60,
    tournament: "",
    unanswered: {},
    room: { name: "den", you: "O", board: "classic", seats: {}, chat: [], game: { turn: "O" } },
  },
  query: "?room=den",
  isTabClosed: true,
  until: 60_000,
});

function storeOf(values) {
  return {
    read: () => JSON.parse(JSON.stringify(values)),
    write: (key, value) => (values[key] = value),
  };
}

/** Opens a new tab at that time. `connections` has one for each that the app has dialled. */
function openTab(query, seats, time) {
  const environment = new FakeEnvironment();
  environment.wait(time);
  const connections = [];
  function dial({ received, broke }) {
    const sent = [];
    connections.push({
      sent,
      broke,
      receive: (...lines) => lines.forEach((line) => received(line)),
    });
    return { send: (line) => sent.push(line), close() {} };
  }
  const stores = { tab: storeOf({}), browser: storeOf(seats), player: storeOf({}) };
  const app = new App({
    ...environment,
    dial,
    origin: "http://host",
    query,
    stores,
    random: () => 0,
  });
  app.setHidden(false);
  return { app, environment, connections };
}

test("a closed tab's seat is taken back for seven days, and then forgotten", () => {
  const { app, connections } = openTab("?room=den", { abc: storedSeat() }, 7 * day);
  connections[0].receive(hello, welcome, "ROOM room=den you=O", ...game);
  assert.equal(connections[0].sent[0], "RESUME abc");
  assert.equal(statusText(app), "Ann's turn now!");

  const seats = { abc: storedSeat() };
  assert.equal(openTab("?room=den", seats, 8 * day).app.session, null);
  assert.equal(seats.abc, undefined);
});

test("a seat is left to a tab that lives, and is taken from one that was killed", () => {
  const seats = { abc: { ...storedSeat(), isTabClosed: false } };
  assert.equal(openTab("?room=den", seats, 1000).app.session, null);
  const { app, connections, environment } = openTab("?room=den", seats, day);
  assert.equal(app.session.token, "abc");

  environment.oversleep(day);
  connections.at(-1).broke();
  assert.equal(openTab("?room=den", seats, 2 * day + 1000).app.session, null);
});

test("an old seat with no game at stake leads to the first screen, without a word", () => {
  const seats = { abc: storedSeat() };
  seats.abc.kept.room.game.turn = null;
  const { app, connections } = openTab("?room=den&clock=30", seats, day);
  connections[0].receive(hello, "ERROR code=bad-token verb=RESUME :No.");
  assert.equal(statusText(app), "Ready for a game?");
  assert.deepEqual([app.form.fields.clock, seats.abc], ["30", undefined]);
});

function enterCup() {
  const tab = openTab("?tournament=cup", {}, 0);
  tab.connections[0].receive(hello, ...cup("status=open board=classic clock=10"));
  tab.app.form.type("entrant", "Ann");
  tab.app.act(() => tab.app.tournament.enter());
  tab.connections[1].receive(hello, welcome, "ENTERED tournament=cup");
  return tab;
}

test("a game in a paused tournament says so, until the tournament goes on", () => {
  const { app, environment, connections } = enterCup();
  const room = ["ROOM room=den you=O clock=10 tournament=cup", ...game];
  connections[0].receive(...cup("status=running"));
  connections[1].receive(...room, "BYE reason=shutdown resume=60");
  environment.wait(500);
  const [lookup, session] = connections.slice(2);
  session.receive(hello, welcome, ...room);
  lookup.receive(hello, ...cup("status=running paused=yes"));
  assert.equal(statusText(app), "Paused after a restart");
  assert.match(noteText(app), /over half of the entrants/);

  lookup.receive(...cup("status=running"));
  assert.equal(statusText(app), "Ann's turn now!");
  assert.equal(app.tournament.needsTable, false);
});

for (const [minutes, seat, ending, words] of [
  [30, "here", "moves=0 by=forfeit", /^Bob forfeited, so .* not played. Nobody gets a point/],
  [30, "away", "moves=0 by=timeout", /^Bob was away, so .* not played. Nobody gets a point/],
  [0, "here", "moves=0 by=forfeit", /^Bob forfeited, so .* not played. You are/],
  [30, "here", "moves=0 by=timeout", /^Ann wins! You are/],
  [30, "away", "moves=1 by=forfeit", /^Ann wins! You are/],
]) {
  test(`with minutes=${minutes} and Bob ${seat}, ${ending} is told as ${words}`, () => {
    const { app, connections } = enterCup();
    connections[0].receive(...cup(`status=running minutes=${minutes}`));
    connections[1].receive(
      "ROOM room=den you=O clock=10 tournament=cup",
      ...game,
      `SEAT mark=X status=${seat} grace=60 :Bob`,
      `STATE game=1 cells=.../.../... winner=O ${ending} score=1-0-0 :Ann wins!`,
    );
    assert.match(`${statusText(app)} ${noteText(app)}`, words);
  });
}

test("an entrant has the final table although the server stopped with the last game", () => {
  const { app, connections } = enterCup();
  connections[1].receive(...cup("status=finished"), "FINISHED tournament=cup");
  connections[0].receive("BYE reason=shutdown");
  assert.equal(app.tournament.table.status, "finished");
});

test("an entrant whose token has lapsed is told how to come back", () => {
  const { app, environment, connections } = enterCup();
  connections[0].receive(...cup("status=running"));
  connections[1].broke();
  environment.wait(500);
  connections[2].receive(hello, "ERROR code=bad-token verb=RESUME :No.");
  assert.match(entryText(app, app.tournament), /Enter under the same name/);
});

test("the time that is left counts down, except in a pause", () => {
  const { app, environment, connections } = openTab("?tournament=cup", {}, 0);
  for (const [keys, left] of [
    ["", 88],
    [" paused=yes", 90],
  ]) {
    connections[0].receive(hello, ...cup(`status=running minutes=2 left=90${keys}`));
    environment.wait(2000);
    assert.equal(app.tournament.secondsLeft, left);
  }
});

test("a link cannot smuggle a key into what is followed", () => {
  const { app, connections } = openTab("?tournament=cup+rooms%3Dyes", {}, 0);
  assert.deepEqual([app.tournament.failure.cause, connections], ["bad-argument", []]);
});

test("a Copy that a break has swallowed is sent again, and once only", () => {
  const { app, environment, connections } = openTab("", {}, 0);
  const waiting = [hello, welcome, "ROOM room=bcdf you=O", "WAITING :Waiting."];
  app.act(() => app.lobby.play("person"));
  const first = connections.at(-1);
  first.receive(...waiting);
  app.act(() => app.player.reserve());
  first.broke();
  environment.wait(500);

  const second = connections.at(-1);
  second.receive(...waiting, "WAITING :Waiting.");
  const sent = second.sent.filter((line) => !/^(FOLLOW|PING)/.test(line));
  assert.deepEqual(sent, ["RESUME abc", "RESERVE"]);
});
