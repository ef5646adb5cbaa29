// The page's decisions, with the server's lines written out: orders of events that a real server
// gives only by chance, and words that it does not know yet.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Tab } from "./support/tab.js";

const hello = "HELLO protocol=1";
const welcome = "WELCOME token=abc grace=60 :Ann";
const seated = ["ROOM room=den you=O", "SEAT mark=O status=here :Ann"];
const opposed = [...seated, "SEAT mark=X status=here :Bob"];
const start = "STATE game=1 moves=0 cells=.../.../... turn=O score=0-0-0 :Ann's turn now!";
const moved = "STATE game=1 moves=1 cells=.../.O./... turn=X score=0-0-0 :Bob's turn now!";
const lost = "STATE game=1 moves=0 cells=.../.../... winner=X by=whim score=0-1-0 :Bob wins!";
const badToken = "ERROR code=bad-token verb=RESUME :No.";

function joining(query) {
  const tab = new Tab(query);
  tab.fill({ name: "Ann" });
  tab.do("play");
  return tab;
}

function playing() {
  const tab = joining();
  tab.hear(hello, welcome, ...opposed, start);
  return tab;
}

function droppedAfterAMove() {
  const tab = playing();
  assert.deepEqual(tab.do("move", { cell: "b2" }), ["MOVE b2 game=1 moves=0"]);
  assert.deepEqual(tab.do("lost"), ["(retry)"]);
  assert.deepEqual(tab.hear(hello, welcome, ...opposed), ["RESUME abc"]);
  return tab;
}

for (const [query, command] of [
  ["", "PLAY"],
  ["?clock=10", "PLAY clock=10"],
  ["?room=den", "PLAY room=den"],
  ["?room=den&clock=10", "PLAY room=den clock=10"],
]) {
  test(`/${query} asks for ${command}`, () => {
    assert.deepEqual(joining(query).hear(hello, welcome), ["NAME Ann", command]);
  });
}

test("a link cannot smuggle in a key or a command", () => {
  for (const query of ["?room=den+clock=1", "?room=den%0AQUIT", "?clock=1%0AQUIT"]) {
    assert.equal(joining(query).state.visit, null, query);
  }
});

test("a line break in a name becomes a space", () => {
  const tab = new Tab();
  tab.fill({ name: "Ann\r\nQUIT" });
  tab.do("play");
  assert.deepEqual(tab.hear(hello), ["NAME Ann QUIT"]);
});

test("its own late RESUME does not end a visit, but another tab's does", () => {
  const tab = playing();
  tab.do("lost");
  tab.hear(hello);
  tab.do("lost");
  tab.hear(hello, welcome, ...opposed, start, "BYE reason=replaced");
  assert.deepEqual(tab.do("lost"), ["(retry)"]);
  tab.hear(hello, welcome, ...opposed, start, "BYE reason=replaced");
  assert.equal(tab.state.visit, null);
});

test("a second move waits for the answer to the first", () => {
  const tab = playing();
  tab.do("move", { cell: "b2" });
  assert.deepEqual(tab.do("move", { cell: "a1" }), []);
  tab.hear("ERROR code=new-in-version-9 verb=MOVE :Not today.");
  assert.equal(tab.status, "Not today.");
  assert.deepEqual(tab.do("move", { cell: "a1" }), ["MOVE a1 game=1 moves=0"]);
});

test("a move that never arrived is sent again", () => {
  assert.deepEqual(droppedAfterAMove().hear(start), ["MOVE b2 game=1 moves=0"]);
});

test("a move is not sent again once the game has moved on", () => {
  for (const state of [moved, lost, start.replace("game=1", "game=2")]) {
    assert.deepEqual(droppedAfterAMove().hear(state), [], state);
  }
});

test("a player who was away when the room went learns the result", () => {
  const tab = playing().reloaded();
  tab.hear(hello, welcome, lost, "CLOSED reason=opponent-left :Bob left the room.");
  assert.deepEqual([tab.status, tab.note], ["Bob wins!", "Bob left the room."]);
});

test("a lost seat ends a game", () => {
  const tab = playing().reloaded();
  assert.deepEqual(tab.hear(hello, badToken), ["RESUME abc", "(hang-up)"]);
  assert.match(tab.status, /no longer held/);
});

test("a watcher who comes back watches again, unless the room has closed", () => {
  const tab = new Tab();
  tab.fill({ name: "Cy" });
  tab.do("enter", { kind: "watch", room: "den" });
  tab.hear(hello, welcome, "ROOM room=den you=watcher", start);
  tab.do("lost");
  assert.deepEqual(tab.hear(hello, badToken, welcome), ["RESUME abc", "NAME Cy", "WATCH den"]);
  tab.hear("ERROR code=no-room verb=WATCH :LIST shows the rooms.");
  assert.equal(tab.status, "That room has closed.");
});

test("the grace is counted anew at each drop", () => {
  const tab = playing();
  tab.do("lost");
  tab.now = 50_000;
  tab.hear(hello, welcome, ...opposed, start);
  tab.do("lost");
  tab.now = 109_999;
  assert.deepEqual(tab.do("lost"), ["(retry)"]);
  tab.now = 110_000;
  assert.deepEqual(tab.do("lost"), ["(hang-up)"]);
});

test("a full server's refusal is shown, and not tried again", () => {
  const tab = playing().reloaded();
  assert.deepEqual(tab.hear(hello, "BYE reason=full :Full."), ["RESUME abc", "(hang-up)"]);
  assert.equal(tab.status, "Full.");
});

test("a goodbye for an unknown reason counts as a drop", () => {
  const tab = playing();
  assert.deepEqual([...tab.hear("BYE reason=whim :Bye."), ...tab.do("lost")], ["(retry)"]);
});

test("unknown verbs and keys change nothing", () => {
  const tab = playing();
  const before = tab.state;
  assert.deepEqual(tab.hear("CONFETTI colour=red :Hooray", start.replace(" :", " wind=3 :")), []);
  assert.deepEqual(tab.state, before);
});

test("a refused message is given back", () => {
  const tab = playing();
  tab.fill({ message: "hello :)" });
  assert.deepEqual(tab.do("say"), ["SAY hello :)"]);
  assert.equal(tab.state.form.message, "");
  tab.hear("ERROR code=too-fast verb=SAY :Wait.");
  assert.equal(tab.state.form.message, "hello :)");
  assert.deepEqual(tab.state.problem, { field: "message", text: "Wait." });
});
