// The review of a game: after it, from the history, and by a link.

import assert from "node:assert/strict";

import { assertInView } from "../support/fit.js";
import { nobodyWins, playCells } from "../support/player.js";
import { phone, pageTest, pageTestWith } from "../support/fixture.js";

/** The reply b1 loses, and only b2 holds. */
const lostAtOnce = "a1 b1 b2 c3 a3 a2 c1";

/** Records a game that O begins. */
async function record(fixture, board, cells) {
  const bot = await fixture.bot("Ann", `HOTSEAT board=${board} first=O :Bob`);
  bot.send(...cells.split(" ").map((cell) => `MOVE ${cell}`), "RESIGN");
  return (await bot.until("STATE.* id=")).id;
}

pageTestWith(
  { device: phone },
  "a review finds the move that lost, and its win",
  async (fixture) => {
    const screen = await fixture.hotseat("Ann", "Bob", { path: "/?mode=hotseat&first=O" });
    await playCells([screen], lostAtOnce);
    await screen.press("Review");
    await screen.button("The move that lost: 2. b1").waitFor();
    await screen.sees("After b1, O wins by force. b2 held.");
    await screen.cell("b2, empty, better").waitFor();
    await screen.cell("b1, X, mistake").waitFor();
    await assertInView(screen, "#board", "#verdict", "#chances", "#steps");
    await screen.checkAccessibility();

    await screen.press("Show the forced win");
    await screen.sees(/^Forced win: 1 of/);
    assert.equal(await screen.countMarks(), 3);
    await screen.press("Last position");
    await screen.cell(".*, O, .*winning line").first().waitFor();
    await screen.press("Back to the game");
    await screen.press("Previous move");
    await screen.sees("After a1, best play draws.");

    await screen.press("The move that lost: 2. b1");
    await screen.field("Level").selectOption("6");
    await screen.press("Try again from here");
    await screen.page.getByRole("group", { name: "Score" }).getByText("level 6").waitFor();
    await screen.seesStatus("Ann's turn now!");
    await screen.cell("a1, X, laid").waitFor();
    assert.equal(await screen.countMarks(), 1);
  },
);

pageTest("the history leads to a review, which returns after another try", async (fixture) => {
  const id = await record(fixture, "classic", lostAtOnce);
  const ann = await fixture.open("Ann", "/?history=");
  await ann.link(`Review game ${id}`).click();
  await ann.sees("You go on for Bob, before b1.");
  const position = await ann.link("Link to this position").getAttribute("href");
  assert.equal(position, "/?computer=medium&board=classic&first=X&from=a1");
  assert.equal(await ann.link("SGF file").count(), 0);

  await ann.press("Try again from here");
  await ann.nameToMove();
  await ann.page.reload();
  await ann.nameToMove();
  await ann.giveUp("Leave");
  await ann.sees("After b1, O wins by force.");

  await ann.press("Next move");
  await ann.page.goto(await ann.page.locator("#replay-link").inputValue());
  await ann.button("The move that lost: 2. b1").waitFor();
  await ann.sees("After b2, O has a forced win.");
});

pageTest("the review of a draw blames nobody", async (fixture) => {
  const id = await record(fixture, "classic", nobodyWins);
  const ann = await fixture.open("Ann", `/?review=${id}`);
  await ann.sees("Nobody lost this game.");
  await ann.sees("c3 draws the game.");
});

pageTest("the graph fills in as verdicts come, and five in a row has SGF", async (fixture) => {
  const id = await record(fixture, "gomoku", "h8 h9 i9");
  const profile = await fixture.newProfile();
  let page;
  await profile.routeWebSocket("**/ws", (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((line) => (line.startsWith("REVIEW") ? (page = socket) : server.send(line)));
  });
  const ann = await fixture.open("Ann", `/?review=${id}`, { profile });
  await ann.sees("0 of 3 moves judged");
  assert.match((await ann.download("SGF file")).join(""), /GM\[4\]/);

  page.send(`JUDGED id=${id} moves=2 cell=h9 chance=90 best=g7 verdict=mistake`);
  await ann.sees("1 of 3 moves judged");
  assert.equal(await ann.page.locator("#chances .for-o").getAttribute("d"), "M1 50V10h1V50z");
  await ann.page.locator("#chances svg").click();
  await ann.sees("h9 was a mistake that left X 10%. g7 was better.");

  page.send(`JUDGED id=${id} moves=3 cell=i9 chance=60 best=i8 verdict=missed`);
  page.send(`REVIEWED id=${id}`);
  await ann.sees("No single move lost this game.");
  await ann.press("Next move");
  await ann.sees("With i9, O let a forced win go. i8 won.");
});
