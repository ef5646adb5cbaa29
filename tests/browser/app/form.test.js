// From a link and the fields to the command that is sent. These need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { importFromPage } from "../support/page-modules.js";

const { findProblemInQuery, historyPath, joinCommand, readDestination, readQuery } =
  await importFromPage("app/address.js");
const { Form } = await importFromPage("app/form.js");
const { entryCommand } = await importFromPage("app/plan.js");

function formAt(query, fields = {}) {
  return new Form({ ...readQuery(query), secondName: "Bob", ...fields }, 4821);
}

for (const [query, command] of [
  ["", "PLAY"],
  ["?clock=10", "PLAY clock=10"],
  ["?room=den", "PLAY room=den"],
  ["?room=+Den+&clock=10&utm_source=mail", "PLAY room=Den clock=10"],
  ["?mode=hotseat&clock=10", "HOTSEAT clock=10 :Bob"],
  ["?board=", "PLAY"],
  ["?board=classic", "PLAY"],
  ["?board=3x3x3", "PLAY"],
  ["?board=+Ultimate&room=den", "PLAY room=den board=ultimate"],
  ["?board=15X15X5&clock=10", "PLAY board=gomoku clock=10"],
  ["?board=20x03x6", "PLAY board=20x3x6"],
  ["?mode=hotseat&board=gomoku", "HOTSEAT board=gomoku :Bob"],
  ["?computer=", "PLAY"],
  ["?computer=+Easy&clock=10", "PLAY computer=easy clock=10"],
  ["?computer=hard", "PLAY computer=perfect"],
  ["?computer=hard&board=4x4x4", "PLAY computer=perfect board=4x4x4"],
  ["?computer=hard&board=6x3x3", "PLAY computer=hard board=6x3x3"],
  ["?computer=perfect&board=ultimate", "PLAY computer=hard board=ultimate"],
  ["?computer=1", "PLAY computer=easy"],
  ["?computer=6&board=gomoku", "PLAY computer=6 board=gomoku"],
  ["?computer=10", "PLAY computer=perfect"],
  ["?board=gomoku&opening=+Even&room=den", "PLAY room=den board=gomoku opening=even"],
  ["?board=gomoku&opening=none", "PLAY board=gomoku"],
  ["?opening=even", "PLAY board=gomoku opening=even"],
  ["?first=x", "PLAY computer=medium first=X"],
  ["?from=H8i9,+j10&board=gomoku", "PLAY computer=medium board=gomoku from=h8,i9,j10"],
  ["?mode=hotseat&from=b2&first=O", "HOTSEAT from=b2 first=O :Bob"],
]) {
  test(`/${query} asks for ${command}`, () => {
    assert.equal(formAt(query).findProblemInTerms(), null);
    assert.equal(entryCommand(formAt(query).toPlan()), command);
  });
}

test("a link cannot smuggle in a key or a command", () => {
  for (const query of [
    "?room=den+clock=1",
    "?room=den%0AQUIT",
    "?clock=1%0AQUIT",
    "?board=gomoku%0AQUIT",
    "?computer=easy%0AQUIT",
    "?from=b2%0AQUIT",
    "?from=b2+clock=1",
  ]) {
    assert.notEqual(formAt(query).findProblemInTerms(), null, query);
  }
});

test("a board that does not exist is blamed on the field that is wrong", () => {
  const blamed = (query, fields) => formAt(query, fields).findProblemInTerms()?.field;
  assert.equal(blamed("?board=chess"), "board");
  assert.equal(blamed("?board=4x4"), "board");
  assert.equal(blamed("?board=2x3x3"), "columns");
  assert.equal(blamed("?board=20x21x5"), "rows");
  assert.equal(blamed("?board=4x4x5"), "need");
  assert.equal(blamed("?board=9x9x7"), "need");
  assert.equal(blamed("?board=9x9x2"), "need");
  for (const columns of ["", "7.5", "1e1", "seven"]) {
    assert.equal(blamed("", { board: "custom", columns }), "columns", columns);
  }
  assert.equal(blamed("", { board: "custom", columns: " 7 " }), undefined);
});

test("a start that cannot be had is blamed on its field", () => {
  for (const [query, field] of [
    ["?computer=11", "level"],
    ["?room=den&from=b2", "from"],
    [`?from=${"a10,".repeat(300)}`, "from"],
    ["?board=ultimate&opening=even", "board"],
    ["?board=gomoku&opening=odd", "board"],
    ["?first=nobody", "first"],
  ]) {
    const form = formAt(query);
    const problem = form.findProblemInTerms() ?? findProblemInQuery(query, form);
    assert.equal(problem?.field, field, query);
  }
});

test("a choice for one board or way to play is not sent for another", () => {
  const form = formAt("?computer=3&opening=even&first=X");
  form.type("board", "ultimate");
  form.type("way", "hotseat");
  assert.equal(entryCommand(form.toPlan()), "HOTSEAT board=ultimate :Bob");
});

test("a line break in a name becomes a space", () => {
  assert.equal(formAt("", { name: "Ann\r\nQUIT" }).toPlan().name, "Ann QUIT");
});

test("a link to past games gives its filter back, whatever is in the name", () => {
  const filter = { name: "=1+1 & דוד #?", tournament: "cup", against: "2" };
  assert.deepEqual(readDestination(historyPath(filter).slice(1)), { name: "history", filter });
});

test("a tournament's name in a link may be in any case", () => {
  assert.deepEqual(readDestination("?tournament=+Cup"), { name: "tournament", tournament: "cup" });
});

test("a command for a terminal has the address, the port and the terms", () => {
  const options = { room: "-den", board: "classic", clock: "30" };
  assert.equal(
    joinCommand("http://[fd00::7]:8080", "9000", options),
    "tictactoe [fd00::7]:9000 --room=-den --clock 30",
  );
});
