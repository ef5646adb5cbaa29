// Large boards under a finger, a mouse and a keyboard, and Ultimate's small boards.

import assert from "node:assert/strict";

import { assertInView } from "../support/fit.js";
import { playCells } from "../support/player.js";
import { phone, pageTest, pageTestWith } from "../support/fixture.js";

const atOneScreen = (fixture, board) =>
  fixture.hotseat("Ann", "Bob", { path: `/?mode=hotseat&board=${board}` });

/** The first player takes the three small boards of the top row. */
const ultimateWin = "a2 a4 b2 d4 c2 h4 d2 b4 e2 e4 f2 i4 g2 c4 h2 f4 i2";

/** Those of the nine, counted from 1 in reading order, that have a frame or a large mark. */
function smallBoards({ page }) {
  return page.locator("#board .small").evaluateAll((smalls) => {
    const { getComputedStyle } = smalls[0].ownerDocument.defaultView;
    const those = (has) => smalls.flatMap((small, index) => (has(small) ? index + 1 : []));
    return {
      framed: those((small) => getComputedStyle(small).outlineStyle === "double"),
      marked: those(
        (small) => getComputedStyle(small.firstElementChild, "::before").content !== "none",
      ),
    };
  });
}

pageTestWith(
  { device: phone },
  "on small cells a tap aims, and the next plays",
  async (fixture) => {
    const screen = await atOneScreen(fixture, "gomoku");
    await screen.cell("h14").tap();
    await screen.sees("Tap h14 again to play it.");
    await screen.cell("i14").tap({ position: { x: 3, y: 10 } }); // inside the frame of the aim
    await screen.sees("Tap i14 again to play it.");
    assert.equal(await screen.countMarks(), 0);
    await screen.cell("i14").tap();
    await screen.seesMarkAt("i14");
    await screen.seesNo("again to play it");

    await screen.cell("a1").click();
    await screen.seesMarkAt("a1");
    assert.match(await screen.statusAfter(() => screen.cell("a1").tap()), /is taken/);
    assert.equal(await screen.countMarks(), 2);
  },
);

pageTestWith({ device: phone }, "a pen aims as a finger does", async (fixture) => {
  const screen = await atOneScreen(fixture, "gomoku");
  const devTools = await screen.profile.newCDPSession(screen.page);
  const { x, y } = await screen.cell("h8").boundingBox();
  const tap = async () => {
    for (const type of ["mousePressed", "mouseReleased"]) {
      const press = { type, x: x + 8, y: y + 8, button: "left", clickCount: 1, pointerType: "pen" };
      await devTools.send("Input.dispatchMouseEvent", press);
    }
  };
  await tap();
  await screen.sees("Tap h8 again to play it.");
  await tap();
  await screen.seesMarkAt("h8");
});

pageTest("the cells are all equal, and their coordinates stand beside them", async (fixture) => {
  const screen = await atOneScreen(fixture, "gomoku");
  const { page } = screen;
  const sizes = await screen
    .cell("\\w+, empty")
    .evaluateAll((cells) =>
      cells.flatMap((cell) => [
        cell.getBoundingClientRect().width,
        cell.getBoundingClientRect().height,
      ]),
    );
  assert.deepEqual([...new Set(sizes)], [Math.round(sizes[0])]);
  const cell = await screen.cell("k12").boundingBox();
  const letter = await page.locator("#letters").getByText("k").boundingBox();
  const number = await page.locator("#numbers").getByText("12").boundingBox();
  assert.ok(cell.x < letter.x && letter.x + letter.width < cell.x + cell.width);
  assert.ok(cell.y < number.y && number.y + number.height < cell.y + cell.height);
});

pageTestWith({ device: phone }, "on large cells one tap plays", async (fixture) => {
  const screen = await atOneScreen(fixture, "4x4x4");
  await screen.cell("a4").tap();
  await screen.seesMarkAt("a4");
});

pageTestWith({ device: phone }, "an aim ends with its game", async (fixture) => {
  const { ann, bob } = await fixture.versusBot("/?board=gomoku");
  await ann.cell("h14").tap();
  await ann.sees("Tap h14 again");
  bob.send("RESIGN");
  await ann.seesNo("Tap h14 again");
});

pageTest("the board is one tab stop, and the arrows start at the last move", async (fixture) => {
  const screen = await atOneScreen(fixture, "20x20x6");
  const { keyboard } = screen.page;
  await playCells([screen], "s20");
  await screen.button("Rules").focus();
  await keyboard.press("Shift+Tab");
  await screen.hasFocusOn(screen.cell("s20, [OX], last move"));
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", "Enter"]) await keyboard.press(key);
  await screen.seesMarkAt("t20");
  await keyboard.press("Tab");
  await screen.hasFocusOn(screen.button("Rules"));
  await assertInView(screen, "#board", "#announcements", "#resign");
});

pageTest("a board that is far from square fits, with square cells", async (fixture) => {
  const screen = await atOneScreen(fixture, "3x20x5");
  await assertInView(screen, "#board", "#announcements", "#resign");
  const { width, height } = await screen.cell("c20").boundingBox();
  assert.ok(Math.abs(width - height) < 1);
});

pageTest("Ultimate tells its rule, and where the move is due", async (fixture) => {
  const { ann, bob } = await fixture.versusBot("/?board=ultimate");
  await ann.sees("Your cell picks the small board");
  await playCells([ann], "h8");
  bob.send("MOVE f4");
  await ann.sees("Bob played f4. Next: the top right board.");
  assert.equal(await ann.cell("[g-i][1-3], empty, playable").count(), 9);
  assert.equal(await ann.cell(".., empty, playable").count(), 9);
  await ann.checkAccessibility();
  await assertInView(ann, "#board", "#announcements", "#resign");

  assert.match(await ann.refusalAt("a9"), /small board/);
});

pageTestWith(
  { device: { forcedColors: "active" } },
  "Ultimate needs no colour",
  async (fixture) => {
    const bob = await fixture.bot("Bob", "HOTSEAT board=ultimate :Cy");
    const ann = await fixture.open("Ann", `/?room=${bob.room}`);
    await ann.pressPlay();
    await ann.press("Watch");
    await ann.nameToMove();

    const moves = ultimateWin.split(" ");
    bob.send(...moves.slice(0, 5));
    await ann.cell("a1, empty, top left board is won by").waitFor();
    assert.deepEqual(await smallBoards(ann), { framed: [6], marked: [1] });

    bob.send(...moves.slice(5));
    await ann.seesStatus(/won the game!$/);
    assert.deepEqual((await smallBoards(ann)).framed, [1, 2, 3]);
    assert.equal(await ann.cell(".., \\w+, winning line").count(), 27);
  },
);
