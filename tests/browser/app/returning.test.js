// Reloads, closed and copied tabs: a held seat can always be taken back from the same browser.

import assert from "node:assert/strict";

import { Player, playCells } from "../support/player.js";
import { pageTest, pageTestWith } from "../support/fixture.js";

async function playsOn(ann, bob) {
  await ann.seesStatus("Ann's turn now!");
  await ann.cell("b2").click();
  await bob.until("STATE.* last=b2");
}

/** What a tab stores as it closes reaches the others in its own time. */
function learnsOfClosedTab({ page }) {
  return page.evaluate(`(async () => {
    while (!Object.values(localStorage).join().includes('"isTabClosed":true')) {
      await new Promise((resolve) => addEventListener("storage", resolve, { once: true }));
    }
  })()`);
}

pageTest("a reload keeps the seat and the chat", async (fixture) => {
  const { ann, bob } = await fixture.versusBot();
  bob.send("SAY Hello");
  await ann.sees("Bob: Hello");
  await ann.page.reload();
  await playsOn(ann, bob);
  await ann.sees("Bob: Hello");
});

pageTest("a reload while waiting waits again in the same room", async (fixture) => {
  const ann = await fixture.waiting("Ann", "/?room=den");
  await ann.page.reload();
  await ann.seesStatus(/^Waiting/);
  await fixture.bot("Bob", "PLAY room=den");
  await ann.nameToMove();
});

pageTestWith(
  { serverOptions: ["--max-players=2"] },
  "a full server takes a reload",
  async (fixture) => {
    // Ann comes first, as the lists of her first screen take up a place until she plays.
    const { ann, bob } = await fixture.versusBot();
    await ann.page.reload();
    await playsOn(ann, bob);

    const cy = await fixture.open("Cy");
    await cy.pressPlay();
    await cy.seesStatus(/full/);
  },
);

pageTest("a closed tab's link leads back to its seat", async (fixture) => {
  const { ann, bob } = await fixture.versusBot("/?room=den");
  const link = ann.page.url();
  const next = await fixture.open("Ann", "/icon.svg", { profile: ann.profile });
  await ann.page.close({ runBeforeUnload: true });
  await bob.until("SEAT mark=O status=away");
  await learnsOfClosedTab(next);
  await next.page.goto(link);
  await playsOn(next, bob);
});

pageTest("another tab leaves a live one's seat alone, until it is asked for", async (fixture) => {
  const { ann, bob } = await fixture.versusBot("/?room=den");
  const second = await fixture.open("Ann", "/", { profile: ann.profile });
  await second.seesStatus("Ready for a game?");
  await second.press("Go on with Ann vs Bob, as Ann");
  await ann.seesStatus("This game has moved to another tab.");

  const third = await fixture.open("Ann", "/?room=den", { profile: ann.profile });
  await third.pressPlay();
  await playsOn(third, bob);
});

pageTest("a copy of a tab takes the seat, and the original can take it back", async (fixture) => {
  const { ann, bob } = await fixture.versusBot();
  const opened = ann.profile.waitForEvent("page");
  await ann.page.evaluate("void open(location.href)"); // copies sessionStorage, as Duplicate does
  const copy = new Player(await opened, "Ann");
  await ann.seesStatus("This game has moved to another tab.");
  await copy.nameToMove();

  await copy.page.close({ runBeforeUnload: true });
  await ann.press("Play here");
  await playsOn(ann, bob);
});

pageTestWith(
  { serverOptions: ["--grace=1"] },
  "whoever is back after the grace is told how the game ended, and why",
  async (fixture) => {
    const { ann, bob } = await fixture.versusBot("/?room=den");
    await playCells([ann], "b2");
    const link = ann.page.url();
    await ann.page.goto("about:blank");
    bob.send("MOVE a1");
    await bob.until("STATE.* by=forfeit");

    const later = await fixture.open("Ann", "/icon.svg", { profile: ann.profile });
    await learnsOfClosedTab(later);
    await later.page.goto(link);
    await later.sees("You were away for over 1 s, which counts as leaving the game.");
    assert.match(await later.status.innerText(), /Bob (won|wins)/);
    await later.seesMarkAt("a1");
    await later.press("New game");
    await later.seesStatus(/^Waiting/);
  },
);

pageTest("one screen starts again with the same names when the seats are gone", async (fixture) => {
  const screen = await fixture.hotseat("Ann", "Bob", { relayed: true });
  await playCells([screen], "b2");
  await fixture.stopServer("SIGKILL");
  await fixture.startServerAgain();

  await screen.seesStatus(/^Your seat was no longer held/);
  await screen.press("New game");
  assert.match(await screen.nameToMove(), /^(Ann|Bob)$/);
  assert.equal(await screen.countMarks(), 0);
});

pageTest("the page works where storage is forbidden", async (fixture) => {
  const profile = await fixture.newProfile();
  await profile.addInitScript(`for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new Error("Forbidden."); } });
  }`);
  const { ann, bob } = await fixture.versusBot("/", { profile });
  await playsOn(ann, bob);
});
