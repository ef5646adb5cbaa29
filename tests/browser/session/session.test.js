// The transcripts that the terminal's session passes too, and then what only a page meets with.

import assert from "node:assert/strict";
import { test } from "node:test";

import { importFromPage } from "../support/page-modules.js";
import { TranscriptRunner, transcripts } from "../support/transcript.js";

const { RoomSession } = await importFromPage("session/room-session.js");

const start = "STATE game=1 moves=0 cells=.../.../... turn=O score=0-0-0 :Ann's turn now!";

test("there are transcripts", () => assert.ok(transcripts.size > 0));

for (const [title, { isPart }] of transcripts) {
  if (!isPart) test(title, () => void new TranscriptRunner().play(title));
}

test("timers that run a minute late are not taken for silence", () => {
  const { environment, session } = new TranscriptRunner().play("Ann is to start");
  for (let minute = 0; minute < 3; ++minute) {
    environment.oversleep(60_000);
    assert.deepEqual(environment.lines.splice(0), ["PING"]);
    environment.receive("PONG");
  }
  assert.equal(session.state.name, "playing");
});

test("a move that was on its way is sent again after a reload", () => {
  const { environment, session } = new TranscriptRunner().play("A move carries its guards");
  const kept = JSON.parse(JSON.stringify(session.kept));
  session.link.close();

  new RoomSession({ name: "Ann", entry: "PLAY", kept }, environment, { changed() {} });
  const answers = [
    "HELLO protocol=1 release=3",
    "WELCOME token=abc grace=60 :Ann",
    "ROOM room=den you=O",
  ];
  for (const line of [...answers, start]) environment.receive(line);
  assert.deepEqual(environment.lines, [
    "RESUME abc",
    "PING within=10",
    "MOVE b2 game=1 moves=0",
    "TALLY",
  ]);
});

test("a hint for another position or board is dropped, and the right one is awaited", () => {
  const { environment, session } = new TranscriptRunner().play("A hint is asked for once");
  for (const keys of ["c2 game=1 moves=0", "c2 game=2 moves=2", "t20 game=1 moves=2"]) {
    environment.receive(`HINT cell=${keys}`);
    assert.equal(session.room.hint, null, keys);
    assert.ok(session.unanswered.HINT, keys);
  }
  environment.receive("HINT cell=c2 game=1 moves=2");
  assert.equal(session.room.hint, "c2");
});

test("unknown verbs and keys change nothing", () => {
  const { environment, session } = new TranscriptRunner().play("Ann is to start");
  const before = structuredClone(session.room);
  environment.receive("CONFETTI colour=red :Hooray");
  environment.receive(start.replace(" :", " wind=3 :"));
  assert.deepEqual(session.room, before);
});

test("a move and its reply that a break has hidden are in the list of moves", () => {
  const { environment, session } = new TranscriptRunner().play("Ann is to start");
  const cells = () => session.room.steps.map(({ last }) => last);
  environment.receive("STATE game=1 moves=2 cells=X../.O./... last=a1 turn=O score=0-0-0");
  assert.deepEqual(cells(), [null, "b2", "a1"]);
  environment.receive("STATE game=1 moves=5 cells=XOX/.O./..O last=c3 turn=X score=0-0-0");
  assert.deepEqual(cells(), ["c3"]);
});
