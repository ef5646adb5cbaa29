// axe-core on each look of the page, and play without a mouse.

import assert from "node:assert/strict";

import { firstPlayerWins, playCells } from "./support/player.js";
import { scene } from "./support/scene.js";

const widestName = "W".repeat(24);

async function checkEveryLook(stage) {
  const ann = await stage.waiting(widestName, "/?clock=600");
  await ann.checkAccessibility();

  const bob = await stage.open("Bob", "/?clock=600");
  await bob.press("Play!");
  await bob.unfold("Rooms to join or watch");
  await bob.sees(widestName);
  await bob.checkAccessibility();

  await bob.pressPlay();
  await ann.say("W".repeat(200));
  await bob.sees("W".repeat(200));
  await bob.checkAccessibility();

  const screen = await stage.hotseat(widestName, widestName);
  await playCells([screen], firstPlayerWins);
  await screen.checkAccessibility();
}

for (const width of [320, 1280]) {
  scene(`no violation and no sideways scrolling at ${width} px`, checkEveryLook, {
    viewport: { width, height: 720 },
  });
}

scene("the keyboard alone plays a game, and starts the next", async (stage) => {
  const screen = await stage.open("Ann", "/?mode=hotseat");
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

  await tabTo(screen.field("Player 1 (O)"));
  await press("A Tab B Tab Enter");
  await screen.nameToMove();
  for (const [keys, cell] of [
    ["Enter", "a1"],
    ["ArrowDown Space", "a2"],
    ["ArrowUp ArrowUp ArrowRight Enter", "b1"],
    ["Tab ArrowDown ArrowLeft Enter", "b2"],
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

scene("marks move only for those who have not asked for less motion", async (stage) => {
  const screen = await stage.hotseat();
  await playCells([screen], "b2");
  const animation = "getComputedStyle(document.querySelector('.last .mark')).animationName";
  assert.equal(await screen.page.evaluate(animation), "none");
  await screen.page.emulateMedia({ reducedMotion: "no-preference" });
  assert.notEqual(await screen.page.evaluate(animation), "none");
});
