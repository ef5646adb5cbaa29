import assert from "node:assert/strict";

export const screens = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
  { width: 1366, height: 650 },
  { width: 1920, height: 1080 },
];

/**
 * What is out of sight or cut off, of all that the selectors name, and any mark that is a speck.
 * A frame may reach past the board's edge.
 */
const findFaults = (selectors) => `(() => {
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page's width"] : [];
  for (const selector of ${JSON.stringify(selectors)}) {
    const element = document.querySelector(selector);
    const { left, top, right, bottom, height } = element.getBoundingClientRect();
    const isInView = height > 0 && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    const isCut = element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1;
    if (!isInView || (isCut && selector !== "#board")) faults.push(selector);
  }
  const mark = document.querySelector('.cell [data-mark="O"], .cell [data-mark="X"]');
  if (mark && mark.offsetWidth < mark.parentElement.offsetWidth / 2) faults.push("a mark");
  return faults;
})()`;

/** A new size of window or text reaches the document by a way of its own. */
const takesEffect = ({ width, height }, textSize) => `(async () => {
  const hasArrived = () =>
    matchMedia("(width: ${width}px) and (height: ${height}px)").matches &&
    getComputedStyle(document.documentElement).fontSize === "${textSize}px";
  while (!hasArrived()) await new Promise(requestAnimationFrame);
})()`;

/** On each of the screens, with text of the usual size and of twice that. */
export async function assertInView({ page, profile }, ...selectors) {
  const devTools = await profile.newCDPSession(page);
  for (const standard of [32, 16]) {
    await devTools.send("Page.setFontSizes", { fontSizes: { standard } });
    for (const screen of screens) {
      await page.setViewportSize(screen);
      await page.evaluate(takesEffect(screen, standard));
      const where = `${screen.width}x${screen.height} with ${standard} px text`;
      assert.deepEqual({ [where]: await page.evaluate(findFaults(selectors)) }, { [where]: [] });
    }
  }
  await page.setViewportSize(screens[0]);
}
