// Undo, hints, and a computer that takes time to think.

import assert from "node:assert/strict";

import { assertInView } from "../support/fit.js";
import { firstPlayerWins, playCells } from "../support/player.js";
import { phone, pageTest, pageTestWith } from "../support/fixture.js";

/** Ann is to move. If the computer was drawn to start, it has played. */
async function versusComputer(fixture, query) {
  const ann = await fixture.open("Ann", `/?computer=${query}`);
  await ann.pressPlay();
  await ann.seesStatus("Ann's turn now!");
  return ann;
}

async function askForHint(player) {
  await player.press("Hint");
  return (await player.page.getByText(/^Hint: try/).textContent()).match(/[a-t]\d+/)[0];
}

function countButtons(player) {
  return player.page.getByRole("button", { name: /^(Undo|Hint)$/, disabled: false }).count();
}

pageTest("Undo takes back a move and the computer's reply, and no more", async (fixture) => {
  const ann = await versusComputer(fixture, "easy&board=5x4x4");
  const marks = await ann.countMarks();
  await ann.cell("[ab]1, empty").first().click();
  await ann.cell("[ab]1, O").waitFor();
  await ann.seesStatus("Ann's turn now!");
  assert.equal(await ann.countMarks(), marks + 2);

  await ann.press("Undo");
  await ann.sees("The move was taken back.");
  assert.equal(await ann.countMarks(), marks);
  assert.match(await ann.statusAfter(() => ann.press("Undo")), /take back/);
  assert.equal(await ann.countMarks(), marks);
});

pageTestWith({ device: phone }, "after an undo the move before is the last", async (fixture) => {
  const screen = await fixture.hotseat("Ann", "Bob", { path: "/?mode=hotseat&board=ultimate" });
  await screen.page.emulateMedia({ reducedMotion: "no-preference" });
  await playCells([screen], "e5 d4");
  await screen.cell("b2").tap();
  await screen.sees("Tap b2 again");

  await screen.press("Undo");
  await screen.sees("The last move is now e5. Next: the middle board.");
  assert.equal(await screen.cell("e5, [OX], last move").count(), 1);
  await screen.seesNo("Tap b2 again");
  const animation = "getComputedStyle(document.querySelector('#board .last .mark')).animationName";
  assert.equal(await screen.page.evaluate(animation), "none");

  await screen.press("Undo");
  await screen.sees("The board is empty.");
  await playCells([screen], "a1");
  await screen.seesNo("taken back");
  assert.notEqual(await screen.page.evaluate(animation), "none");
});

pageTestWith(
  { device: { forcedColors: "active" } },
  "a hint marks its cell without colour, plays nothing, and is reached by keyboard",
  async (fixture) => {
    const screen = await fixture.hotseat();
    await playCells([screen], "a1 a2 b1 b2");
    assert.equal(await askForHint(screen), "c1");
    assert.equal(await screen.countMarks(), 4);
    const sign = "getComputedStyle(document.querySelector('.hint .mark'), '::before').content";
    assert.equal(await screen.page.evaluate(sign), '"?"');

    const { keyboard } = screen.page;
    for (const key of ["Shift+Tab", "Shift+Tab", "Shift+Tab"]) await keyboard.press(key);
    await screen.hasFocusOn(screen.cell("c1, empty, hint"));
    await keyboard.press("Enter");
    await screen.seesStatus(/won the game!$/);
    assert.equal(await screen.cell(".*, hint").count(), 0);
  },
);

pageTest("a hint outlasts a reload", async (fixture) => {
  const screen = await fixture.hotseat();
  const cell = await askForHint(screen);
  await screen.page.reload();
  await screen.nameToMove();
  assert.equal(await screen.cell(`${cell}, empty, hint`).count(), 1);
});

pageTest("the player and a watcher see that the computer thinks", async (fixture) => {
  const ann = await versusComputer(fixture, "hard&board=gomoku");
  const cy = await fixture.open("Cy");
  await cy.press("Watch Ann vs Computer");
  await cy.seesStatus("Ann's turn now!");
  await cy.page.getByRole("group", { name: "Score" }).getByText("hard").waitFor();
  assert.equal(await countButtons(cy), 0);

  const move = () => ann.cell("[ab]1, empty").first().click();
  const seenByCy = await cy.statusAfter(async () => {
    assert.equal(await ann.statusAfter(move), "Computer is thinking…");
  });
  assert.equal(seenByCy, "Computer is thinking…");
  await ann.seesStatus("Ann's turn now!");
});

pageTest("there is no Undo or Hint with a clock, a second person or a result", async (fixture) => {
  assert.equal(await countButtons(await versusComputer(fixture, "easy&clock=600")), 0);
  assert.equal(await countButtons((await fixture.versusBot()).ann), 0);
  const screen = await fixture.hotseat();
  assert.equal(await countButtons(screen), 2);
  await playCells([screen], firstPlayerWins);
  assert.equal(await countButtons(screen), 0);
});

pageTest(
  "Undo and Hint fit beside the longest note, and axe finds no violation",
  async (fixture) => {
    const path = "/?mode=hotseat&board=ultimate";
    const screen = await fixture.hotseat("Christopher", "Christina", { path });
    for (const cell of ["e5", "d4"]) {
      await assertInView(screen, "#board", "#announcements", "#undo", "#hint", "#resign", "#leave");
      await playCells([screen], cell);
    }
    await screen.cell(`${await askForHint(screen)}, empty, hint`).waitFor();
    await screen.checkAccessibility();
  },
);
