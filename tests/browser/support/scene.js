import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { host, launchChromium } from "./chromium.js";
import { Player, inTurnOrder } from "./player.js";
import { startServer } from "./programs.js";
import { Relay } from "./relay.js";

/** Chromium logs this itself for a connection that fails; a page cannot prevent it. */
const failedConnection = /^WebSocket connection to .* failed/;

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

/** A test with a server and a browser profile of its own. Any console error fails it. */
export function scene(title, play, { serverOptions, viewport } = {}) {
  test(title, { timeout: 120_000 }, async (t) => {
    const server = await startServer(serverOptions);
    t.after(() => server.stop());
    const relay = await Relay.start(server.webPort);
    t.after(() => relay.stop());
    const context = await browser.newContext({ viewport, reducedMotion: "reduce" });
    t.after(() => context.close());

    const stage = new Stage(server, relay, context);
    await play(stage);
    assert.deepEqual(stage.errors, []);
  });
}

class Stage {
  errors = [];
  #networkMayFail = false;

  constructor(server, relay, context) {
    this.server = server;
    this.relay = relay;
    this.context = context;
    context.on("weberror", (error) => this.errors.push(error.error().stack));
    context.on("dialog", (dialog) => this.errors.push(`a dialog: ${dialog.message()}`));
    context.on("console", (message) => {
      const isExpected = this.#networkMayFail && failedConnection.test(message.text());
      if (message.type() === "error" && !isExpected) this.errors.push(message.text());
    });
  }

  expectFailedConnections() {
    this.#networkMayFail = true;
  }

  /** A new tab. One that is `relayed` reaches the server through `relay`. */
  async open(name, path = "/", { relayed = false } = {}) {
    if (relayed) this.expectFailedConnections();
    const page = await this.context.newPage();
    await page.goto(`http://${host}:${relayed ? this.relay.port : this.server.webPort}${path}`);
    return new Player(page, name);
  }

  async waiting(name, path, options) {
    const player = await this.open(name, path, options);
    await player.pressPlay();
    await player.seesStatus(/^Waiting/);
    return player;
  }

  /** Ann (O, with `options`) and Bob (X) at the start of a game. */
  async match(path, options) {
    const ann = await this.waiting("Ann", path, options);
    const bob = await this.open("Bob", path);
    await bob.pressPlay();
    return { ann, bob, inOrder: await inTurnOrder(ann, bob) };
  }

  /** One screen at the start of a game. */
  async hotseat(o = "Ann", x = "Bob", options = {}) {
    const screen = await this.open(o, "/?mode=hotseat", options);
    await screen.fillNames(o, x);
    await screen.press("Play!");
    await screen.nameToMove();
    return screen;
  }
}
