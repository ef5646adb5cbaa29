// Choosing a board, and meeting on one.

import assert from "node:assert/strict";

import { playCells } from "../support/player.js";
import { pageTest } from "../support/fixture.js";

pageTest(
  "a chosen board is in the link, and a friend who follows it plays there",
  async (fixture) => {
    const ann = await fixture.open("Ann");
    await ann.chooseBoard("Five in a row");
    await ann.pressPlay();
    await ann.seesStatus(/^Waiting/);
    assert.match(await ann.invitation(), /^\/\?room=\w+&board=gomoku$/);

    const bob = await fixture.open("Bob", await ann.invitation());
    await bob.pressPlay();
    assert.equal(await bob.nameToMove(), await ann.nameToMove());
    assert.equal(await bob.cell("o15, empty").count(), 1);
  },
);

pageTest(
  "a custom size is checked, played to its end, and changed between games",
  async (fixture) => {
    const screen = await fixture.open("Ann", "/?mode=hotseat");
    await screen.fillNames("Ann", "Bob");
    await screen.chooseBoard("Custom size");
    await screen.field("Columns").fill("21");
    await screen.press(/^Two at one screen/);
    assert.match(await screen.reasonBeside("Columns"), /3 to 20 cells/);
    await screen.field("Columns").fill("5");
    await screen.field("Rows").fill("3");
    await screen.press(/^Two at one screen/);
    await screen.sees("4 in a row on 5×3");

    await playCells([screen], "b3 a1 c3 b1 d3 c1 e3");
    await screen.seesStatus(/won the game!$/);
    assert.equal(await screen.cell("[b-e]3, [OX], winning line").count(), 4);

    const score = await screen.score();
    await screen.press("Another board");
    await screen.chooseBoard("Ultimate");
    await screen.press("Play");
    await screen.cell("i9, empty, playable").waitFor();
    assert.equal(await screen.score(), score);
  },
);

pageTest("the error about a size goes when any of its fields is corrected", async (fixture) => {
  const ann = await fixture.open("Ann", "/?board=4x4x5");
  assert.match(await ann.reasonBeside("In a row"), /longer side/);
  await ann.field("Columns").fill("5");
  await ann.seesNo("longer side");
  assert.equal(await ann.page.locator("[aria-invalid]").count(), 0);
});

pageTest("one player offers another board, and the other accepts it", async (fixture) => {
  const { ann, bob } = await fixture.match("/?room=den");
  const cy = await fixture.open("Cy");
  await cy.press("Watch Ann vs Bob");
  await cy.nameToMove();
  await bob.giveUp("Resign");
  await bob.press("Play again");
  await ann.press("Another board");
  await ann.chooseBoard("Five in a row");
  await ann.checkAccessibility();
  await ann.press("Offer");
  await bob.sees("Ann wants to play Five in a row.");
  await bob.press("Play Five in a row");
  for (const player of [ann, bob, cy]) {
    await player.cell("o15, empty").waitFor();
    assert.equal(await player.score(), "1-0-0");
  }
});

pageTest("against the computer, perfect becomes hard on a larger board", async (fixture) => {
  const ann = await fixture.open("Ann", "/?computer=perfect");
  await ann.pressPlay();
  await ann.giveUp("Resign");
  await ann.press("Another board");
  await ann.chooseBoard("Ultimate");
  await ann.press("Play");
  await ann.cell("i9").waitFor();
  await ann.page.getByRole("group", { name: "Score" }).getByText("hard").waitFor();
});

pageTest("each board has its rules, before a game and in it", async (fixture) => {
  const screen = await fixture.open("Ann", "/?board=20x3x6");
  await screen.press("Rules");
  await screen.sees("The first with 6 in a row wins");
  await screen.press("Close");
  await screen.chooseBoard("Ultimate");
  await screen.press(/^Two at one screen/);
  await screen.nameToMove();
  for (let time = 0; time < 2; ++time) {
    await screen.press("Rules");
    await screen.sees("If you are sent to a closed board");
    await screen.page.getByRole("img", { name: "The top right board is due." }).waitFor();
    if (time === 0) await screen.checkAccessibility();
    await screen.page.keyboard.press("Escape");
    await screen.seesNo("If you are sent");
  }
});

pageTest("a link to a board that does not exist says so, and starts nothing", async (fixture) => {
  const ann = await fixture.open("Ann", "/?board=chess");
  await ann.pressPlay();
  assert.match(await ann.reasonBeside("Board to play on"), /does not exist.*Five in a row/);
  await ann.chooseBoard("Classic");
  await ann.pressPlay();
  await ann.seesStatus(/^Waiting/);
});

pageTest("a link without a board leads to the room's own, and says so", async (fixture) => {
  await fixture.bot("Bob", "PLAY room=den board=gomoku clock=600");
  const ann = await fixture.open("Ann", "/?room=den");
  await ann.pressPlay();
  await ann.sees("This room plays Five in a row. The clock gives 600 s a move.");

  const cy = await fixture.open("Cy", "/?room=den");
  await cy.pressPlay();
  await cy.press("Watch");
  await cy.cell("o15").waitFor();
});

pageTest("whoever chose another board than the room's is asked first", async (fixture) => {
  await fixture.bot("Bob", "PLAY room=den board=gomoku");
  const ann = await fixture.open("Ann", "/?room=den&board=ultimate");
  await ann.pressPlay();
  await ann.seesStatus("That room plays Five in a row.");
  await ann.press("Play Five in a row");
  await ann.nameToMove();
});

pageTest("the list shows each room's board, and leads to it", async (fixture) => {
  await fixture.bot("Bob", "PLAY board=7x6x4");
  await fixture.bot("Cy", "HOTSEAT board=ultimate clock=600 :Di");
  const ann = await fixture.open("Ann");
  await ann.sees("Ultimate · 600 s a move");
  await ann.sees("4 in a row on 7×6 · waits for anyone");
  await ann.field("Your name").fill("Ann");
  await ann.press("Join Bob");
  await ann.nameToMove();
  await ann.cell("g6").waitFor();
});

pageTest("the computer answers on a large board", async (fixture) => {
  const ann = await fixture.open("Ann", "/?board=gomoku");
  await ann.field("Level").selectOption("1 easy");
  await ann.pressPlay();
  await ann.seesStatus("Ann's turn now!");
  const marks = await ann.countMarks();
  await ann.cell("[ab]1, empty").first().click();
  await ann
    .cell("\\w+, [OX]")
    .nth(marks + 1)
    .waitFor();
});

pageTest("the strongest level follows the board, and each level is explained", async (fixture) => {
  const ann = await fixture.open("Ann", "/?computer=hard");
  const opponent = ann.field("Level");
  const levels = () => opponent.getByRole("option").allTextContents();
  await ann.sees("Never loses.");
  assert.equal(String(await levels()), "1 easy,2,3,4 medium,5,6,7,8,9,10 perfect");

  await ann.chooseBoard("Ultimate");
  await ann.sees("up to a second a move");
  assert.equal((await levels()).at(-1), "10 hard");
  assert.equal(await opponent.inputValue(), "hard");
  await opponent.selectOption("1 easy");
  await ann.sees("Overlooks threats");
});

pageTest("an older server is said to be too old, and is sent nothing", async (fixture) => {
  const profile = await fixture.newProfile();
  const received = [];
  await profile.routeWebSocket(/\/ws$/, (socket) => {
    socket.onMessage((line) => received.push(line));
    socket.send("HELLO protocol=1 release=2");
  });
  const ann = await fixture.open("Ann", "/?board=ultimate", { profile });
  await ann.pressPlay();
  await ann.seesStatus("This server is too old for this page.");
  await ann.page.goto(new URL("/?tournament=cup", ann.page.url()).href);
  await ann.seesStatus("This server is too old for this page.");
  assert.deepEqual(received, []);
});
