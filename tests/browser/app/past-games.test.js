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
  // In one write, so that no clock can run out in between.
  const bot = await fixture.bot(name, [hotseat, ...lines].join("\n"));
  const { id } = await bot.until("STATE.* id=");
  await bot.quit();
  return id;
}

pageTestWith(
  withFile,
  "a game goes on after a restart, with the move made meanwhile",
  async (fixture) => {
    const path = "/?mode=hotseat&clock=600";
    const screen = await fixture.hotseat("Ann", "Bob", { path, relayed: true });
    await playCells([screen], "b2");
    await fixture.stopServer();
    await screen.seesStatus("The server has stopped.");
    await screen.page.clock.fastForward("20:00");
    await fixture.relay.nextConnection();
    await screen.sees("The game is saved, and goes on when the server is back.");
    assert.equal(await screen.status.innerText(), "The server has stopped.");
    assert.equal(await screen.page.getByRole("timer").count(), 0);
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
  await ann.sees("All time 1–0, 0 drawn");
  bob.send("RESIGN");
  await ann.sees("All time 2–0, 0 drawn");
  assert.equal(await ann.score(), "1-0-0");
});

pageTest(
  "the list of games has older ones, a search, a file, and why time ran out",
  async (fixture) => {
    await record(fixture, "<b>Cy", "HOTSEAT clock=1 :Di", "b2", "b2");
    const bot = await fixture.bot("Ann", "HOTSEAT :Bob");
    for (let game = 0; game < 50; ++game) bot.send("RESIGN", "AGAIN");
    await bot.until("STATE game=51");

    const reader = await fixture.open("");
    const rows = reader.page.getByRole("listitem");
    await reader.link("History").click();
    await reader.seesStatus("Games, newest first.");
    assert.equal(await rows.count(), 50);
    await reader.press("Older games");
    await reader.sees("<b>Cy vs Di");
    assert.equal(await reader.button("Older games").count(), 0);
    assert.equal((await reader.download("games.csv")).length, 52);

    await reader.field("Player").fill(" di ");
    await reader.press("Search");
    await reader.seesStatus("Games of di, newest first.");
    assert.equal(await reader.link("games.csv").count(), 0);
    assert.match(await rows.innerText(), /won on time.* tried a cell that was taken/);
    await reader.checkAccessibility();
    await rows.click();
    await reader.cell("b2, [OX], refused").waitFor();
    await reader.sees("tried a cell that was taken: b2");
    await assertInView(reader, "#board", "#announcements", "#to-first", "#to-last");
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
    ["Computer", "Di vs Computer (hard)"],
  ]) {
    await reader.field("Player").fill(name);
    await reader.press("Search");
    await reader.seesStatus(`Games of ${name}, newest first.`);
    assert.deepEqual(await reader.page.locator("#past-games .title").allInnerTexts(), [title]);
  }
});

pageTest("names are suggested as they are typed", async (fixture) => {
  await record(fixture, "Christopher", "HOTSEAT :Christina", "RESIGN");
  await record(fixture, "Cy", "HOTSEAT :Di", "RESIGN");
  const reader = await fixture.open("", "/?history=");
  await reader.field("Player").pressSequentially("c");
  await reader.link("Cy").waitFor();
  await reader.field("Player").pressSequentially("hris");
  await reader.link("Cy").waitFor({ state: "detached" });
  await reader.checkAccessibility();
  await reader.link("Christina").click();
  await reader.seesStatus("Games of Christina, newest first.");
});

pageTest("Back from a replay finds the same rows and place", async (fixture) => {
  const bot = await fixture.bot("Ann", "HOTSEAT :Bob");
  for (let game = 0; game < 70; ++game) bot.send("RESIGN", "AGAIN");
  await bot.until("STATE game=71");
  const profile = await fixture.newProfile();
  // This keeps the page out of the back-forward cache, which a browser is free to do.
  await profile.addInitScript(
    "new BroadcastChannel('a').onmessage = () => {}; new BroadcastChannel('a').postMessage(0)",
  );
  const reader = await fixture.open("", "/?history=", { profile });
  await reader.press("Older games");
  const row = reader.page.getByRole("listitem").nth(60);
  await row.scrollIntoViewIfNeeded();
  const place = await row.boundingBox();
  await reader.page.evaluate("window.isTheSameDocument = true");
  await row.click();
  await reader.seesStatus(/won by resignation/);

  await reader.page.goBack();
  assert.deepEqual(await row.boundingBox(), place);
  assert.equal(await reader.page.getByRole("listitem").count(), 70);
  assert.equal(await reader.page.evaluate("window.isTheSameDocument"), undefined);
});

pageTest("the replay of a loss in Ultimate shows the board that was due", async (fixture) => {
  const id = await record(fixture, "Ann", "HOTSEAT board=ultimate clock=1 :Bob", "f4", "a9");
  const reader = await fixture.open("", `/?game=${id}`);
  await reader.cell("a9, empty, refused").waitFor();
  const due = await reader.page.locator("#board .due").boundingBox();
  const { x, y } = await reader.cell("h2").boundingBox();
  assert.ok(due.x < x && x < due.x + due.width && due.y < y && y < due.y + due.height);
});

pageTest(
  "a replay steps by keys, buttons and its list, on every kind of board",
  async (fixture) => {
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
      assert.deepEqual(await reader.moves(), cells);
    }
    await reader.cell("a1, empty, playable").click();
    await page.keyboard.press("Home");
    await shows("Move 0 of 3", 0);
    await reader.press("Next move");
    await shows("Move 1 of 3", 1);
    await page.getByRole("button", { name: /^2 . d4/ }).click();
    await shows("Move 2 of 3", 2);
    await page.keyboard.press("End");
    await shows("Move 3 of 3", 3);
    assert.equal(await reader.field("Send a friend this link").inputValue(), page.url());
  },
);

pageTest(
  "a running game is stepped through, and a move leads back to the present",
  async (fixture) => {
    const { ann, bob } = await fixture.versusBot("/?board=gomoku");
    await playCells([ann], "h8");
    await ann.press("Previous move");
    await ann.cell("h8, empty").waitFor();
    bob.send("MOVE i9");
    await ann.seesMarkAt("h8");

    await ann.press("First position");
    await ann.sees("This is an earlier move.");
    await ann.cell("a1").click();
    await ann.seesMarkAt("i9");
    await ann.page.reload();
    await playCells([ann], "a2");
    assert.deepEqual((await ann.moves()).slice(-3), ["h8", "i9", "a2"]);
  },
);

pageTest("a watcher who came late gets all the moves with the result", async (fixture) => {
  const bot = await fixture.bot("Ann", "HOTSEAT :Bob");
  const cells = firstPlayerWins.split(" ");
  bot.send(...cells.slice(0, 4));
  await bot.until("STATE.* moves=4");
  const cy = await fixture.open("Cy");
  await cy.press("Watch Ann vs Bob");
  await cy.sees("Move 4 of 4");
  bot.send(cells[4]);
  await cy.page.getByRole("button", { name: /^1 . a1/ }).click();
  assert.deepEqual([await cy.moves(), await cy.countMarks()], [cells, 1]);
  bot.send("AGAIN");
  await cy.sees("No moves");
});
