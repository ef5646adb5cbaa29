import { register } from "node:module";

register("./module-hooks.js", import.meta.url);

/** One of the page's modules that need no browser, by its path in the page's folder. */
export function importFromPage(path) {
  return import(`../../../server/web/page/${path}`);
}
