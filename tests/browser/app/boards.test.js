// Choosing a board, and meeting on one.

import assert from "node:assert/strict";

import { playCells } from "../support/player.js";
import { scene } from "../support/scene.js";

scene("a chosen board is in the link, and a friend who follows it plays there", async (stage) => {
  const ann = await stage.open("Ann");
  await ann.chooseBoard("Five in a row");
  await ann.pressPlay();
  await ann.seesStatus(/^Waiting/);
  assert.match(await ann.invitation(), /^\/\?room=\w+&board=gomoku$/);

  const bob = await stage.open("Bob", await ann.invitation());
  await bob.pressPlay();
  assert.equal(await bob.nameToMove(), await ann.nameToMove());
  assert.equal(await bob.cell("o15, empty").count(), 1);
});

scene("a custom size is checked, played to its end, and changed between games", async (stage) => {
  const screen = await stage.open("Ann", "/?mode=hotseat");
  await screen.fillNames("Ann", "Bob");
  await screen.chooseBoard("Custom size");
  await screen.field("Columns").fill("21");
  await screen.press("Play!");
  assert.match(await screen.reasonBeside("Columns"), /3 to 20 cells/);
  await screen.field("Columns").fill("5");
  await screen.field("Rows").fill("3");
  await screen.press("Play!");
  await screen.sees("4 in a row on 5×3");

  await playCells([screen], "b3 a1 c3 b1 d3 c1 e3");
  await screen.seesStatus(/won the game!$/);
  assert.equal(await screen.cell("[b-e]3, [OX], winning line").count(), 4);

  await screen.chooseBoard("Ultimate");
  await screen.press("Play again");
  await screen.cell("i9, empty, playable").waitFor();
});

scene("a link to a board that does not exist says so, and starts nothing", async (stage) => {
  const ann = await stage.open("Ann", "/?board=chess");
  await ann.pressPlay();
  assert.match(await ann.reasonBeside("Board to play on"), /does not exist.*Five in a row/);
  await ann.chooseBoard("Classic");
  await ann.pressPlay();
  await ann.seesStatus(/^Waiting/);
});

scene("a link without a board leads to the room's own, and says so", async (stage) => {
  await stage.bot("Bob", "PLAY room=den board=gomoku clock=600");
  const ann = await stage.open("Ann", "/?room=den");
  await ann.pressPlay();
  await ann.sees("This room plays Five in a row. The clock gives 600 s a move.");

  const cy = await stage.open("Cy", "/?room=den");
  await cy.pressPlay();
  await cy.press("Watch");
  await cy.cell("o15").waitFor();
});

scene("whoever chose another board than the room's is asked first", async (stage) => {
  await stage.bot("Bob", "PLAY room=den board=gomoku");
  const ann = await stage.open("Ann", "/?room=den&board=ultimate");
  await ann.pressPlay();
  await ann.seesStatus("That room plays Five in a row.");
  await ann.press("Play Five in a row");
  await ann.nameToMove();
});

scene("the list shows each room's board, and leads to it", async (stage) => {
  const bob = await stage.bot("Bob", "PLAY board=7x6x4");
  await stage.bot("Cy", "HOTSEAT board=ultimate clock=600 :Di");
  const ann = await stage.open("Ann");
  await ann.unfold("Rooms to join or watch");
  await ann.sees("Ultimate, 600 s a move");
  await ann.sees("4 in a row on 7×6, no clock");
  await ann.field("Your name").fill("Ann");
  await ann.press(`Join room ${bob.room}`);
  await ann.nameToMove();
  await ann.cell("g6").waitFor();
});

scene("the computer answers on a large board", async (stage) => {
  const ann = await stage.open("Ann", "/?board=gomoku");
  await ann.unfold("Computer, room and clock");
  await ann.field("Opponent").selectOption("Computer: easy");
  await ann.pressPlay();
  await ann.seesStatus("Ann's turn now!");
  const marks = await ann.countMarks();
  await ann.cell("[ab]1, empty").first().click();
  await ann
    .cell("\\w+, [OX]")
    .nth(marks + 1)
    .waitFor();
});

scene("the strongest level follows the board, and each level is explained", async (stage) => {
  const ann = await stage.open("Ann", "/?computer=hard");
  const opponent = ann.field("Opponent");
  const levels = () => opponent.getByRole("option", { name: "Computer" }).allTextContents();
  await ann.sees("Never loses.");
  assert.deepEqual(await levels(), ["Computer: easy", "Computer: medium", "Computer: perfect"]);

  await ann.chooseBoard("Ultimate");
  await ann.sees("up to a second a move");
  assert.deepEqual(await levels(), ["Computer: easy", "Computer: medium", "Computer: hard"]);
  assert.equal(await opponent.inputValue(), "hard");
  await opponent.selectOption("Computer: easy");
  await ann.sees("Does not mind where it sends you.");
});

scene("a server from before the boards is sent nothing new", async (stage) => {
  const profile = await stage.newProfile();
  const heard = [];
  await profile.routeWebSocket(/\/ws$/, (socket) => {
    socket.onMessage((line) => heard.push(line));
    socket.send("HELLO protocol=1");
  });
  const ann = await stage.open("Ann", "/?board=ultimate", { profile });
  await ann.pressPlay();
  await ann.seesStatus(/too old for that/);
  await ann.unfold("Rooms to join or watch");
  await ann.sees("Please reload the page.");
  await ann.page.goto(new URL("/?tournament=cup", ann.page.url()).href);
  await ann.seesStatus(/Please reload the page/);
  assert.deepEqual(heard, []);
});
