import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

// Node loads this file again on a thread of its own, for the hook below.
if (isMainThread) register(import.meta.url);

/** Node would take the page's files for CommonJS: no package.json stands above them. */
export function load(url, context, next) {
  return next(url, url.includes("/server/web/page/") ? { ...context, format: "module" } : context);
}

/** Imports one of the page's modules that need no browser, by its path in the page's folder. */
export function importFromPage(path) {
  return import(`../../../server/web/page/${path}`);
}
