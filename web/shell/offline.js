// Registers the service worker and fetches updates. The game decides when to offer one.
const PATIENCE_MS = 8000;

function workers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // Blocked with the rest of the site's storage. The game runs online without it.
  }
}

async function registration() {
  const found = await workers()?.getRegistration().catch(() => undefined);
  // A site higher up on the same origin may have a worker of its own.
  return found?.scope === new URL(".", location.href).href ? found : undefined;
}

const settled = (worker) =>
  new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

const isServedByWorker = () => workers()?.controller?.scriptURL === new URL("sw.js", location.href).href;

export class Updates {
  isStored = isServedByWorker(); // The whole site is on this device.
  isWaiting = false; // So is a newer version.
  #onChange;
  #watching = false;

  constructor(onChange) {
    this.#onChange = onChange;
  }

  watch() {
    if (this.#watching || !workers()) return;
    this.#watching = true;
    // An installed app can stay open for weeks, and a first install can be cut short.
    addEventListener("online", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    this.#check();
  }

  async #check() {
    const known = await registration();
    try {
      const current = known?.active ? known : await workers().register("sw.js");
      current.onupdatefound = () => this.#follow(current);
      this.#follow(current);
      if (known?.active) await current.update();
    } catch {
      // Offline, or refused. What is installed stays, and the next check tries again.
    }
  }

  async #follow(current) {
    const replacesOne = Boolean(current.active);
    this.isStored ||= replacesOne;
    if (current.installing) await settled(current.installing);
    this.isStored = Boolean(current.active ?? current.waiting);
    this.isWaiting ||= replacesOne && Boolean(current.waiting);
    this.#onChange();
  }

  // Reloads into the newest version that can be had.
  async apply() {
    const current = await registration();
    if (current && !current.waiting) {
      const installed = current.update().then(() => current.installing && settled(current.installing));
      await Promise.race([installed.catch(() => {}), pause(PATIENCE_MS)]);
    }
    const worker = current?.waiting;
    if (worker) {
      worker.postMessage("take-over");
      await Promise.race([settled(worker), pause(PATIENCE_MS)]);
    }
    location.reload();
  }
}
