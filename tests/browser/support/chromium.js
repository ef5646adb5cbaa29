import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

/** Loopback, by a name that Chromium trusts no more than an address on a LAN. */
export const host = "tictactoe.test";

/** It opens a window in a quarter of the time that the whole browser takes. */
const program = "chromium-headless-shell";

export function launchChromium() {
  const executablePath = process.env.PATH.split(delimiter)
    .map((directory) => join(directory, program))
    .find(existsSync);
  if (!executablePath) throw new Error(`There is no ${program} on PATH.`);
  return chromium.launch({
    executablePath,
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
    args: [
      "--enable-bfcache",
      "--disable-gpu",
      "--disable-quic",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${host} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
}
