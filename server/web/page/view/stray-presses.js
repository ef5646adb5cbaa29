// A press can change what is under the finger, or has the focus, before its echo arrives. So can a
// game that starts while the player has scrolled away from the board.

const echoTime = 800;
const fingerRadius = 24;
const reactionTime = 500;

let jumpedAt = -Infinity;
let focusMovedAt = -Infinity;

/** @param {Element} scroller */
export function jumpToTop(scroller) {
  if (scroller.scrollTop === 0) return;
  scroller.scrollTop = 0;
  jumpedAt = performance.now();
}

/** @param {HTMLElement} target */
export function moveFocus(target) {
  target.focus({ preventScroll: true });
  focusMovedAt = performance.now();
}

/** @type {{ x: number, y: number, time: number, control: Element | null } | null} */
let last = null;

/** @param {MouseEvent} click */
function onClick(click) {
  const isByKey = click.detail === 0;
  if (isByKey && performance.now() - focusMovedAt < reactionTime) stop(click);
  if (isByKey) return;
  const tap = { x: click.clientX, y: click.clientY, time: click.timeStamp };
  const control = controlAt(tap);
  const isEcho =
    last &&
    tap.time - last.time < echoTime &&
    Math.hypot(tap.x - last.x, tap.y - last.y) < fingerRadius &&
    control !== last.control &&
    controlAt(last) !== last.control;
  const isDouble =
    control === last?.control &&
    control?.matches("[data-once]") &&
    tap.time - last.time < reactionTime;
  if (isEcho || isDouble || performance.now() - jumpedAt < reactionTime) stop(click);
  else last = { ...tap, control };
}

/** @param {KeyboardEvent} key */
function onKey(key) {
  if (key.repeat && key.key === "Enter") stop(key);
}

document.addEventListener("click", onClick, { capture: true });
document.addEventListener("keydown", onKey, { capture: true });

/** @param {{ x: number, y: number }} point */
function controlAt({ x, y }) {
  return document.elementFromPoint(x, y)?.closest("button, a, summary, input, select") ?? null;
}

/** @param {Event} event */
function stop(event) {
  event.preventDefault();
  event.stopPropagation();
}
