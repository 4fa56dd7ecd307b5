// Keeps the screen on, where the browser can.
export class WakeLock {
  #isWanted = false;
  #lock;

  constructor() {
    // The browser takes the lock back whenever the page is hidden.
    document.addEventListener("visibilitychange", () => this.want(this.#isWanted));
  }

  want(isWanted) {
    this.#isWanted = isWanted;
    this.#lock?.then((lock) => lock?.release());
    // It may be refused, as on a low battery.
    this.#lock = isWanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
  }
}
