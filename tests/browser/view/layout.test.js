// All that a player needs is in view at once, on every screen.

import assert from "node:assert/strict";

import { assertInView } from "../support/fit.js";
import { firstPlayerWins, playCells } from "../support/player.js";
import { phone, pageTest, pageTestWith } from "../support/fixture.js";

const always = ["#board", "#announcements", "#leave"];
const players = ["#seat-O .name", "#seat-O .tag", "#seat-X .name"];

pageTest("each state of a game fits", async (fixture) => {
  const ann = await fixture.open("Christopher", "/?clock=600");
  await assertInView(ann, "#name", "#play");
  await ann.pressPlay();
  await ann.seesStatus(/^Waiting/);
  await assertInView(ann, ...always, "#invitation button");

  const bob = await fixture.bot("Christina", "PLAY clock=600");
  if ((await bob.until("STATE")).turn === "X") bob.send("MOVE c3");
  await ann.seesStatus("Christopher's turn now!");
  await assertInView(ann, ...always, ...players, "#countdown", "#resign");
  await ann.press("Resign");
  await assertInView(ann, "#question", "#yes", "#no");
  await ann.press("Yes, resign");

  bob.send("SAY Good game!");
  await ann.sees("Good game!");
  await ann.seesStatus(/resigned/);
  await assertInView(ann, ...always, ...players, "#again");

  await ann.field("Message").click();
  await ann.button("Play again").dispatchEvent("click");
  bob.send("AGAIN");
  await ann.nameToMove();
  await bob.drop();
  await ann.sees("lost the connection");
  await assertInView(ann, ...always, ...players, "#seat-X .tag", "#countdown");
});

pageTest("one screen fits, with the longest names", async (fixture) => {
  const screen = await fixture.open("Ann", "/?mode=hotseat");
  await assertInView(screen, "#player-o", "#player-x", "#play");
  await screen.fillNames("W".repeat(24), "M".repeat(24));
  await screen.press("Play!");
  await screen.nameToMove();
  await screen.page.setViewportSize({ width: 1366, height: 650 });
  await playCells([screen], firstPlayerWins);
  await assertInView(screen, ...always, "#again");
});

pageTestWith({ device: phone }, "a new message is in view on a phone", async (fixture) => {
  const { ann, bob } = await fixture.versusBot();
  bob.send("SAY Your go");
  const unread = ann.page.locator("#unread");
  await unread.getByText("Bob: Your go").waitFor();
  assert.ok((await unread.boundingBox()).y < phone.viewport.height);
  await ann.cell("b2").tap();
  await unread.waitFor({ state: "hidden" });
});

pageTest("the form stays in its place while a size is typed", async (fixture) => {
  const ann = await fixture.open("Ann", "/?board=3x20x5");
  const place = await ann.field("Columns").boundingBox();
  await ann.field("Columns").fill("20");
  await ann.field("Rows").fill("3");
  await ann.cell("t3").waitFor();
  assert.deepEqual(await ann.field("Columns").boundingBox(), place);
});

pageTest("the panel stands beside the board on a wide screen", async (fixture) => {
  const screen = await fixture.hotseat();
  const board = await screen.page.getByRole("group", { name: "Board" }).boundingBox();
  assert.ok((await screen.status.boundingBox()).x >= board.x + board.width);
});

pageTest("a right-to-left name does not reorder the text around it", async (fixture) => {
  const ann = await fixture.waiting("Ann");
  const bob = await fixture.bot("דוד");
  bob.send("SAY 1 more?");
  await ann.sees("1 more?");
  const [name, message] = await ann.page.evaluate(`(() => {
    const range = new Range();
    const texts = document.createTreeWalker(document.querySelector(".words"), NodeFilter.SHOW_TEXT);
    const lefts = {};
    while (texts.nextNode()) {
      for (const [at, letter] of [...texts.currentNode.data].entries()) {
        range.setStart(texts.currentNode, at);
        range.setEnd(texts.currentNode, at + 1);
        lefts[letter] = range.getBoundingClientRect().left;
      }
    }
    return [lefts["ו"], lefts["1"]];
  })()`);
  assert.ok(name < message);
});
