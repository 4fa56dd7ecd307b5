// Tells a player who is looking elsewhere that it is their turn: in the title, the badge and a notification.
import { registration, workers } from "./offline.js";

const ignore = () => {};

export class TurnAlerts {
  #usualTitle;
  #queue = Promise.resolve();

  constructor() {
    // The worker says so when a notification is tapped.
    workers()?.addEventListener("message", ({ data }) => {
      if (typeof data?.route === "string") location.hash = data.route;
    });
  }

  showTurns(count, title) {
    this.#usualTitle ??= document.title;
    document.title = count > 0 ? title : this.#usualTitle;
    // It may be refused, as when the game is not installed.
    (count > 0 ? navigator.setAppBadge?.(count) : navigator.clearAppBadge?.())?.catch(ignore);
  }

  get permission() {
    return (workers() && window.Notification?.permission) ?? "";
  }

  async ask() {
    try {
      await Notification.requestPermission();
    } catch {
      // The permission stays as it was.
    }
  }

  notify(route, title, body) {
    const icon = document.querySelector("link[rel=apple-touch-icon]").href;
    const options = { body, icon, tag: route, lang: document.documentElement.lang };
    this.#enqueue((own) => own.showNotification(title, options));
  }

  withdraw(route) {
    this.#enqueue(async (own) => {
      for (const shown of await own.getNotifications({ tag: route })) shown.close();
    });
  }

  // In order, so that a withdrawal never overtakes its notification. On a first visit they wait for the worker.
  #enqueue(step) {
    if (this.permission !== "granted") return;
    this.#queue = this.#queue
      .then(() => workers().ready)
      .then(registration)
      .then(step)
      .catch(ignore);
  }
}
