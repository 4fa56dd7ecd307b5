// Tells the second half of a double tap, which not every browser counts.
const WITHIN_MS = 400;
const WITHIN_PX = 16;
let last;

// To be asked of every click on a control, in order.
export function isSecondTap({ timeStamp, x, y, detail }) {
  const before = last;
  last = { timeStamp, x, y };
  return Boolean(detail && before) && timeStamp - before.timeStamp < WITHIN_MS && Math.hypot(x - before.x, y - before.y) < WITHIN_PX;
}
