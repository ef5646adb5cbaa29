// A tournament on an entrant's phone, and on a projector.

import assert from "node:assert/strict";

import { assertInView } from "../support/fit.js";
import { phone, pageTest, pageTestWith } from "../support/fixture.js";

const openCup = (fixture, terms) => fixture.bot("Teacher", `TOURNAMENT cup clock=600 ${terms}`);

/** Resigns each game as it begins, until the pair has played its last. */
async function loseMatch(bot) {
  while (!(await bot.until("(STATE.* turn=|CLOSED)")).reason) bot.send("RESIGN");
}

pageTestWith({ device: phone }, "a person enters, plays, reloads and finishes", async (fixture) => {
  const teacher = await openCup(fixture, "pause=0");
  const bots = {
    Bob: await fixture.bot("Bob", "ENTER cup"),
    Cy: await fixture.bot("Cy", "ENTER cup"),
  };
  const ann = await fixture.open("Ann");
  await ann.page.getByRole("link", { name: /^cup Open for entry/ }).click();
  await ann.seesStatus("Open for entry");
  await ann.field("Your name").fill("bob");
  await ann.press("Enter");
  assert.match(await ann.reasonBeside("Your name"), /name/);
  await ann.field("Your name").fill("Ann");
  await ann.press("Enter");
  await ann.sees("You are in.");
  await ann.page.reload();
  await ann.sees("You are in.");
  await ann.checkAccessibility();

  // The first two to enter meet first.
  teacher.send("START cup");
  await ann.sees("Still to meet: Bob, Cy.");
  await ann.setHidden(true);
  await loseMatch(bots.Bob);
  await bots.Cy.until("CLOSED");
  await ann.seesTitle(/^(Your turn|Playing (Bob|Cy))/);
  await ann.setHidden(false);
  await ann.page.reload();
  await ann.nameToMove();

  await Promise.all(Object.values(bots).map(loseMatch));
  await ann.sees("You finished 1st of 3.");
  await ann.seesStatus("Finished. The winner is Ann.");
  await ann.press("Last game");
  await ann.seesStatus(/resigned. Ann wins!$/);
});

pageTest("an entrant is asked before withdrawing", async (fixture) => {
  await openCup(fixture, "board=ultimate");
  const ann = await fixture.open("Ann", "/?tournament=cup");
  await ann.field("Your name").fill("Ann");
  await ann.press("Enter");
  await ann.sees("1 entrant");
  await ann.giveUp("Withdraw");
  await ann.sees("0 entrants");
  await ann.button("Enter").waitFor();
});

pageTest("the question before Withdraw stays while the table changes", async (fixture) => {
  const teacher = await openCup(fixture, "");
  const ann = await fixture.open("Ann");
  await ann.link("Tournaments").click();
  await ann.page.getByRole("link", { name: /^cup Open for entry/ }).waitFor();
  await ann.checkAccessibility();
  await ann.page.getByRole("link", { name: /^cup/ }).click();
  await ann.field("Your name").fill("Ann");
  await ann.press("Enter");
  await ann.press("Withdraw");
  const bob = await fixture.bot("Bob", "ENTER cup");
  await ann.sees("2 entrants");
  teacher.send("START cup");
  await ann.sees("'s turn now!");
  await ann.press("Yes, withdraw");
  await bob.until("CLOSED reason=opponent-left");
});

pageTest("a projector follows a tournament, and leads to its games", async (fixture) => {
  const projector = await fixture.open("", "/?tournament=cup");
  await projector.seesStatus(/^There is no tournament cup yet/);
  await openCup(fixture, "board=gomoku pause=0 entrants=2");
  await projector.sees(`tictactoe tictactoe.test:${fixture.server.port} --enter cup`);
  const ann = await fixture.bot("Ann", "ENTER cup board=gomoku");
  const bob = await fixture.bot("Bob", "ENTER cup board=gomoku");
  await projector.sees("0 of 2 games played");

  await projector.press("Watch Ann vs Bob");
  const toMove = (await projector.nameToMove()) === "Ann" ? ann : bob;
  toMove.send("MOVE o15");
  await projector.seesMarkAt("o15");
  await projector.press("Leave");
  bob.send("RESIGN", "QUIT");
  await projector.seesStatus("Finished. The winner is Ann.");
  await assertInView(projector, "#tournament-status");
  await projector.checkAccessibility();
  assert.match((await projector.download("standings.csv"))[1], /^1,"Ann",2,2,0,0\b/);
  assert.equal((await projector.download("games.csv")).length, 3);

  await projector.link("Bob against Ann: 0 of 2").click();
  await projector.page.getByRole("link", { name: /Ann won by resignation/ }).click();
  await projector.seesMarkAt("o15");
});

pageTest("64 entrants with the widest names push nothing out", async (fixture) => {
  await openCup(fixture, "entrants=64");
  for (let entrant = 10; entrant < 74; ++entrant) {
    await fixture.bot(`${"Wد漢"[entrant % 3].repeat(22)}${entrant}`, "ENTER cup");
  }
  const projector = await fixture.open("", "/?tournament=cup");
  await projector.sees("0 of 4032 games played");
  assert.equal(await projector.page.locator("#table tbody tr").count(), 64);
  await assertInView(projector, "#tournament-status", "#progress");
});

/** Opens the table of a server that says only these lines. */
async function showTable(fixture, lines) {
  const profile = await fixture.newProfile();
  await profile.routeWebSocket("**/ws", (socket) => {
    for (const line of ["HELLO protocol=1 release=3", ...lines]) socket.send(line);
    socket.send(`END entrants=${lines.length - 1}`);
  });
  return fixture.open("", "/?tournament=cup", { profile });
}

pageTest("a projector has whole names, distinct columns, and the tie-breaks", async (fixture) => {
  const long = "Maximiliane Featherston";
  const projector = await showTable(fixture, [
    "TOURNAMENT tournament=cup status=finished board=classic clock=10 games=1 entrants=4 played=6 total=6",
    `STANDING rank=1 points=2 results=0/0,1/1,0.5/1,0.5/1 :${long}e`,
    `STANDING rank=2 points=2 results=0/1,0/0,1/1,1/1 :${long}s`,
    "STANDING rank=3 points=1 results=0.5/1,0/1,0/0,0.5/1 :Cy",
    "STANDING rank=3 points=1 results=0.5/1,0/1,0.5/1,0/0 :Di",
  ]);
  const { page } = projector;
  await projector.sees("Equal points are ranked by");
  assert.deepEqual(await page.locator("thead .result").allInnerTexts(), ["A", "B", "C", "D"]);
  assert.deepEqual(await page.locator(".letter").allInnerTexts(), ["A", "B", "C", "D"]);
  await assertInView(projector, "tbody .entrant div", "tbody .entrant p");
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.waitForFunction(
    () => globalThis.document.querySelector("tbody .entrant a").getClientRects().length === 1,
  );
});

pageTest("a table marks free points, leavers and who has finished", async (fixture) => {
  const projector = await showTable(fixture, [
    "TOURNAMENT tournament=cup status=running board=classic clock=10 games=2 entrants=3 played=4 total=6 paused=yes",
    "STANDING rank=1 points=1 won=1 drawn=0 lost=1 unplayed=1 entrant=1 status=away due=0 results=0/0,1/2,0/0 :Ann",
    "STANDING rank=2 points=0 won=0 drawn=0 lost=2 unplayed=0 withdrawn=yes entrant=2 due=0 results=0/2,0/0,0/0 :Bob",
    "STANDING rank=3 points=0 won=0 drawn=0 lost=0 unplayed=0 withdrawn=yes annulled=yes entrant=3 due=0 results=0/0,0/0,0/0 :Cy",
  ]);
  await projector.seesStatus("Paused after a restart");
  const tags = await projector.page.locator("#table .tag:not(:empty)").allInnerTexts();
  assert.deepEqual(
    tags.map((tag) => tag.trim()),
    ["finished", "1 free", "withdrawn", "annulled"],
  );
  await projector.sees(/Free points are .* under half of their games/);
  // One win and one double forfeit are not a level score.
  assert.equal(await projector.page.locator("#table .ahead").innerText(), "1");
  await projector.checkAccessibility();
});
