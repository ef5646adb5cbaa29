// What is said of a past game and of a place in a tournament. These need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { importFromPage } from "../support/page-modules.js";

const { parseMessage } = await importFromPage("protocol/messages.js");
const { parsePastGame } = await importFromPage("protocol/game.js");
const { gamesInProgress, parseTable } = await importFromPage("protocol/tournaments.js");
const { causeText, resultText } = await importFromPage("wording/past-games.js");
const { legendText, placeText, standingTag, tieText, tournamentStatus } =
  await importFromPage("wording/tournaments.js");

function outcome(keys, names = "o=Ann x=Bob") {
  const game = parsePastGame(parseMessage(`GAME id=1 ${keys} ${names}`));
  return `${resultText(game)} ${causeText(game)}`.trim();
}

for (const [keys, words] of [
  ["winner=X by=line", "Bob won."],
  ["winner=none by=full", "A draw."],
  ["winner=none by=forfeit", "Both left, and both lost."],
  ["winner=O by=forfeit", "Ann won. Bob left the game."],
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
    "STANDING rank=1 entrant=4 status=here room=pit results=0/0,1/2,0/0,0/0,0/0 :Ann",
    "STANDING rank=1 entrant=2 status=here room=den results=1/2,0/0,0/1,0/0,0/0 :Bob",
    "STANDING rank=3 entrant=1 status=away room=den results=0/0,1/1,0/0,0/0,0/0 :Cy",
    "STANDING rank=4 entrant=3 status=here room=pit results=0/0,0/0,0/0,0/0,0/0 :Di",
    "STANDING rank=4 entrant=5 status=withdrawn withdrawn=yes results=0/0,0/0,0/0,0/0,0/0 :Ed",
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

test("a tie is explained by the games among the tied, or else by the opponents' totals", () => {
  const table = parseTable(
    [
      "TOURNAMENT status=finished",
      "STANDING rank=1 points=2 results=0/0,0.5/1,1/1,0.5/1 :Ann",
      "STANDING rank=2 points=2 results=0.5/1,0/0,0.5/1,1/1 :Bob",
      "STANDING rank=3 points=1.5 results=0/1,0.5/1,0/0,1/1 :Cy",
      "STANDING rank=4 points=0.5 results=0.5/1,0/1,0/1,0/0 :Di",
    ].map(parseMessage),
  );
  const ties = table.standings.map((standing) => tieText(table, standing));
  assert.deepEqual(ties, ["ahead on strength, 2¾–2¼", "", "", ""]);
  assert.match(legendText(table), /^Strength/);
});
