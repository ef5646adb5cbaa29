import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import axe from "axe-core";

/** Someone at the page, who finds things as a screen reader does: by role and by label. */
export class Player {
  constructor(page, name) {
    this.page = page;
    this.name = name;
    this.status = page.getByRole("status");
    this.profile = page.context();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  cell(name) {
    return this.page.getByRole("button", { name: new RegExp(`^${name}\\b`) });
  }

  link(name) {
    return this.page.getByRole("link", { name, exact: true });
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true }).filter({ visible: true });
  }

  press(name) {
    return this.button(name).click();
  }

  /** Presses Resign or Leave, and says yes. */
  async giveUp(button) {
    await this.press(button);
    await this.press(`Yes, ${button.toLowerCase()}`);
  }

  /** As when the player turns to another app, and back. A headless browser hides no tab itself. */
  setHidden(isHidden) {
    return this.page.evaluate(`
      Object.defineProperty(document, "hidden", { value: ${isHidden}, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));`);
  }

  /** Stops the page's date, and gives it. Timers run on, so the link lives and is never doubted. */
  async stopDate() {
    const now = await this.page.evaluate("Date.now()");
    await this.page.clock.setFixedTime(now);
    return now;
  }

  /** The path and query of the link that is shown for a friend. */
  async invitation() {
    const link = new URL(await this.page.locator("#link").inputValue());
    return link.pathname + link.search;
  }

  hasFocusOn(control) {
    return control.and(this.page.locator(":focus")).waitFor();
  }

  chooseBoard(title) {
    return this.page.getByRole("radio", { name: new RegExp(`^${title}`) }).check();
  }

  /** Gives a name, and starts in the way that the link has chosen. */
  async pressPlay(name = this.name) {
    await this.field("Your name").fill(name);
    await this.page.locator("#ways [type=submit]").click();
  }

  async fillNames(o, x) {
    await this.field("Your name").fill(o);
    await this.field("Second player").fill(x);
  }

  async say(text) {
    await this.field("Message").fill(text);
    await this.press("Send");
  }

  /** Waits for a status, which a string must match in full. */
  seesStatus(text) {
    const exact = typeof text === "string" ? this.page.getByText(text, { exact: true }) : null;
    return (exact ? this.status.and(exact) : this.status.filter({ hasText: text })).waitFor();
  }

  /** The next status once `action` has begun. A refusal is shown too briefly to be looked for. */
  async statusAfter(action) {
    const next = await this.status.evaluateHandle((status) => {
      const { MutationObserver } = status.ownerDocument.defaultView;
      const text = new Promise((resolve) => {
        new MutationObserver(() => resolve(status.textContent)).observe(status, {
          childList: true,
        });
      });
      return { text };
    });
    await action();
    return next.evaluate(({ text }) => text);
  }

  refusalAt(cell) {
    return this.statusAfter(() => this.cell(cell).click());
  }

  sees(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  seesNo(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor({ state: "hidden" });
  }

  seesTitle(pattern) {
    return this.page.waitForFunction(
      (source) => new RegExp(source).test(globalThis.document.title),
      pattern.source,
    );
  }

  /** The lines of the file that a link gives. */
  async download(link) {
    const started = this.page.waitForEvent("download");
    await this.link(link).click();
    return (await readFile(await (await started).path(), "utf8")).trim().split(/\r?\n/);
  }

  /** The cells of the list of moves, in order. */
  moves() {
    return this.page.locator("#moves b").allTextContents();
  }

  countMarks() {
    return this.cell("[a-t]\\d+, [OX]").count();
  }

  seesMarkAt(cell) {
    return this.cell(`${cell}, [OX]`).waitFor();
  }

  /** Waits until the field is refused, and gives the reason that it is described by. */
  async reasonBeside(label) {
    const field = this.field(label).and(this.page.locator("[aria-invalid]"));
    return this.page.locator(`#${await field.getAttribute("aria-describedby")}`).innerText();
  }

  async nameToMove() {
    const turn = /'s turn now!$/;
    return (await this.status.filter({ hasText: turn }).textContent()).replace(turn, "");
  }

  /** O's wins, X's wins and draws, as the protocol writes them. */
  async score() {
    const score = this.page.getByRole("group", { name: "Score" });
    const [o, x] = await score.getByText(/^\d+$/).allTextContents();
    const [draws = 0] = (await score.locator("#tally").textContent()).match(/^\d+/) ?? [];
    return `${o}-${x}-${draws}`;
  }

  /** Runs axe on the dark page and on the light one. */
  async checkAccessibility() {
    await this.page.evaluate(axe.source);
    for (const colorScheme of ["dark", "light"]) {
      await this.page.emulateMedia({ colorScheme });
      const { violations } = await this.page.evaluate("axe.run()");
      const summary = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
      assert.deepEqual({ [colorScheme]: summary }, { [colorScheme]: [] });
    }
  }
}

/** The two players of a running game, the one to move first. */
export async function inTurnOrder(one, other) {
  const [toMove] = await Promise.all([one.nameToMove(), other.nameToMove()]);
  return toMove === one.name ? [one, other] : [other, one];
}

/** The players take turns at `cells`, such as "a1 b2". */
export async function playCells(players, cells) {
  for (const [turn, cell] of cells.split(" ").entries()) {
    await players[turn % players.length].cell(cell).click();
    await Promise.all(players.map((player) => player.seesMarkAt(cell)));
  }
}

export const firstPlayerWins = "a1 a2 b1 b2 c1";
export const nobodyWins = "a1 b1 c1 b2 a2 c2 b3 a3 c3";

/**
 * Counts the WebSockets that a page makes from now on, as the page itself sees them. Playwright reports
 * none that is turned away before its handshake has been sent.
 */
export async function watchSockets({ page }) {
  const sockets = await page.evaluateHandle(`{
    const closings = [];
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url);
        closings.push(new Promise((resolve) => this.addEventListener("close", () => resolve())));
      }
    };
    closings;
  }`);
  return {
    count: () => sockets.evaluate((closings) => closings.length),
    allClosed: () => sockets.evaluate((closings) => Promise.all(closings)),
  };
}
