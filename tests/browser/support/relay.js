import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Stands between a browser and the server, to fail as a network does. */
export class Relay {
  serverPort;
  /** How many connections it has turned away. */
  refusals = 0;
  #listener = createServer({ noDelay: true }, (near) => this.#accept(near));
  #sockets = new Set();
  #isDown = false;

  static async start(serverPort) {
    const relay = new Relay();
    relay.serverPort = serverPort;
    await once(relay.#listener.listen(0, "127.0.0.1"), "listening");
    return relay;
  }

  get port() {
    return this.#listener.address().port;
  }

  /** Ends every connection, and turns new ones away until `mend`. */
  cut() {
    this.#isDown = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  mend() {
    this.#isDown = false;
  }

  nextConnection() {
    return once(this.#listener, "connection");
  }

  async refusalsReach(count) {
    while (this.refusals < count) await this.nextConnection();
  }

  /** The open connections carry nothing more, and neither end is told. New ones work. */
  fallSilent() {
    for (const socket of this.#sockets) socket.unpipe();
  }

  stop() {
    this.cut();
    this.#listener.close();
  }

  #accept(near) {
    if (this.#isDown) {
      ++this.refusals;
      near.destroy();
      return;
    }
    const far = connect({ port: this.serverPort, host: "127.0.0.1", noDelay: true });
    this.#carry(near, far);
    this.#carry(far, near);
  }

  #carry(from, to) {
    this.#sockets.add(from);
    from.on("close", () => this.#sockets.delete(from));
    from.on("error", () => to.destroy());
    from.pipe(to);
  }
}
