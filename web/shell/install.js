// The browser's offer to install the game, and its promise to keep the saves.
export const isInApp = matchMedia("(display-mode: standalone)").matches || navigator.standalone === true;

export class Installer {
  #offer;
  #onChange;
  #hasAsked = false;
  #isPersistent = false;
  #isInstalled = isInApp;

  constructor(onChange) {
    this.#onChange = onChange;
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault(); // The menu offers it, so that no banner covers a hand.
      this.#offer = event;
      onChange();
    });
    addEventListener("appinstalled", () => {
      this.#isInstalled = true;
      onChange();
    });
    this.#notePromise(navigator.storage?.persisted?.());
  }

  // Named as in escoba/app/installation.py.
  get state() {
    return {
      is_installed: this.#isInstalled,
      can_prompt: Boolean(this.#offer),
      // An iPad says that it is a Mac.
      is_ios: /iPhone|iPad|iPod/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1),
      is_persistent: this.#isPersistent,
    };
  }

  async install() {
    const offer = this.#offer;
    this.#offer = undefined; // It can be used only once.
    await Promise.resolve(offer?.prompt()).catch(() => {});
    this.#onChange();
  }

  // Asked once there is something to keep, since Firefox puts the question to the player.
  keepStorage() {
    if (this.#hasAsked || this.#isPersistent) return;
    this.#hasAsked = true;
    this.#notePromise(navigator.storage?.persist?.());
  }

  async #notePromise(answer) {
    this.#isPersistent = (await Promise.resolve(answer).catch(() => false)) === true;
    if (this.#isPersistent) this.#onChange();
  }
}
