// What the page finds out about the server without a session.

import { isOnlyThisComputer } from "./address.js";

/** @import { Ending } from "../session/session.js" */
/** @import { Browser } from "./app.js" */

export class Server {
  /** Where others can reach the page, as far as is known. */
  sharedOrigin;
  /** @type {Ending | null} */
  #outage = null;
  #isBack = false;
  #browser;
  #changed;

  /**
   * @param {Browser} browser
   * @param {() => void} changed
   */
  constructor(browser, changed) {
    this.sharedOrigin = browser.origin;
    this.#browser = browser;
    this.#changed = changed;
  }

  get isReachableByOthers() {
    return !isOnlyThisComputer(this.sharedOrigin);
  }

  /** A laptop's address changes with its network, so this is asked anew for each room. */
  async findSharedOrigin() {
    const { origin } = this.#browser;
    if (!isOnlyThisComputer(origin)) return;
    const [address = origin] = await this.#browser.fetchAddresses();
    this.sharedOrigin = address;
    this.#changed();
  }

  /** @param {Ending | null} ending which starts a watch for the server's return, if it has gone */
  async watchAfter(ending) {
    const hasGone = ending?.cause === "unreachable" || ending?.message?.keys.reason === "shutdown";
    if (!hasGone || ending === this.#outage) return;
    this.#outage = ending;
    this.#isBack = false;
    await this.#browser.serverAnswers();
    this.#isBack = true;
    this.#changed();
  }

  /** @param {Ending} ending */
  isBackAfter(ending) {
    return ending === this.#outage && this.#isBack;
  }
}
