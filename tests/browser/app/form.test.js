// From a link and the fields to the command that is sent. These need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { importFromPage } from "../support/page-modules.js";

const { readQuery } = await importFromPage("app/address.js");
const { Form, findProblemInOptions } = await importFromPage("app/form.js");
const { entryCommand } = await importFromPage("app/plan.js");

function planAt(query, fields = {}) {
  const { hotseat, options } = readQuery(query);
  return new Form(hotseat, { ...options, playerX: "Bob", ...fields }).toPlan();
}

for (const [query, command] of [
  ["", "PLAY"],
  ["?clock=10", "PLAY clock=10"],
  ["?room=den", "PLAY room=den"],
  ["?room=+Den+&clock=10&utm_source=mail", "PLAY room=Den clock=10"],
  ["?mode=hotseat&clock=10", "HOTSEAT clock=10 :Bob"],
]) {
  test(`/${query} asks for ${command}`, () => {
    assert.equal(findProblemInOptions(planAt(query)), null);
    assert.equal(entryCommand(planAt(query)), command);
  });
}

test("a link cannot smuggle in a key or a command", () => {
  for (const query of ["?room=den+clock=1", "?room=den%0AQUIT", "?clock=1%0AQUIT"]) {
    assert.notEqual(findProblemInOptions(planAt(query)), null, query);
  }
});

test("a line break in a name becomes a space", () => {
  assert.equal(planAt("", { name: "Ann\r\nQUIT" }).name, "Ann QUIT");
});
