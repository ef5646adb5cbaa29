import { once } from "node:events";
import { connect } from "node:net";
import { createInterface } from "node:readline";

/** A player at the game's own port, which costs far less than a second page. */
export class Bot {
  #socket;
  #lines;

  /** Returns once `command` has led into a room or a tournament. */
  static async enter(port, name, command) {
    const bot = new Bot(port);
    bot.send(`NAME ${name}`, command);
    bot.room = (await bot.until("(ROOM|ENTERED|TOURNAMENT)")).room;
    return bot;
  }

  constructor(port) {
    this.#socket = connect({ port, host: "127.0.0.1", noDelay: true }).on("error", () => {});
    const reader = createInterface(this.#socket).on("error", () => {});
    this.#lines = reader[Symbol.asyncIterator]();
  }

  send(...lines) {
    for (const line of lines) this.#socket.write(`${line}\n`);
  }

  /** Passes over lines until one matches, and gives its keys. */
  async until(pattern) {
    for (;;) {
      const { value: line, done } = await this.#lines.next();
      if (done) throw new Error(`The connection ended before ${pattern}.`);
      if (!new RegExp(`^${pattern}`).test(line)) continue;
      return Object.fromEntries([...line.matchAll(/(\w+)=(\S+)/g)].map((match) => match.slice(1)));
    }
  }

  quit() {
    this.send("QUIT");
    return this.until("BYE");
  }

  drop() {
    return once(this.#socket.destroy(), "close");
  }
}
