// A tournament on an entrant's phone, and on a projector.

import assert from "node:assert/strict";

import { assertInView } from "../support/fit.js";
import { phone, scene, sceneWith } from "../support/scene.js";

const openCup = (stage, terms) => stage.bot("Teacher", `TOURNAMENT cup clock=600 ${terms}`);

/** Resigns each game as it begins, until the pair has played its last. */
async function loseMatch(bot) {
  while (!(await bot.until("(STATE.* turn=|CLOSED)")).reason) bot.send("RESIGN");
}

sceneWith({ device: phone }, "a person enters, plays, reloads and finishes", async (stage) => {
  const teacher = await openCup(stage, "pause=0");
  const bots = { Bob: await stage.bot("Bob", "ENTER cup"), Cy: await stage.bot("Cy", "ENTER cup") };
  const ann = await stage.open("Ann");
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
  await ann.seesTitle(/^(Your turn|Playing (Bob|Cy))!/);
  await ann.setHidden(false);
  await ann.page.reload();
  await ann.nameToMove();

  await Promise.all(Object.values(bots).map(loseMatch));
  await ann.sees("You finished 1st of 3.");
  await ann.seesStatus("Finished. The winner is Ann.");
  await ann.press("Last game");
  await ann.press("Replay");
  await ann.sees("No move was made");
});

scene("an entrant is asked before withdrawing", async (stage) => {
  await openCup(stage, "board=ultimate");
  const ann = await stage.open("Ann", "/?tournament=cup");
  await ann.field("Your name").fill("Ann");
  await ann.press("Enter");
  await ann.sees("1 entrant");
  await ann.giveUp("Withdraw");
  await ann.sees("0 entrants");
  await ann.button("Enter").waitFor();
});

scene("a projector follows a tournament, and leads to its games", async (stage) => {
  const projector = await stage.open("", "/?tournament=cup");
  await projector.seesStatus(/^There is no tournament cup yet/);
  await openCup(stage, "board=gomoku pause=0 entrants=2");
  await projector.sees("--enter cup");
  const ann = await stage.bot("Ann", "ENTER cup board=gomoku");
  const bob = await stage.bot("Bob", "ENTER cup board=gomoku");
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
  assert.equal((await projector.download("standings.csv"))[1], '1,"Ann",2,2,0,0');
  assert.equal((await projector.download("games.csv")).length, 3);

  await projector.link("Bob against Ann: 0 of 2").click();
  await projector.page.getByRole("link", { name: /Ann won by resignation/ }).click();
  await projector.seesMarkAt("o15");
});

scene("64 entrants with the widest names push nothing out", async (stage) => {
  await openCup(stage, "entrants=64");
  for (let entrant = 10; entrant < 74; ++entrant) {
    await stage.bot(`${"Wد漢"[entrant % 3].repeat(22)}${entrant}`, "ENTER cup");
  }
  const projector = await stage.open("", "/?tournament=cup");
  await projector.sees("0 of 4032 games played");
  assert.equal(await projector.page.locator("#table tbody tr").count(), 64);
  await assertInView(projector, "#tournament-status", "#progress");
});
