// What is said of a past game and of a place in a tournament. These need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { importFromPage } from "../support/page-modules.js";

const { parseMessage } = await importFromPage("protocol/messages.js");
const { parsePastGame } = await importFromPage("protocol/game.js");
const { gamesInProgress, parseTable } = await importFromPage("protocol/tournaments.js");
const { causeText, resultText } = await importFromPage("wording/past-games.js");
const {
  estimateTexts,
  organiserText,
  legendText,
  placeText,
  pointsText,
  progressText,
  standingTag,
  tournamentStatus,
} = await importFromPage("wording/tournaments.js");

function outcome(keys, names = "o=Ann x=Bob") {
  const game = parsePastGame(parseMessage(`GAME id=1 ${keys} ${names}`));
  return `${resultText(game)} ${causeText(game)}`.trim();
}

for (const [keys, words] of [
  ["winner=X by=line", "Bob won."],
  ["winner=none by=full", "A draw."],
  ["winner=none by=forfeit", "Both lost by forfeit."],
  ["winner=O by=forfeit", "Ann won by forfeit."],
  ["winner=O by=forfeit moves=0", "Ann won by forfeit."],
  ["winner=O by=forfeit moves=5 laid=4 tournament=cup", "Ann won by forfeit."],
  [
    "winner=O by=forfeit moves=4 laid=4 tournament=cup",
    "Bob forfeited, so the game was not played.",
  ],
  [
    "winner=O by=timeout cause=away moves=0 tournament=cup",
    "Bob was away, so the game was not played.",
  ],
  ["winner=O by=timeout cause=silent moves=0 tournament=cup", "Ann won on time. Bob sent no move."],
  ["winner=O by=timeout cause=late", "Ann won on time. Bob moved after the time had run out."],
  [
    "winner=O by=timeout cause=too-long",
    "Ann won on time. Bob was disconnected for a line that was too long (error too-long).",
  ],
  ["winner=O by=lightning", "Ann won."],
  ["winner=O by=timeout cause=away", "Ann won on time. Bob had lost the connection."],
  ["winner=X by=timeout cause=silent", "Bob won on time. Ann sent no move."],
  [
    "winner=O by=timeout cause=taken",
    "Ann won on time. Bob tried a cell that was taken (error taken).",
  ],
  [
    "winner=O by=timeout cause=new",
    "Ann won on time. Bob sent a line that was refused (error new).",
  ],
]) {
  test(`${keys} is told as: ${words}`, () => assert.equal(outcome(keys), words));
}

test("a name with vs, a percent sign or an equals sign in it stays whole", () => {
  assert.equal(outcome("winner=O by=line", "o=Ann%20vs%20Cy x=Bob"), "Ann vs Cy won.");
  assert.equal(outcome("winner=X by=line", "o=Ann x=İ+%3D100%25"), "İ+=100% won.");
});

function cup(keys) {
  const lines = [
    `TOURNAMENT tournament=cup ${keys} games=2 entrants=5`,
    "STANDING rank=1 entrant=4 status=here room=pit results=0/0,1/2,0/0,0/0,0/0 due=4 :Ann",
    "STANDING rank=1 entrant=2 status=here room=den results=1/2,0/0,0/1,0/0,0/0 due=3 :Bob",
    "STANDING rank=3 entrant=1 status=away room=den results=0/0,1/1,0/0,0/0,0/0 due=5 :Cy",
    "STANDING rank=4 entrant=3 status=here room=pit results=0/0,0/0,0/0,0/0,0/0 due=6 :Di",
    "STANDING rank=4 entrant=5 status=withdrawn withdrawn=yes results=0/0,0/0,0/0,0/0,0/0 due=0 :Ed",
  ];
  const table = parseTable(lines.map(parseMessage));
  return { table, failure: null, ownStanding: table.standings[1] };
}

test("an entrant has still to meet those who are in, and with whom games are left", () => {
  assert.equal(placeText(cup("status=running"), 2), "You are 1st of 5. Still to meet: Cy, Di.");
  assert.match(placeText(cup("status=running"), 1), /: Cy and 1 more\.$/);
});

test("ranks are ordinals", () => {
  const tournament = cup("status=finished");
  const places = [2, 3, 4, 11, 12, 13, 21, 62].map((rank) => {
    tournament.ownStanding.rank = rank;
    return placeText(tournament, 2).split(" ")[2];
  });
  assert.equal(places.join(" "), "2nd 3rd 4th 11th 12th 13th 21st 62nd");
});

test("the winners stay named when the server has gone, and a cancelled one has none", () => {
  const finished = cup("status=finished");
  finished.failure = { cause: "unanswered" };
  const status = (tournament) => tournamentStatus({ notices: {} }, tournament);
  assert.equal(status(finished), "Finished. First place is shared by Ann, Bob.");
  assert.equal(status(cup("status=finished reason=cancelled")), "Cancelled");
  assert.equal(placeText(cup("status=finished reason=cancelled"), 2), "");
});

test("games in progress stand in the order of entry, which no result changes", () => {
  assert.deepEqual(gamesInProgress(cup("status=running").table), [
    { room: "den", names: ["Cy", "Bob"] },
    { room: "pit", names: ["Di", "Ann"] },
  ]);
});

function tableOf(status, keys) {
  return parseTable([`TOURNAMENT status=${status}`, `STANDING ${keys} :Ann`].map(parseMessage));
}

for (const [status, keys, tag] of [
  ["open", "status=here due=0", ""],
  ["running", "status=away due=2", "away"],
  ["running", "status=away due=0", "finished"],
  ["finished", "status=away due=0", ""],
  ["running", "status=withdrawn withdrawn=yes due=0", "withdrawn"],
  ["finished", "withdrawn=yes annulled=yes", "annulled"],
]) {
  test(`in a tournament that is ${status}, ${keys} is marked "${tag}"`, () => {
    const table = tableOf(status, keys);
    assert.equal(standingTag(table, table.standings[0]), tag);
  });
}

test("a table explains only the marks that it has", () => {
  assert.equal(legendText(tableOf("finished", "unplayed=0")), "");
  assert.match(legendText(tableOf("finished", "unplayed=2")), /^Free points[^:]*$/);
  assert.match(legendText(tableOf("finished", "unplayed=0 annulled=yes")), /^Annulled: .* half/);
});

test("tie-breaks are explained only where one has decided a rank", () => {
  function legend(...standings) {
    const lines = ["TOURNAMENT status=finished", ...standings.map((keys) => `STANDING ${keys}`)];
    return legendText(parseTable(lines.map(parseMessage)));
  }
  assert.match(legend("rank=1 points=2", "rank=2 points=2"), /^Equal points/);
  assert.equal(legend("rank=1 points=2", "rank=1 points=2", "rank=3 points=1"), "");
  assert.match(legend("rank=1 points=0", "rank=2 points=0 annulled=yes"), /^Annulled/);
});

test("a half point is written as in chess", () => {
  assert.deepEqual([0, 0.5, 1, 10.5].map(pointsText), ["0", "½", "1", "10½"]);
});

const plain = (text) => text.replaceAll("\u00a0", " ");

for (const [keys, secondsLeft, words] of [
  [
    "open entrants=9 each=8 estimate=25",
    0,
    "9 entrants: 8 games for each player, in about 25 minutes",
  ],
  [
    "running played=2 total=10 due=5 estimate=1",
    0,
    "2 of 10 games played · 5 left, about 1 minute",
  ],
  ["running played=2 minutes=30", 61, "2 games played · 2 minutes left"],
  ["running played=2 minutes=30", 0, "2 games played · no time left for another game"],
]) {
  test(`${keys} with ${secondsLeft} s left is told as: ${words}`, () => {
    assert.equal(plain(progressText(tableOf(keys, ""), secondsLeft)), words);
  });
}

test("an estimate says on how many of the server's games it rests", () => {
  const messages = [parseMessage("ESTIMATE seconds=170 measured=12 each=6 minutes=20")];
  const form = { fields: { minutes: "20" }, read: () => "9" };
  const texts = estimateTexts({ organiser: { estimate: { answer: { messages } } }, form });
  assert.match(
    plain(texts.join(" ")),
    /^6 games .* 20 minutes. .* last 12 games .* 3 minutes each/,
  );
});

test("the organiser is told of the slowest of those who still have games", () => {
  const lines = [
    "TOURNAMENT status=running",
    "STANDING pace=900 due=1 :Ann",
    "STANDING pace=12400 due=1 :Bob",
    "STANDING pace=20000 due=0 :Cy",
  ];
  const app = { organiser: { session: { hasArrived: true } } };
  const text = organiserText(app, parseTable(lines.map(parseMessage)));
  assert.match(plain(text), /The slowest is Bob, at 12.4 s a move.$/);
});
