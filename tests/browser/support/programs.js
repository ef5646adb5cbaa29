// The programs under test, from the directory that TICTACTOE_BIN names.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";

function run(name, options) {
  const directory = process.env.TICTACTOE_BIN;
  if (!directory) throw new Error(`Set TICTACTOE_BIN to the directory that holds ${name}.`);
  const child = spawn(join(directory, name), options, { stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "close").then(([status]) => status);
  const stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return exited;
  };
  return { child, exited, stop };
}

/** A server on free loopback ports. Its first turns are the same in every run. */
export async function startServer(options = []) {
  const quiet = [
    "--bind=127.0.0.1",
    "--port=0",
    "--no-discovery",
    "--web-host=tictactoe.test",
    "--log-level=error",
  ];
  const { child, exited, stop } = run("tictactoe-server", [...quiet, "--seed=1", ...options]);
  let port;
  for await (const line of createInterface(child.stdout)) {
    port ??= Number(line.match(/^Listening on port (\d+)/)[1]);
    const page = line.match(/http:\/\/127\.0\.0\.1:(\d+)\//);
    if (page) return { port, webPort: Number(page[1]), stop };
  }
  throw new Error(`The server ended with status ${await exited}, and gave no page.`);
}

/** The console client, playing `script`. `finished` gives its exit status and what it printed. */
export function startConsoleClient(server, name, script) {
  const { child, exited, stop } = run("tictactoe", [`127.0.0.1:${server.port}`, "--name", name]);
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (text) => (output += text));
  child.stdin.end(script.map((line) => `${line}\n`).join(""));
  return { finished: exited.then((status) => ({ status, output })), stop };
}
