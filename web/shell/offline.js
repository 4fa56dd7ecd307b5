// Registers the service worker and fetches updates. The game decides when to offer one.
import { forgetDownloads, handOverDownloads } from "./handover.js";

const PATIENCE_MS = 8000;

export function workers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // Blocked with the rest of the site's storage. The game runs online without it.
  }
}

export async function registration() {
  const found = await workers()?.getRegistration().catch(() => undefined);
  // A site higher up on the same origin may have a worker of its own.
  return found?.scope === new URL(".", location.href).href ? found : undefined;
}

const settled = (worker) =>
  new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export const isServedByWorker = () => workers()?.controller?.scriptURL === new URL("sw.js", location.href).href;

// A worker answers with its build, and whether it holds all of that build's files.
const ask = (worker, question) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(question, [port2]);
  });

export class Updates {
  isStored = false; // The whole site is on this device.
  isWaiting = false; // So is a newer version.
  #build;
  #onChange;
  #watching = false;

  constructor(build, onChange) {
    this.#build = build;
    this.#onChange = onChange;
  }

  // Only looks, so that the menu can know by the time that it is drawn.
  lookAtStock() {
    if (isServedByWorker()) this.#takeStock(workers().controller, false);
  }

  async watch() {
    if (!workers()) return forgetDownloads();
    if (this.#watching) return;
    this.#watching = true;
    await handOverDownloads();
    workers().addEventListener("controllerchange", () => this.#compare(workers().controller));
    // An installed app can stay open for weeks, and a first install can be cut short.
    addEventListener("online", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    this.#check();
  }

  async #check() {
    const known = await registration();
    if (!known?.active) this.#noteStored(false);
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
    if (current.active) this.#stockUp(current.active);
    const newest = current.installing ?? current.waiting;
    if (current.installing) await settled(current.installing);
    if (newest && newest.state !== "redundant") this.#compare(newest);
  }

  // After an eviction, the page may be newer than the worker that served it. Then its own worker is no update.
  async #compare(worker) {
    const { build } = await ask(worker, {});
    this.isWaiting = build !== this.#build;
    if (!this.isWaiting) worker.postMessage("take-over");
    if (!this.isWaiting || worker.state !== "installed") await this.#stockUp(worker);
    this.#onChange();
  }

  async #takeStock(worker, refill) {
    const { isWhole } = await ask(worker, { build: this.#build, refill });
    if (worker.state !== "redundant") this.#noteStored(isWhole);
  }

  #noteStored(isStored) {
    if (isStored === this.isStored) return;
    this.isStored = isStored;
    this.#onChange();
  }

  async #stockUp(worker) {
    await this.#takeStock(worker, false);
    if (!this.isStored) await this.#takeStock(worker, true);
  }

  // Whether the host can be reached and has another version, which is why one of this page's files is gone.
  async isOutdated() {
    try {
      const response = await fetch("sw.js", { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) });
      return (await response.text()).match(/build-[0-9a-f]{12}/)[0] !== this.#build;
    } catch {
      return false;
    }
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
