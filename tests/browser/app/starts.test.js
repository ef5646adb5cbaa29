// Where a game begins, and the ladder of the computer's levels.

import assert from "node:assert/strict";

import { assertInView } from "../support/fit.js";
import { playCells } from "../support/player.js";
import { pageTest } from "../support/fixture.js";

const laidCells = (player) => player.cell("[a-o]\\d+, [OX], laid");

pageTest("an even opening is offered, shown as laid, and goes into the link", async (fixture) => {
  const ann = await fixture.open("Ann");
  await ann.chooseBoard("Five in a row");
  await ann.page.getByRole("checkbox", { name: /^Even opening .*whoever begins/ }).check();
  await ann.checkAccessibility();
  await ann.pressPlay();
  await ann.seesStatus(/^Waiting/);
  assert.match(await ann.invitation(), /&board=gomoku&opening=even$/);

  const bob = await fixture.open("Bob");
  await bob.sees("Five in a row · even opening");
  await bob.press("Join Ann");
  await bob.sees("shaded moves were laid as an even opening.");
  assert.ok((await bob.countMarks()) >= 3);
  assert.equal(await laidCells(bob).count(), await bob.countMarks());
});

pageTest("another board can be offered with an even opening", async (fixture) => {
  const { ann, bob } = await fixture.match("/?board=gomoku");
  await ann.giveUp("Resign");
  await ann.press("Another board");
  await ann.page.getByRole("checkbox").check();
  await ann.press("Offer");
  await bob.sees("Ann wants to play Five in a row from an even opening.");
  await bob.press("Play Five in a row");
  await laidCells(ann).first().waitFor();
});

pageTest("a link lays moves, at which Undo stops, and a wrong one is named", async (fixture) => {
  const screen = await fixture.open("Ann", "/?mode=hotseat&from=b2,b2&first=X");
  await screen.pressPlay();
  assert.match(await screen.reasonBeside("Begin after these moves"), /b2/);
  await screen.field("Begin after these moves").fill("B2 a1");
  await screen.pressPlay();
  await screen.cell("b2, X, laid").waitFor();
  await playCells([screen], "c3");
  await screen.press("Undo");
  await screen.sees("The move was taken back.");
  assert.match(await screen.statusAfter(() => screen.press("Undo")), /take back/);
  assert.equal(await laidCells(screen).count(), 2);

  await screen.giveUp("Resign");
  const tags = screen.page.locator("#moves .tag");
  await tags.nth(1).waitFor(); // The order of the laid moves comes with the game's record.
  assert.deepEqual(await tags.allInnerTexts(), ["laid", "laid"]);
  await (await fixture.open("", "/?history=")).sees("Classic · with help");
});

pageTest("a win is remembered, and the next level is offered", async (fixture) => {
  // On so wide a board, two in a row with both ends open cannot be stopped.
  const ann = await fixture.open("Ann", "/?board=9x9x3");
  await ann.field("Level").selectOption("2");
  await ann.field("Against the computer").selectOption("You begin");
  await ann.sees("You have yet to beat a level");
  await ann.pressPlay();
  await ann.cell("e5").click();
  await ann.cell("[a-i]\\d, X").waitFor();
  const isRowFree = (await ann.cell("[a-i]5, X").count()) === 0;
  const [second, ends] = isRowFree ? ["d5", "[cf]5"] : ["e4", "e[36]"];
  await ann.cell(second).click();
  await ann.cell("[a-i]\\d, X").nth(1).waitFor();
  await ann.cell(`${ends}, empty`).first().click();
  await ann.sees("You have beaten level 2 without help on this board.");
  await assertInView(ann, "#board", "#next-level", "#again", "#another-board", "#open-review");

  await ann.press("Play level 3");
  await ann.page.getByRole("group", { name: "Score" }).getByText("level 3").waitFor();
  await ann.seesStatus("Ann's turn now!");
  await ann.giveUp("Leave");
  await ann.sees("You have beaten level 2");
  await ann.chooseBoard("Ultimate");
  await ann.sees("You have yet to beat a level");
});
