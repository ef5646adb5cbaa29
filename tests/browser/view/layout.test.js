// All that a player needs is in view at once, on every screen.

import assert from "node:assert/strict";

import { host } from "../support/chromium.js";
import { assertInView } from "../support/fit.js";
import { firstPlayerWins, playCells } from "../support/player.js";
import { phone, pageTest, pageTestWith } from "../support/fixture.js";

const always = ["#board", "#announcements", "#leave"];
const players = ["#seat-O .name", "#seat-O .tag", "#seat-X .name"];

pageTest("each state of a game fits", async (fixture) => {
  const ann = await fixture.open("Christopher", "/?clock=600");
  await assertInView(ann, "#boards", "#name", "#ways");
  await ann.pressPlay();
  await ann.seesStatus(/^Waiting/);
  await assertInView(ann, ...always, "#invitation button");

  const bob = await fixture.bot("Christina", "PLAY clock=600");
  if ((await bob.until("STATE")).turn === "X") bob.send("MOVE c3");
  await ann.seesStatus("Christopher's turn now!");
  await assertInView(ann, ...always, ...players, ".clock:not(:empty)", "#resign");
  await ann.press("Resign");
  await assertInView(ann, "#question", "#yes", "#no");
  await ann.press("Yes, resign");

  bob.send("SAY Good game!");
  await ann.sees("Good game!");
  await ann.seesStatus(/resigned/);
  await assertInView(ann, ...always, ...players, "#again");

  await ann.field("Message").click();
  await ann.press("Play again");
  bob.send("AGAIN");
  await ann.nameToMove();
  await bob.drop();
  await ann.sees("lost the connection");
  await assertInView(ann, ...always, ...players, "#seat-X .tag", ".clock:not(:empty)");
});

pageTest("one screen fits, with the longest names", async (fixture) => {
  const screen = await fixture.open("Ann", "/?mode=hotseat");
  await screen.fillNames("W".repeat(24), "M".repeat(24));
  await screen.press(/^Two at one screen/);
  await screen.nameToMove();
  await screen.page.setViewportSize({ width: 1366, height: 650 });
  await playCells([screen], firstPlayerWins);
  await assertInView(screen, "#board", "#seat-O p", "#seat-X p", "#status");
});

pageTest("on a low screen, the board keeps the width and the names are whole", async (fixture) => {
  const path = "/?mode=hotseat&board=gomoku&clock=600";
  const screen = await fixture.hotseat("Maximiliane Featherstone", "Christina", { path });
  await assertInView(screen, "#board", "#seat-O p", "#seat-X p", "#leave");
  await screen.page.setViewportSize({ width: 320, height: 454 });
  await screen.page.waitForFunction(() => globalThis.innerHeight === 454);
  assert.ok((await screen.cell("a1").boundingBox()).width >= 19);
});

pageTest("the whole page is under 150 KB as sent, and asks no other host", async (fixture) => {
  const page = await (await fixture.newProfile()).newPage();
  const requests = [];
  page.on("request", (request) => requests.push(request));
  const origin = `http://${host}:${fixture.server.webPort}`;
  await page.goto(origin);
  assert.deepEqual(
    [...new Set(requests.map((request) => new URL(request.url()).origin))],
    [origin],
  );
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const bytes = sizes.reduce(
    (sum, size) => sum + size.responseHeadersSize + size.responseBodySize,
    0,
  );
  assert.ok(bytes > 30_000 && bytes < 150_000, `It has ${bytes} bytes.`);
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

pageTestWith(
  { device: phone },
  "a watcher's message is marked, and covers nothing",
  async (fixture) => {
    const { ann } = await fixture.versusBot("/?room=den&board=ultimate");
    const impostor = await fixture.bot("Bob", "WATCH den board=ultimate");
    impostor.send("SAY I resign");
    await ann.sees("I resign");
    assert.equal(await ann.page.locator("#unread").innerText(), "watching Bob: I resign");
    const boxes = ["#note", "#unread", "#tools"].map((part) =>
      ann.page.locator(part).boundingBox(),
    );
    const [above, unread, below] = await Promise.all(boxes);
    assert.ok(above.y + above.height <= unread.y && unread.y + unread.height <= below.y);
  },
);

pageTest("the form stays in its place while a size is typed", async (fixture) => {
  const ann = await fixture.open("Ann", "/?board=3x20x5");
  const place = await ann.field("Columns").boundingBox();
  await ann.field("Columns").fill("20");
  await ann.field("Rows").fill("3");
  await ann.sees("on 20 by 3");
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
    const texts = document.createTreeWalker(document.querySelector(".chat-line .words"), NodeFilter.SHOW_TEXT);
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
