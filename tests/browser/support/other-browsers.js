// Debian's Firefox and WebKit, which Playwright cannot drive. Both take WebDriver's commands: WebKit
// over HTTP, and Firefox over its own Marionette protocol.

import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";

const patience = 45_000;

/** Each command's name in Marionette, and its path in WebDriver. */
const paths = {
  Navigate: () => "url",
  Refresh: () => "refresh",
  FindElement: () => "element",
  ElementClick: ({ id }) => `element/${id}/click`,
  ElementSendKeys: ({ id }) => `element/${id}/value`,
  ExecuteScript: () => "execute/sync",
};

class Tab {
  #command;

  constructor(command) {
    this.#command = command;
  }

  open(url) {
    return this.#command("Navigate", { url });
  }

  reload() {
    return this.#command("Refresh", {});
  }

  async click(selector) {
    await this.#command("ElementClick", { id: await this.#find(selector) });
  }

  async type(selector, text) {
    await this.#command("ElementSendKeys", { id: await this.#find(selector), text });
  }

  evaluate(expression) {
    return this.#command("ExecuteScript", { script: `return ${expression}`, args: [] });
  }

  async sees(text) {
    await retry(async () => {
      const shown = await this.evaluate("document.body.innerText");
      if (!shown.includes(text)) throw new Error(`"${text}" is not in: ${shown}`);
    });
  }

  async #find(value) {
    const find = () => this.#command("FindElement", { using: "css selector", value });
    return Object.values(await retry(find))[0];
  }
}

/** `t` is the test, at whose end the browser closes. */
export async function openFirefox(t) {
  const preferences = {
    "marionette.port": 0,
    "network.dns.disabled": true, // nothing but the test's own addresses can be reached
    "network.websocket.delay-failed-reconnects": true,
  };
  const home = await mkdtemp(join(tmpdir(), "tictactoe-firefox-"));
  const lines = Object.entries(preferences).map(([key, value]) => `user_pref("${key}", ${value});`);
  await writeFile(join(home, "user.js"), lines.join("\n"));
  const firefox = start(t, home, "firefox-esr", ["--headless", "--marionette", "--profile", home]);

  const [, port] = await firstMatch(firefox.stdout, /Marionette.*Listening on port (\d+)/);
  const socket = connect(Number(port), "127.0.0.1").on("error", () => {});
  const packets = marionettePackets(socket);
  await packets.next(); // its greeting
  const command = async (name, parameters) => {
    const json = JSON.stringify([0, 1, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = (await packets.next()).value;
    if (error) throw new Error(error.message);
    return result.value;
  };
  await command("NewSession", {});
  return new Tab(command);
}

/** `t` is the test, at whose end the browser closes. */
export async function openWebKit(t) {
  const home = await mkdtemp(join(tmpdir(), "tictactoe-webkit-"));
  const port = await freePort();
  start(t, home, "xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`]);

  const post = async (path, parameters) => {
    const request = { method: "POST", body: JSON.stringify(parameters) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message || value.error);
    return value;
  };
  const { sessionId } = await retry(() => post("session", { capabilities: {} }));
  return new Tab((name, given) => post(`session/${sessionId}/${paths[name](given)}`, given));
}

/** In a process group of its own, so that all of its helpers end with it. */
function start(t, home, program, options) {
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home };
  const child = spawn(program, options, {
    env,
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(child, "exit");
  t.after(async () => {
    process.kill(-child.pid);
    await exited;
    await rm(home, { recursive: true, force: true, maxRetries: 10 });
  });
  return child;
}

/** Each is its length in bytes, a colon, and JSON. */
async function* marionettePackets(socket) {
  let unread = Buffer.alloc(0);
  for await (const [bytes] of on(socket, "data")) {
    unread = Buffer.concat([unread, bytes]);
    const start = unread.indexOf(":") + 1;
    const end = start + parseInt(unread.toString());
    if (start === 0 || unread.length < end) continue;
    yield JSON.parse(unread.subarray(start, end).toString());
    unread = unread.subarray(end);
  }
}

async function firstMatch(stream, pattern) {
  for await (const line of createInterface(stream)) {
    if (pattern.test(line)) return line.match(pattern);
  }
  throw new Error(`The browser ended before it printed ${pattern}.`);
}

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** WebDriver has no events to wait on. */
async function retry(attempt) {
  for (const deadline = Date.now() + patience; ; await pause(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
