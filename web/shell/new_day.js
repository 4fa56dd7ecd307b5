// Says when midnight has passed, so that no screen goes on calling yesterday "today".
// It looks again and again, since one long timer would be late after a sleep or a change of time zone.
const LOOK_EVERY_MS = 5000;

export function watchForNewDay() {
  let day = new Date().toDateString();
  setInterval(() => {
    const before = day;
    day = new Date().toDateString();
    if (day !== before) dispatchEvent(new Event("escoba:new-day"));
  }, LOOK_EVERY_MS);
}
