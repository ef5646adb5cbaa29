// Plays a real game in two tabs, and saves a picture of its end at the path given.

import { host, launchChromium } from "./support/chromium.js";
import { Player, inTurnOrder, playCells } from "./support/player.js";
import { startServer } from "./support/programs.js";

async function join(browser, server, name) {
  const page = await browser.newPage({ viewport: { width: 1120, height: 720 } });
  await page.goto(`http://${host}:${server.webPort}/?board=gomoku`);
  const player = new Player(page, name);
  await player.pressPlay();
  await player.seesStatus(/^Waiting|turn now/);
  return player;
}

async function playGame(winner, loser) {
  const say = async (speaker, text) => {
    await speaker.say(text);
    await winner.sees(text);
  };
  await say(loser, "Ready when you are.");
  await playCells([winner, loser], "h8 i9 i8 g8 h9 h7 j7 g10 j8 i6 j9");
  await say(winner, "Mind the diagonal.");
  await playCells([loser, winner], "j6 k6 f9 l5");
  await say(loser, "Well played. One more?");
  await loser.press("Play again");
  await winner.sees("wants to play again");
}

async function photograph({ page }, path) {
  await page.mouse.move(0, 0);
  await page.screenshot({ path, animations: "disabled" });
}

const browser = await launchChromium();
const server = await startServer();
try {
  const ann = await join(browser, server, "Ann");
  const bob = await join(browser, server, "Bob");
  const [winner, loser] = await inTurnOrder(ann, bob);
  await playGame(winner, loser);
  await photograph(winner, process.argv[2]);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
