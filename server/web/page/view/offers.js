// Buttons for the ways in that are open only now, such as a seat that this browser holds.

import { setTextWithNames, showItems, stamp } from "./dom.js";

/** @import { App } from "../app/app.js" */

/** @typedef {{ text: string, names: string[], key?: string, press: () => void }} Offer */

/**
 * @param {App} app
 * @param {HTMLElement} list
 * @param {Offer[]} offers
 */
export function showOffers(app, list, offers) {
  showItems(list, offers, ({ text, names, press }) => {
    const button = stamp("#offer");
    setTextWithNames(button, text, names);
    button.onclick = () => app.act(press);
    return button;
  });
}
