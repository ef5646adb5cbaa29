// The views share these helpers. Text reaches the document only as text, never as markup.

import { app } from "../browser.js";

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page lacks ${selector}.`);
  return found;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function element(selector, within) {
  return find(selector, HTMLElement, within);
}

/**
 * @param {string} selector of a button
 * @param {() => void} action
 */
export function onPress(selector, action) {
  element(selector).onclick = () => app.act(action);
}

/**
 * @param {string} selector of a form, which is never sent anywhere
 * @param {() => void} action
 */
export function onSubmit(selector, action) {
  element(selector).onsubmit = (event) => {
    event.preventDefault();
    app.act(action);
  };
}

/** @param {string} selector of a template */
export function clone(selector) {
  return element("*", document.importNode(find(selector, HTMLTemplateElement).content, true));
}

/**
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {string} text
 */
export function textElement(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/**
 * Moves a part that two screens share.
 * @param {string} selector of its parent
 * @param {HTMLElement} part
 */
export function placeIn(selector, part) {
  if (part.parentElement !== element(selector)) element(selector).append(part);
}

/**
 * Leaves equal text alone, which a screen reader would otherwise read out again.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Keeps a right-to-left name from reordering the text around it.
 * @param {Element} node
 * @param {string} text
 * @param {string[]} names
 */
export function setTextWithNames(node, text, names) {
  if (node.textContent === text) return;
  const atRisk = names.filter((name) => /[^ -~]/.test(name)).sort((a, b) => b.length - a.length);
  node.replaceChildren(...isolate(text, atRisk));
}

/**
 * @param {string} text
 * @param {string[]} names
 * @returns {(string | HTMLElement)[]}
 */
function isolate(text, [name, ...others]) {
  if (name === undefined) return [text];
  return text.split(name).flatMap((part, index) => {
    const isolated = textElement("bdi", name);
    return [...(index > 0 ? [isolated] : []), ...isolate(part, others)];
  });
}

/**
 * Shows a command so that a line breaks between its options, and not after a hyphen.
 * @param {string} selector
 * @param {string} command
 */
export function setCommand(selector, command) {
  showItems(element(selector), command.split(/(?=--\w+[ =])/), (part) => textElement("span", part));
}

/**
 * @param {string} selector of a link
 * @param {string} path
 * @param {ParentNode} [within]
 */
export function setLink(selector, path, within) {
  const link = find(selector, HTMLAnchorElement, within);
  if (link.getAttribute("href") !== path) link.href = path;
  return link;
}

/**
 * @param {string} selector of an SVG path
 * @param {string} path
 */
export function setPath(selector, path) {
  find(selector, SVGPathElement).setAttribute("d", path);
}

/**
 * Gives `parent` so many children. Those that it has stay where they are.
 * @param {Element} parent
 * @param {number} count
 * @param {string} template its selector
 */
export function setChildCount(parent, count, template) {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) parent.append(clone(template));
}

/**
 * Gives `list` a child for each item. A child whose item is unchanged stays, and keeps the focus.
 * @template T
 * @param {HTMLElement} list
 * @param {T[]} items
 * @param {(item: T) => HTMLElement} build
 */
export function showItems(list, items, build) {
  const keys = items.map((item) => JSON.stringify(item));
  for (const child of [...list.children]) {
    if (!keys.includes(child.getAttribute("data-key") ?? "")) child.remove();
  }
  items.forEach((item, index) => {
    const next = list.children.item(index);
    if (next?.getAttribute("data-key") === keys[index]) return;
    const child = build(item);
    child.dataset.key = keys[index];
    list.insertBefore(child, next);
  });
  while (list.children.length > items.length) list.lastElementChild?.remove();
}
