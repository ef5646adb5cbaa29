// Ratings: the change after a game, a board's table, and one player's page.

import assert from "node:assert/strict";

import { assertInView } from "../support/fit.js";
import { playCells } from "../support/player.js";
import { pageTest } from "../support/fixture.js";

const rowsOf = async ({ page }) =>
  (await page.getByRole("row").allInnerTexts()).map((row) => row.split(/\s+/).join(" "));

pageTest("a game changes both ratings, which lead to a table and a graph", async (fixture) => {
  const { ann, bob } = await fixture.versusBot("/?board=gomoku");
  await playCells([ann], "h8");
  bob.send("RESIGN");
  await ann.link("Rating 1484 −16").waitFor();
  const path = await ann.link("Rating 1516 +16").getAttribute("href");
  await assertInView(ann, "#board", "#seat-O .rating", "#again");

  const reader = await fixture.open("", path);
  await reader.seesStatus(/^Rated 1516, in place 1, after 1.game/);
  await reader.page.getByRole("img", { name: /^From 1500 on .* to 1516 on/ }).waitFor();
  assert.deepEqual(await rowsOf(reader), ["Against Won Drawn Lost", "Bob 1 0 0"]);
  await reader.checkAccessibility();

  await reader.link("All ratings").click();
  await reader.seesStatus(/^2.players/);
  assert.deepEqual((await rowsOf(reader)).slice(1), ["1 Ann 1516 +16 1", "2 Bob 1484 −16 1"]);
  await reader.checkAccessibility();
  assert.equal((await reader.download("ratings.csv")).length, 3);
  await reader.field("Player").fill(" bob ");
  await reader.press("Show");
  await reader.page.getByRole("heading", { name: "Bob", exact: true }).waitFor();
  await reader.link("Ultimate").click();
  await reader.seesStatus("bob has no rated game on this board yet.");
});

pageTest("the computer is rated by its level, and a game with help is not", async (fixture) => {
  const ann = await fixture.open("Ann", "/?computer=6&first=O");
  await ann.pressPlay();
  await playCells([ann], "b2");
  await ann.giveUp("Resign");
  await ann.link("Rating 1516 +16").waitFor();
  await ann.link("Rating 1484 −16").waitFor();

  await ann.press("Play again");
  await ann.press("Hint");
  await ann.sees("Hint: try");
  await playCells([ann], "b2");
  await ann.giveUp("Resign");
  await ann.press("Review");
  await ann.sees("No single move"); // The server has answered RATING before this.
  assert.equal(await ann.link(/^Rating \d/).count(), 0);
});

pageTest("a link to ratings cannot smuggle in a key", async (fixture) => {
  await (await fixture.open("", "/?ratings=classic+:Ann")).seesStatus(/^The link names no board/);
});
