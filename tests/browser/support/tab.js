import { register } from "node:module";

register("./module-hooks.js", import.meta.url);
const { load, update } = await import("../../../server/web/page/core.js");
const { noteText, statusText } = await import("../../../server/web/page/wording.js");

/** The page's core without a browser. Each step gives its effects: a line sent, or "(connect)". */
export class Tab {
  now = 0;

  constructor(query = "", saved = null) {
    this.query = query;
    this.state = load(query, saved).state;
  }

  get status() {
    return statusText(this.state);
  }

  get note() {
    return noteText(this.state);
  }

  do(type, details) {
    const { state, effects } = update(this.state, { type, ...details }, this.now);
    this.state = state;
    return effects.map((effect) => effect.line ?? `(${effect.type})`);
  }

  hear(...lines) {
    return lines.flatMap((line) => this.do("heard", { line }));
  }

  fill(fields) {
    for (const [field, value] of Object.entries(fields)) this.do("type", { field, value });
  }

  reloaded() {
    return new Tab(this.query, JSON.parse(JSON.stringify(this.state)));
  }
}
