// Players who give no name.

import assert from "node:assert/strict";

import { playCells } from "../support/player.js";
import { pageTest } from "../support/fixture.js";

/** Opens a tab in which every random number is `chance`. */
async function openGuest(fixture, chance, profile) {
  profile ??= await fixture.newProfile();
  const guest = await fixture.open("", "/icon.svg", { profile });
  await guest.page.addInitScript(`Math.random = () => ${chance}`);
  await guest.page.goto(new URL("/", guest.page.url()).href);
  return guest;
}

pageTest("each browser has a default name of its own, and keeps it", async (fixture) => {
  const one = await openGuest(fixture, 0);
  const other = await openGuest(fixture, 0.99999);
  const later = await openGuest(fixture, 0.5, one.profile);
  assert.equal(await later.field("Your name").getAttribute("placeholder"), "Guest 22222");
  assert.equal(await other.field("Your name").getAttribute("placeholder"), "Guest zzzzz");
  assert.equal(await other.field("Second player").getAttribute("placeholder"), "Friend zzzzz");
});

pageTest("a guest's score of all time has no other guest's games", async (fixture) => {
  async function meetBob(guest) {
    await guest.press(/^Play a friend/);
    await guest.seesStatus(/^Waiting/);
    const bob = await fixture.bot("Bob");
    bob.send("RESIGN");
    await guest.seesStatus(/^Bob resigned/);
    await guest.say("Thanks");
    await bob.until("CHAT"); // The server has answered TALLY before this.
    await bob.quit();
    await guest.button("New game").waitFor();
    const tally = await guest.page.locator("#tally").textContent();
    await guest.press("Leave");
    return tally;
  }
  const one = await openGuest(fixture, 0);
  assert.equal(await meetBob(one), "");
  assert.equal(await meetBob(await openGuest(fixture, 0.5)), "");
  assert.equal(await meetBob(one), "All time 2–0, 0 drawn");
});

pageTest("at one screen, only names that were given have a score of all time", async (fixture) => {
  const screen = await openGuest(fixture, 0);
  async function tallyAfterGame(o, x) {
    await screen.fillNames(o, x);
    await screen.press(/^Two at one screen/);
    await playCells([screen], "b2");
    await screen.giveUp("Resign");
    await screen.press("Play again");
    await screen.nameToMove(); // The server has answered TALLY before this.
    const tally = await screen.page.locator("#tally").textContent();
    await screen.giveUp("Leave");
    return tally;
  }
  for (const [o, x, expected] of [
    ["", "", /^$/],
    ["Ann", "", /^$/],
    ["Ann", "Bob", /^All time/],
  ]) {
    await tallyAfterGame(o, x);
    assert.match(await tallyAfterGame(o, x), expected);
  }
});
