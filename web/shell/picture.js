// Paints the menu or the saved table before Python is up, and holds the taps made meanwhile.
import { createElements } from "./elements.js";
import { isInApp } from "./install.js";
import { KEYS, PICTURE, readJson, readText, storage } from "./storage.js";

const app = document.getElementById("app");
const saves = () => [...KEYS.menu, `escoba:${readJson("escoba:current").key}`].map(readText);
export const hasBeenHere = () => saves().some(Boolean) || Boolean(readText(PICTURE));

// FNV-1a, to tell whether a picture is whole, and still true of the saves and of this version.
function stamp(version, screens) {
  const text = JSON.stringify([version, document.documentElement.lang, isInApp, saves(), screens]);
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

export function keepPicture(version, json) {
  const screens = JSON.parse(json);
  try {
    storage().setItem(PICTURE, JSON.stringify({ format: 1, stamp: stamp(version, screens), screens }));
  } catch {
    // Without room for it, the next start shows the loading screen.
  }
}

// Whether Python will draw the menu that the build drew.
function isFirstMenuTrue() {
  if (isInApp || saves().some(Boolean)) return false;
  try {
    return !Object.keys(storage()).some((key) => KEYS.play.some((start) => key.startsWith(start)));
  } catch {
    return true;
  }
}

function shapesFor(route, site) {
  const kept = readJson(PICTURE);
  if (kept.screens && kept.stamp === stamp(site.version, kept.screens)) {
    return Object.hasOwn(kept.screens, route) ? kept.screens[route] : undefined;
  }
  return route === "" && isFirstMenuTrue() ? site.firstMenu[document.documentElement.lang] : undefined;
}

export class Picture {
  #cards = [];
  #choice; // an action and its value
  #truth;
  #onChoice;
  shapes = "";

  constructor(site, onChoice) {
    this.#onChoice = onChoice;
    const shapes = shapesFor(location.hash.slice(1), site);
    if (!shapes) return void document.getElementById("loading").setAttribute("data-stays", "");
    this.shapes = JSON.stringify(shapes);
    this.#truth = () => stamp(site.version, location.hash);
    this.stamp = this.#truth();
    document.getElementById("starting").append(...app.querySelectorAll(".loading-status"));
    app.replaceChildren(...createElements(shapes));
    app.addEventListener("click", this.#choose);
  }

  // Any number of cards, then one control: the last that was tapped.
  #choose = ({ target }) => {
    const chosen = target.closest("[data-action], [data-card]:not([aria-disabled])");
    if (chosen?.dataset.action) {
      this.hold(chosen.dataset.action, chosen.dataset.value);
      chosen.setAttribute("data-chosen", "");
      this.#onChoice(chosen);
    } else if (chosen && !this.#choice) {
      this.#cards.push(chosen.dataset.card);
      const others = chosen.closest("[data-zone=hand]")?.children ?? [];
      for (const card of others) if (card !== chosen) card.removeAttribute("data-chosen");
      chosen.toggleAttribute("data-chosen");
    }
  };

  hold(action, value = "") {
    this.forgetControl();
    this.#choice = [action, value];
  }

  forgetControl() {
    app.querySelector("[data-action][data-chosen]")?.removeAttribute("data-chosen");
    this.#choice = undefined;
  }

  // Each an action and its value. None if the address or another tab has changed what they were about.
  takeChoices() {
    app.removeEventListener("click", this.#choose);
    for (const chosen of app.querySelectorAll("[data-chosen]")) chosen.removeAttribute("data-chosen");
    if (!this.shapes || this.stamp !== this.#truth()) return [];
    return [...this.#cards.map((card) => ["card", card]), ...(this.#choice ? [this.#choice] : [])];
  }
}
