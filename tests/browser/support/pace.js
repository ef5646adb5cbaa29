// The page ignores a press that comes too soon after a change. So that the machine's speed has no
// say in that, the time by which it judges passes only with each press.

/** For each new document. It waits so as to come after Playwright's clock, which replaces both. */
export const paceScript = `addEventListener("DOMContentLoaded", () => {
  let time = performance.now();
  window.timeBeforePress = 1000;
  for (const press of ["pointerdown", "keydown"]) {
    addEventListener(press, () => (time += timeBeforePress), { capture: true });
  }
  performance.now = () => time;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => time });
})`;

/** Each press that `action` makes comes so many milliseconds after whatever went before it. */
export async function hastily({ page }, milliseconds, action) {
  const usual = await page.evaluate("timeBeforePress");
  await page.evaluate(`timeBeforePress = ${milliseconds}`);
  await action();
  await page.evaluate(`timeBeforePress = ${usual}`);
}
