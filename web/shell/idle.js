// Holds back work that nobody is waiting for, until it can delay neither a tap nor the start of a card's flight.
const QUIET_MS = 300;
// A finger that is lifted outside the window may never say so.
const LONGEST_PRESS_MS = 5000;

export class Idle {
  #quietFrom = 0;
  #pressedUntil = 0;
  #timer;

  constructor() {
    const listen = (name, handler) => addEventListener(name, handler, { capture: true, passive: true });
    listen("pointerdown", () => {
      this.#pressedUntil = performance.now() + LONGEST_PRESS_MS;
    });
    for (const name of ["pointerup", "pointercancel", "keydown"]) {
      listen(name, () => {
        this.#pressedUntil = 0;
        this.#noteActivity();
      });
    }
  }

  #noteActivity() {
    this.#quietFrom = performance.now() + QUIET_MS;
  }

  // Once. A later call takes the place of an earlier one.
  run(work, hasDrawn = false) {
    if (hasDrawn) this.#noteActivity();
    const wait = () => Math.max(this.#quietFrom, this.#pressedUntil) - performance.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (wait() > 0 ? this.run(work) : work()), Math.min(wait(), QUIET_MS));
  }
}
