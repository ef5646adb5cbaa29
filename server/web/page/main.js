// Joins the app to the browser and the document.

import { App } from "./app/app.js";
import { dial, fetchAddresses, serverAnswers } from "./browser/network.js";
import { storeIn } from "./browser/storage.js";
import { View } from "./view/view.js";

/** @import { Browser } from "./app/app.js" */

/** @type {Browser} */
const browser = {
  origin: location.origin,
  query: location.search,
  stores: { tab: storeIn(() => sessionStorage), browser: storeIn(() => localStorage) },
  now: Date.now,
  at(time, then) {
    const timer = setTimeout(then, time - Date.now());
    return () => clearTimeout(timer);
  },
  dial,
  fetchAddresses,
  serverAnswers,
};

const app = new App(browser, () => view.show());
const view = new View(app);

document.addEventListener("visibilitychange", () => {
  app.setHidden(document.hidden);
  app.session?.link.check();
});
window.addEventListener("online", () => app.session?.link.check());
window.addEventListener("pagehide", () => app.setClosed(true));
window.addEventListener("pageshow", () => app.setClosed(false));
window.addEventListener("storage", () => view.show());
app.setHidden(document.hidden);
view.focusForm();
