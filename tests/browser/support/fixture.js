import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { Bot } from "./bot.js";
import { host, launchChromium } from "./chromium.js";
import { paceScript } from "./pace.js";
import { Player, inTurnOrder } from "./player.js";
import { startServer } from "./programs.js";
import { Relay } from "./relay.js";

/** Chromium logs these itself for a connection that fails; a page cannot prevent it. */
const failedConnection = /^WebSocket connection to .* failed|^Failed to load resource: net::/;

export const phone = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

/** A test with a server of its own. Any console error fails it. */
export function pageTest(title, play) {
  pageTestWith({}, title, play);
}

/** The same, with `serverOptions`, or with each player at such a `device`. */
export function pageTestWith({ serverOptions = [], device = {} }, title, play) {
  test(title, { timeout: 180_000 }, async (t) => {
    const fixture = new Fixture(serverOptions, device);
    t.after(() => fixture.stop());
    await fixture.start();
    await play(fixture);
    assert.deepEqual(fixture.errors, []);
  });
}

class Fixture {
  errors = [];
  #serverOptions;
  #device;
  #profiles = [];
  #networkMayFail = false;

  constructor(serverOptions, device) {
    this.#serverOptions = serverOptions;
    this.#device = device;
  }

  async start() {
    this.server = await startServer(this.#serverOptions);
    this.relay = await Relay.start(this.server.webPort);
  }

  async stop() {
    await Promise.all(this.#profiles.map((profile) => profile.close()));
    this.relay?.stop();
    await this.server?.stop();
  }

  stopServer(signal) {
    this.#networkMayFail = true;
    return this.server.stop(signal);
  }

  /** A page finds the new server only through the relay. */
  async startServerAgain() {
    this.server = await startServer(this.#serverOptions);
    this.relay.serverPort = this.server.webPort;
  }

  /**
   * A tab in a browser of its own, or in the `profile` of another. One that is `relayed` reaches the
   * server through `relay`, and can be made to skip time.
   */
  async open(name, path = "/", { relayed = false, profile, hostname = host } = {}) {
    this.#networkMayFail ||= relayed;
    const page = await (profile ?? (await this.newProfile())).newPage();
    if (relayed && !profile) await page.clock.install();
    await page.goto(`http://${hostname}:${relayed ? this.relay.port : this.server.webPort}${path}`);
    return new Player(page, name);
  }

  async newProfile() {
    const profile = await browser.newContext({ reducedMotion: "reduce", ...this.#device });
    this.#profiles.push(profile);
    await profile.addInitScript(paceScript);
    profile.on("weberror", (error) => this.errors.push(error.error().stack));
    profile.on("dialog", (dialog) => this.errors.push(`a dialog: ${dialog.message()}`));
    profile.on("console", (message) => {
      const isExpected = this.#networkMayFail && failedConnection.test(message.text());
      if (message.type() === "error" && !isExpected) this.errors.push(message.text());
    });
    return profile;
  }

  bot(name, command = "PLAY") {
    return Bot.enter(this.server.port, name, command);
  }

  async waiting(name, path, options) {
    const player = await this.open(name, path, options);
    await player.pressPlay();
    await player.seesStatus(/^Waiting/);
    return player;
  }

  /** Ann (O, with `options`) and Bob (X), each at a page, at the start of a game. */
  async match(path, options) {
    const ann = await this.waiting("Ann", path, options);
    const bob = await this.open("Bob", path);
    await bob.pressPlay();
    return { ann, bob, inOrder: await inTurnOrder(ann, bob) };
  }

  /** Ann (O) at a page, to move against the bot Bob. If he was drawn to start, he has played c3. */
  async versusBot(path = "/", options = {}) {
    const ann = await this.waiting("Ann", path, options);
    const terms = [...new URL(ann.page.url()).searchParams].map((pair) => pair.join("="));
    const bob = await this.bot("Bob", ["PLAY", ...terms].join(" "));
    if ((await bob.until("STATE")).turn === "X") bob.send("MOVE c3");
    await ann.seesStatus("Ann's turn now!");
    return { ann, bob };
  }

  /** One screen at the start of a game. */
  async hotseat(o = "Ann", x = "Bob", { path = "/?mode=hotseat", ...options } = {}) {
    const screen = await this.open(o, path, options);
    await screen.fillNames(o, x);
    await screen.press(/^Two at one screen/);
    await screen.nameToMove();
    return screen;
  }
}
