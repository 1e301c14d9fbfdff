// After some taps a card appears under the finger, and the second of a double tap would play it.

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 24;

let first = { time: -DOUBLE_TAP_MS, x: 0, y: 0 };

/** @param {MouseEvent} tap */
export function mayBeDoubled(tap) {
  first = { time: tap.timeStamp, x: tap.clientX, y: tap.clientY };
}

/** @param {MouseEvent} tap */
export function isSecondOfDouble(tap) {
  const near = Math.hypot(tap.clientX - first.x, tap.clientY - first.y) < DOUBLE_TAP_PX;
  return tap.detail > 0 && near && tap.timeStamp - first.time < DOUBLE_TAP_MS;
}
