// A tournament that is set up and directed on the page.

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

import { assertInView } from "../support/fit.js";
import { inTurnOrder, playCells } from "../support/player.js";
import { phone, pageTest, pageTestWith } from "../support/fixture.js";

const folder = await mkdtemp(join(tmpdir(), "tictactoe-"));
after(() => rm(folder, { recursive: true }));

/** Ann opens the tournament cup with a clock that no test outlasts. */
async function organise(fixture, limit, options) {
  const ann = await fixture.open("Ann", "/?organise=", options);
  await ann.field("How long do you have?").selectOption(limit);
  await ann.field("Seconds a move").fill("600");
  await ann.field("Your name").fill("Ann");
  await ann.press("Open for entry");
  await ann.sees("You organise this.");
  return ann;
}

async function enter(player) {
  await player.field("Your name").fill(player.name);
  await player.press("Enter");
}

async function nameOfDownload({ page }, link) {
  const started = page.waitForEvent("download");
  await page.getByRole("link", { name: link }).click();
  return (await started).suggestedFilename();
}

pageTestWith(
  { device: phone },
  "the set-up says what follows from its answers",
  async (fixture) => {
    await fixture.bot("Cy", "TOURNAMENT cup");
    const ann = await fixture.open("Ann");
    await ann.link("Tournaments").click();
    await ann.link("New tournament").click();
    await ann.chooseBoard("Five in a row");
    await ann.sees(/^Up to \d+.games for each player, in about 30.minutes/);
    await ann.sees("That rests on a default");
    await ann.field("How long do you have?").selectOption("No limit");
    await ann.sees("Say how many will play");
    await ann.field("How many will play?").fill("9");
    await ann.sees(/^8.games for each player, in about \d+.minutes/);
    await ann.checkAccessibility();

    await ann.press("Open for entry");
    assert.match(await ann.reasonBeside("Tournament's name"), /cup|name/);
    await ann.field("Tournament's name").fill(" Lunch ");
    await ann.press("Open for entry");
    await ann.sees(/Five in a row · even openings · 30.s a move · 1.game a pair$/);
    assert.equal(new URL(ann.page.url()).search, "?tournament=lunch");
  },
);

pageTestWith({ device: phone }, "a whole tournament needs no terminal", async (fixture) => {
  const ann = await organise(fixture, "No limit");
  const link = new URL(await ann.field("Send a friend this link").inputValue());
  const code = ann.page.getByRole("img", { name: "A QR code of the link" });
  assert.equal(await code.getAttribute("src"), `/qr.svg?text=${encodeURIComponent(link)}`);
  await code.evaluate((image) => image.decode());
  await ann.press("Enter");
  await ann.sees("You are in.");
  const bob = await fixture.open("Bob", link.search);
  await enter(bob);
  await ann.sees(/2.entrants: 1.game for each player/);
  await ann.page.reload();
  await ann.sees("You organise this.");
  await ann.checkAccessibility();
  await ann.press("Start");
  const players = await inTurnOrder(ann, bob);

  // A latecomer waits for one of the two, and watches meanwhile.
  const cy = await fixture.open("Cy", link.search);
  await cy.sees("This table is partial");
  await enter(cy);
  await cy.sees(/You wait for (Ann|Bob), who is playing/);
  await cy.sees(/0 of 3 games played · 3 left/);
  await cy.press(/^Watch \w+'s game/);
  await cy.sees("Your own game will come to the front.");
  await playCells(players, "a1 a2 b1 b2");
  await players[0].cell("c1").click(); // The next game soon replaces this position.

  const seats = cy.page.getByRole("group", { name: "Score" }).filter({ hasText: "Cy" });
  const [first] = (await seats.innerText()).match(/Ann|Bob/);
  await cy.giveUp("Resign");
  await seats.filter({ hasNotText: first }).waitFor();
  await cy.giveUp("Resign");
  await ann.seesStatus(`Finished. The winner is ${players[0].name}.`);
  await ann.seesNo("You organise this.");
  await ann.seesNo("partial");
  assert.equal((await ann.download("standings.csv")).length, 4);
});

pageTest("the computer can play too, and the first game shows the time left", async (fixture) => {
  const ann = await fixture.open("Ann", "/?organise=");
  await ann.chooseBoard("Ultimate");
  await ann.field("How many will play?").fill("1");
  await ann.field("Level of a computer that plays too").selectOption("6");
  await ann.sees(/^1.game for each player/);
  await ann.field("Seconds a move").fill("600");
  await ann.press("Open for entry");
  await ann.sees("Computer (level 6)");
  await enter(ann);
  await ann.sees("You are in.");
  await ann.press("Start");
  await ann.seesStatus("Ann's turn now!");
  await ann.sees(/Tournament cup · \d+.minutes left/);
  const seats = ann.page.getByRole("group", { name: "Score" });
  assert.equal((await seats.innerText()).match(/level 6/g).length, 1);
  await ann.giveUp("Resign");
  await ann.press("Last game"); // Until the table has come, the result is in front only briefly.
  await seats.getByRole("link", { name: "Rating 1516 +16" }).waitFor();
});

pageTest("an entrant who is removed during a game is told so", async (fixture) => {
  const teacher = await fixture.bot("Teacher", "TOURNAMENT cup clock=600");
  const ann = await fixture.open("Ann", "/?tournament=cup");
  await enter(ann);
  await ann.sees("You are in.");
  await fixture.bot("Bob", "ENTER cup");
  teacher.send("START cup");
  await ann.nameToMove();
  teacher.send("REMOVE cup :Ann");
  await ann.page.locator("#entry").getByText("The organiser has removed you").waitFor();
  await ann.press("Last game");
  await ann.page.locator("#note").getByText("The organiser has removed you").waitFor();
});

pageTest("the organiser sees who is slow, removes an entrant, and cancels", async (fixture) => {
  const ann = await organise(fixture, "30 minutes");
  const bots = [await fixture.bot("Bob", "ENTER cup"), await fixture.bot("Cy", "ENTER cup")];
  await ann.press("Start");
  await bots[0].until("STATE");
  await fixture.bot("Ed", "ENTER cup");
  for (const bot of bots) bot.send("MOVE b2");
  await bots[0].until("STATE.* moves=1 ");
  bots[0].send("RESIGN");
  await ann.sees(/1.game played · \d+.minutes left/);
  await ann.page.getByRole("columnheader", { name: "Games" }).waitFor();

  const di = await fixture.open("Di", "/?tournament=cup");
  await enter(di);
  await ann.page.getByText("Entrants, slowest first").click();
  await ann.press("Remove Di");
  await ann.checkAccessibility();
  await ann.press("Yes, remove");
  await di.sees("The organiser has removed you");
  await ann.page.getByRole("rowheader", { name: /Di removed/ }).waitFor();
  await assertInView(ann, "#tournament-status");
  await di.page.reload();
  await enter(di);
  assert.match(await di.reasonBeside("Your name"), /removed/);

  await ann.press("Cancel tournament");
  await ann.press("No");
  await ann.press("Cancel tournament");
  await ann.press("Yes, cancel");
  await di.sees("This table is partial: the tournament was cancelled.");
  assert.match(await nameOfDownload(ann, "standings.csv"), /partial/);
});

pageTestWith(
  { serverOptions: ["--data", join(folder, "games.db")] },
  "the organiser stays so through a closed tab, a second tab and a restart",
  async (fixture) => {
    const closed = await organise(fixture, "No limit", { relayed: true });
    await closed.page.close();
    const options = { relayed: true, profile: closed.profile };
    const ann = await fixture.open("Ann", "/?tournament=cup", options);
    await ann.sees("You organise this.");
    const other = await fixture.open("Ann", "/?tournament=cup", options);
    await ann.press("Organise here");
    await other.sees("You now organise this in another tab.");

    for (const name of ["Bob", "Cy"]) await fixture.bot(name, "ENTER cup");
    await ann.press("Start");
    await ann.seesStatus("Running");
    await fixture.stopServer();
    await ann.sees("You stay the organiser.");
    await fixture.startServerAgain();
    await ann.sees("Still missing: Bob, Cy.");
    await ann.sees("You organise this.");
    await ann.press("Go on now");
    await ann.seesStatus("Running");
  },
);

pageTest(
  "whoever left a tournament open is led to it when its name is refused",
  async (fixture) => {
    const ann = await organise(fixture, "No limit");
    const setUpAgain = () => ann.page.goto(new URL("/?organise=", ann.page.url()).href);
    await setUpAgain();
    await ann.press("Open for entry");
    assert.match(await ann.reasonBeside("Tournament's name"), /not over yet/);
    await ann.link("Go to that tournament").click();
    await ann.sees("You organise this.");
    await ann.press("Cancel tournament");
    await ann.press("Yes, cancel");
    await ann.seesStatus("Cancelled");

    await setUpAgain();
    await ann.press("Open for entry");
    await ann.sees("You organise this.");
  },
);

pageTest("an entrant whose token is gone takes their place again by name", async (fixture) => {
  await fixture.bot("Teacher", "TOURNAMENT cup clock=600 games=1 entrants=2");
  const lost = await fixture.open("Ann", "/?tournament=cup");
  await enter(lost);
  await lost.sees("You are in.");
  const bob = await fixture.bot("Bob", "ENTER cup");
  await lost.nameToMove();
  await lost.profile.close();
  await bob.until("SEAT.*status=away");

  const ann = await fixture.open("Ann", "/?tournament=cup");
  await enter(ann);
  await ann.nameToMove();
  bob.send("RESIGN");
  await ann.sees("You finished 1st of 2.");
});
