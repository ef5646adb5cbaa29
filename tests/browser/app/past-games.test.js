// Games that outlive their room and their server: restarts, scores of all time, lists and replays.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

import { assertInView } from "../support/fit.js";
import { firstPlayerWins, playCells } from "../support/player.js";
import { pageTest, pageTestWith } from "../support/fixture.js";

const folder = mkdtempSync(join(tmpdir(), "tictactoe-"));
after(() => rmSync(folder, { recursive: true }));
const withFile = { serverOptions: [`--data=${join(folder, "games.db")}`] };

/** Plays `lines` on a hot seat, and gives the id of the game that they end. */
async function record(fixture, name, hotseat, ...lines) {
  const bot = await fixture.bot(name, hotseat);
  bot.send(...lines);
  const { id } = await bot.until("STATE.* id=");
  await bot.quit();
  return id;
}

pageTestWith(
  withFile,
  "a game goes on after a restart, with the move made meanwhile",
  async (fixture) => {
    const screen = await fixture.hotseat("Ann", "Bob", { relayed: true });
    await playCells([screen], "b2");
    await fixture.stopServer();
    await screen.seesStatus("The server is restarting…");
    await screen.cell("a1").click();
    await fixture.startServerAgain();
    await screen.seesMarkAt("a1");
    assert.equal(await screen.countMarks(), 2);
  },
);

pageTest("two who meet again see their score of all time", async (fixture) => {
  const earlierBob = await fixture.bot("Bob");
  const earlierAnn = await fixture.bot("ann");
  const first = (await earlierAnn.until("STATE")).turn === "O" ? earlierBob : earlierAnn;
  first.send("MOVE b2"); // A forfeit before the first move would not count.
  await earlierAnn.until("STATE.* moves=1");
  await earlierBob.quit();
  await earlierAnn.quit();

  const { ann, bob } = await fixture.versusBot();
  const allTime = (mark, wins) =>
    ann.page.locator(`#seat-${mark}`).getByText(`${wins} all time`).waitFor();
  await allTime("O", 1);
  await allTime("X", 0);
  bob.send("RESIGN");
  await allTime("O", 2);
  assert.equal(await ann.score(), "1-0-0");
});

pageTest(
  "the list of games has older ones, a search, a file, and why time ran out",
  async (fixture) => {
    await record(fixture, "<b>Cy", "HOTSEAT clock=1 :Di", "b2\nb2");
    const bot = await fixture.bot("Ann", "HOTSEAT :Bob");
    for (let game = 0; game < 50; ++game) bot.send("RESIGN", "AGAIN");
    await bot.until("STATE game=51");

    const reader = await fixture.open("");
    const rows = reader.page.getByRole("listitem");
    await reader.link("Past games").click();
    await reader.seesStatus("Games, newest first.");
    assert.equal(await rows.count(), 50);
    await reader.press("Older games");
    await reader.sees("<b>Cy vs Di");
    assert.equal(await reader.button("Older games").count(), 0);
    assert.equal((await reader.download("games.csv")).length, 52);

    await reader.field("A player's whole name").fill(" di ");
    await reader.press("Search");
    await reader.seesStatus("Games of di, newest first.");
    assert.match(await rows.innerText(), /won on time.* tried a cell that was taken/);
    await reader.checkAccessibility();
    await rows.click();
    await reader.seesMarkAt("b2");
    await reader.sees("tried a cell that was taken");
    await assertInView(reader, "#board", "#announcements", "#slider", "#to-first", "#to-last");
    await reader.checkAccessibility();
  },
);

pageTest("the search finds every name that a game can have", async (fixture) => {
  const longest = "W".repeat(24);
  await record(fixture, "İrem", "HOTSEAT :Al vs Cy", "RESIGN");
  await record(fixture, longest, `HOTSEAT :${longest}`, "RESIGN");
  await record(fixture, "Di", "PLAY computer=hard", "RESIGN");
  const reader = await fixture.open("", "/?history=");
  for (const [name, title] of [
    ["irem", "İrem vs Al vs Cy"],
    [`${longest} (2)`, `${longest} vs ${longest} (2)`],
    ["Computer (hard)", "Di vs Computer (hard)"],
  ]) {
    await reader.field("A player's whole name").fill(name);
    await reader.press("Search");
    await reader.seesStatus(`Games of ${name}, newest first.`);
    assert.deepEqual(await reader.page.locator("#past-games .title").allInnerTexts(), [title]);
  }
});

pageTest("a replay steps by keys, buttons and slider, on every kind of board", async (fixture) => {
  const reader = await fixture.open("", "/?game=404");
  await reader.seesStatus("This server has no game 404.");
  const { page } = reader;
  const shows = async (step, marks) => {
    await reader.sees(step);
    assert.equal(await reader.countMarks(), marks);
  };

  for (const [board, ...cells] of [
    ["7x6x4", "a1", "g6", "d3"],
    ["gomoku", "h8", "o15", "a1"],
    ["ultimate", "e5", "d4", "a1"],
  ]) {
    const id = await record(fixture, "Ann", `HOTSEAT board=${board} :Bob`, ...cells, "RESIGN");
    await page.goto(new URL(`/?game=${id}`, page.url()).href);
    await shows("Move 3 of 3", 3);
    await page.keyboard.press("ArrowLeft");
    await shows(`at ${cells[1]}`, 2);
  }
  await reader.cell("a1, empty, playable").click();
  await page.keyboard.press("Home");
  await shows("Before the first move", 0);
  await reader.press("Next move");
  await shows("Move 1 of 3", 1);
  await reader.field("Moves shown").fill("2");
  await shows("Move 2 of 3", 2);
  await page.keyboard.press("End");
  await shows("Move 3 of 3", 3);
  assert.equal(await reader.field("Send a friend this link").inputValue(), page.url());
});

pageTest("a game is stepped through from its result, and the room goes on", async (fixture) => {
  const screen = await fixture.hotseat();
  await playCells([screen], firstPlayerWins);
  await screen.press("Replay");
  await screen.sees("Move 5 of 5");
  await screen.press("Previous move");
  await screen.cell("c1, empty").waitFor();
  await screen.press("Close");
  await screen.seesMarkAt("c1");
  await screen.press("Play again");
  await screen.nameToMove();
});
