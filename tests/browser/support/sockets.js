/**
 * The WebSockets that a page makes from now on, as the page itself sees them. Playwright reports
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
