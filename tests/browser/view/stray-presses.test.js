// A second tap, a held key, and a screen that changes under a finger.

import assert from "node:assert/strict";

import { hastily } from "../support/pace.js";
import { firstPlayerWins, playCells } from "../support/player.js";
import { phone, pageTest, pageTestWith } from "../support/fixture.js";

async function centreOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps a control, and the same spot 450 ms later. */
async function tapTwice(player, control, between) {
  const { x, y } = await centreOf(control);
  const tap = () => player.page.mouse.click(x, y);
  await tap();
  await between();
  await hastily(player, 450, tap);
}

/** A move that was sent would by now be shown, as sent or as made. */
async function assertNoMove(screen) {
  assert.equal(await screen.cell(".., empty").count(), 9);
}

pageTestWith({ device: phone }, "a second tap on any button does nothing more", async (fixture) => {
  const screen = await fixture.open("Ann", "/?mode=hotseat");
  await screen.fillNames("Ann", "Bob");
  await tapTwice(screen, screen.button(/^Two at one screen/), () => screen.nameToMove());
  await assertNoMove(screen);

  await tapTwice(screen, screen.button("Resign"), () => screen.sees("then wins."));
  await tapTwice(screen, screen.button("Keep playing"), () => screen.seesNo("then wins."));
  await assertNoMove(screen);

  await screen.giveUp("Resign");
  await screen.seesStatus(/resigned/);
  await tapTwice(screen, screen.button("Play again"), () => screen.nameToMove());
  assert.equal(await screen.page.getByRole("dialog").count(), 0);
  await screen.nameToMove();
});

pageTestWith(
  { device: phone },
  "a board that jumps under a finger is not played",
  async (fixture) => {
    const ann = await fixture.waiting("Ann");
    await ann.page.getByText("Nobody else is here yet.").scrollIntoViewIfNeeded();
    const bob = await fixture.bot("Bob");
    if ((await bob.until("STATE")).turn === "X") bob.send("MOVE c3");
    await ann.seesStatus("Ann's turn now!");

    const { x, y } = await centreOf(ann.cell("b2"));
    const tap = () => ann.page.touchscreen.tap(x, y);
    await hastily(ann, 450, tap);
    assert.ok(await ann.cell("b2, empty").isVisible());
    await hastily(ann, 50, tap);
    await ann.seesMarkAt("b2");
  },
);

pageTestWith({ device: phone }, "no button takes the place of another", async (fixture) => {
  const screen = await fixture.hotseat();
  const placeOf = (name) => screen.button(name).boundingBox();
  const [leave, ...gone] = await Promise.all(["Leave", "Resign", "Undo", "Hint"].map(placeOf));
  const board = await screen.cell("c3").boundingBox();
  await playCells([screen], firstPlayerWins);
  const again = await placeOf("Play again");
  for (const { y } of gone) assert.ok(again.y + again.height <= y);
  assert.deepEqual(await screen.cell("c3").boundingBox(), board);
  assert.deepEqual(await screen.button("Leave").boundingBox(), leave);
});

pageTest("a double tap on Undo takes back one move", async (fixture) => {
  const screen = await fixture.hotseat();
  await playCells([screen], "a1 b2 c3");
  await tapTwice(screen, screen.button("Undo"), () => screen.cell("c3, empty").waitFor());
  await playCells([screen], "a3");
  assert.deepEqual(await screen.moves(), ["a1", "b2", "a3"]);
});

pageTest("a question goes when its game ends", async (fixture) => {
  const { ann, bob } = await fixture.versusBot();
  await ann.press("Resign");
  await ann.sees("Resign this game?");
  bob.send("RESIGN");
  await ann.seesNo("Resign this game?");
});

pageTest("a second or held Enter plays nothing, and resigns nothing", async (fixture) => {
  const screen = await fixture.open("Ann", "/?mode=hotseat");
  const { keyboard } = screen.page;
  await screen.fillNames("Ann", "Bob");
  await keyboard.down("Enter");
  await screen.nameToMove();
  await hastily(screen, 200, async () => {
    await keyboard.down("Enter");
    await keyboard.up("Enter");
    await keyboard.press("Enter");
  });
  await assertNoMove(screen);
  await screen.hasFocusOn(screen.cell("b2"));

  await screen.button("Resign").press("Enter");
  await keyboard.press("Enter");
  await playCells([screen], "b2");
});

pageTest(
  "a double click plays once, and a quick click on the next cell counts",
  async (fixture) => {
    const screen = await fixture.hotseat();
    const { mouse } = screen.page;
    await hastily(screen, 100, () => screen.cell("a1").dblclick());
    await screen.seesMarkAt("a1");
    await screen.nameToMove();

    const { x, y } = await screen.cell("b2").boundingBox();
    await mouse.click(x - 8, y + 8);
    await screen.seesMarkAt("a2");
    await mouse.move(x + 8, y + 8);
    await hastily(screen, 100, () => mouse.down({ clickCount: 2 }));
    await mouse.up({ clickCount: 2 });
    await screen.seesMarkAt("b2");
    assert.equal(await screen.countMarks(), 3);
  },
);

pageTest("rows of the list stay where they are", async (fixture) => {
  const bob = await fixture.bot("Bob", "PLAY clock=11");
  await fixture.bot("Cy", "PLAY clock=12");
  await fixture.bot("Di", "PLAY clock=13");
  const ann = await fixture.open("Ann");
  const [first, last] = await Promise.all(
    ["Join Bob", "Join Di"].map((name) => ann.button(name).boundingBox()),
  );

  await bob.quit();
  await ann.sees("Gone");
  await fixture.bot("Ed", "PLAY clock=12");
  await ann.button("Watch Cy vs Ed").waitFor();
  await fixture.bot("Flo", "PLAY clock=14");
  assert.deepEqual(await ann.button("Join Flo").boundingBox(), first);
  assert.deepEqual(await ann.button("Join Di").boundingBox(), last);
});
