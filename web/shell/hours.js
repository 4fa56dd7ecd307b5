// Tells the page when the hour changes, since what is due depends on the clock.
// It looks again and again, because a single long timer stops while the device sleeps.
const LOOK_EVERY_MS = 10_000;

const thisHour = () => new Date().setMinutes(0, 0, 0);

export function announceHours() {
  let hour = thisHour();
  setInterval(() => {
    if (hour === thisHour()) return;
    hour = thisHour();
    dispatchEvent(new Event("escoba:new-hour"));
  }, LOOK_EVERY_MS);
}
