import assert from "node:assert/strict";

export const screens = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
  { width: 768, height: 1024 },
  { width: 1366, height: 650 },
  { width: 1920, height: 1080 },
];

/**
 * What is out of sight or cut off, of all that the selectors name, and any mark that is a speck.
 * A frame may reach past the board's edge.
 */
const findFaults = (selectors, mayScroll) => `(() => {
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page's width"] : [];
  for (const selector of ${JSON.stringify(selectors)}) {
    const element = document.querySelector(selector);
    const { left, top, right, bottom, height } = element.getBoundingClientRect();
    const isInView = height > 0 && left >= 0 && top >= 0 && right <= innerWidth && (${mayScroll} || bottom <= innerHeight);
    const isCut = element.scrollWidth > element.clientWidth + 1 || (!${mayScroll} && element.scrollHeight > element.clientHeight + 1);
    if (!isInView || (isCut && selector !== "#board")) faults.push(selector);
  }
  const mark = document.querySelector('#board .cell :is([data-mark="O"], [data-mark="X"])');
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

/** Checks each of the screens. With text of twice the usual size, the page may scroll down. */
export async function assertInView({ page, profile }, ...selectors) {
  const devTools = await profile.newCDPSession(page);
  for (const standard of [32, 16]) {
    await devTools.send("Page.setFontSizes", { fontSizes: { standard } });
    for (const screen of screens) {
      await page.setViewportSize(screen);
      await page.evaluate(takesEffect(screen, standard));
      const where = `${screen.width}x${screen.height} with ${standard} px text`;
      const faults = await page.evaluate(findFaults(selectors, standard > 16));
      assert.deepEqual({ [where]: faults }, { [where]: [] });
    }
  }
  await page.setViewportSize(screens[0]);
}
