// axe-core on each look of the page, and play without a mouse, sight or colours.

import assert from "node:assert/strict";

import { firstPlayerWins, playCells } from "../support/player.js";
import { phone, pageTest, pageTestWith } from "../support/fixture.js";

const widestName = "W".repeat(24);

pageTestWith(
  { device: phone },
  "axe finds no violation in any look of the page",
  async (fixture) => {
    const bob = await fixture.bot(widestName, "PLAY clock=599");
    const ann = await fixture.open(widestName, "/?clock=600");
    await ann.pressPlay("n".repeat(25));
    await ann.reasonBeside("Your name");
    await ann.sees(widestName);
    await ann.checkAccessibility();

    await ann.pressPlay();
    await ann.sees("waits too");
    await ann.checkAccessibility();

    await ann.press(`Join ${widestName}`);
    await ann.nameToMove();
    bob.send(`SAY ${"W".repeat(200)}`);
    await ann.sees("W".repeat(200));
    await ann.checkAccessibility();
    await ann.press("Resign");
    await ann.checkAccessibility();

    const screen = await fixture.hotseat(widestName, widestName);
    await screen.page.setViewportSize({ width: 1280, height: 720 });
    await playCells([screen], firstPlayerWins);
    await screen.checkAccessibility();
  },
);

pageTest("the keyboard alone plays a game, and starts the next", async (fixture) => {
  const screen = await fixture.open("Ann", "/?mode=hotseat");
  const { keyboard } = screen.page;
  const press = async (keys) => {
    for (const key of keys.split(" ")) await keyboard.press(key);
  };
  const tabTo = async (control) => {
    const focused = control.and(screen.page.locator(":focus"));
    for (let tabs = 0; !(await focused.count()); ++tabs) {
      assert.ok(tabs < 20, `Tab does not reach ${control}`);
      await press("Tab");
    }
  };

  await screen.hasFocusOn(screen.field("Your name"));
  await press("A Enter");
  await screen.nameToMove();
  await screen.hasFocusOn(screen.cell("b2"));
  const frame = "getComputedStyle(document.activeElement, '::after').borderStyle";
  assert.equal(await screen.page.evaluate(frame), "dashed");
  for (const [keys, cell] of [
    ["ArrowUp ArrowLeft Enter", "a1"],
    ["ArrowDown Space", "a2"],
    ["ArrowUp ArrowUp ArrowRight Enter", "b1"],
    ["Tab Shift+Tab ArrowDown Enter", "b2"],
    ["ArrowUp ArrowRight Enter", "c1"],
  ]) {
    await press(keys);
    await screen.seesMarkAt(cell);
  }
  await screen.seesStatus(/won the game!$/);

  await tabTo(screen.button("Play again"));
  await press("Enter");
  await screen.nameToMove();
});

pageTest("in Ultimate, the keyboard's cursor goes to the board that is due", async (fixture) => {
  const screen = await fixture.open("Ann", "/?mode=hotseat&board=ultimate");
  const { keyboard } = screen.page;
  await keyboard.press("Enter");
  await screen.hasFocusOn(screen.cell("e5"));
  for (const key of ["ArrowUp", "ArrowRight", "Enter"]) await keyboard.press(key);
  await screen.hasFocusOn(screen.cell("h2, empty, playable"));
  await keyboard.press("Enter");
  await screen.hasFocusOn(screen.cell("[d-f][4-6], empty, playable"));
});

pageTest("the opponent's move is told by its cell, and a low clock once", async (fixture) => {
  const { ann, bob } = await fixture.versusBot("/?clock=600", { relayed: true });
  await playCells([ann], "a1");
  const start = await ann.stopDate();
  bob.send("MOVE b2");
  await ann.page.locator("[aria-live]").getByText("Bob played b2.").waitFor();
  await ann.cell("b2, X, last move").waitFor();

  await ann.page.evaluate(`
    window.spoken = [];
    const region = document.querySelector("#spoken-clock");
    new MutationObserver(() => spoken.push(region.textContent)).observe(region, { childList: true });`);
  for (const left of [9, 8]) {
    await ann.page.clock.setFixedTime(start + (600 - left) * 1000);
    await ann.page.getByRole("timer").getByText(`${left} s`, { exact: true }).waitFor();
  }
  assert.deepEqual(await ann.page.evaluate("spoken"), ["Your time is running out."]);
});

pageTestWith(
  { device: { forcedColors: "active" } },
  "the turn shows in forced colours",
  async (fixture) => {
    const { ann } = await fixture.versusBot();
    const outlineOf = (mark) =>
      ann.page.evaluate(`getComputedStyle(document.querySelector("#seat-${mark}")).outlineStyle`);
    assert.deepEqual([await outlineOf("O"), await outlineOf("X")], ["solid", "none"]);
  },
);

pageTest("marks move only for those who have not asked for less motion", async (fixture) => {
  const screen = await fixture.hotseat();
  await playCells([screen], "b2");
  const animation = "getComputedStyle(document.querySelector('#board .last .mark')).animationName";
  assert.equal(await screen.page.evaluate(animation), "none");
  await screen.page.emulateMedia({ reducedMotion: "no-preference" });
  assert.notEqual(await screen.page.evaluate(animation), "none");
});
