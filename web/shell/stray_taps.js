// Two rules for stray input.
// 1. It never acts on a screen, dialog or control that appeared after it began. A quick double tap is one input.
// 2. Whatever has taken the place of the thing last tapped does not play, reveal or confirm at the next tap there,
//    however much later that comes. A card is only selected, and a button asks for a tap of its own.
import { _ } from "./words.js";

const REPEAT_MS = 400;
const REPEAT_PX = 24;
// Someone who keeps on tapping has seen what is there by now.
const LONGEST_MS = 1000;
// How far an unsteady finger strays between the halves of a slow double tap.
const SAME_PLACE_PX = 32;
// These two have no earlier tap to go by. A key's focus moves on to the next card by itself, and a last card may
// play itself just as a finger sets off for it.
const KEY_REPEAT_MS = 800;
const LAST_CARD_MS = 1300;
const CONTROLS = "[data-card], [data-action], a, input, summary";
const WEIGHTY = ["play", "uncover", "undo", "hint", "restart", "claim-win"]
  .map((name) => `[data-action=${name}]`)
  .concat("[data-action^=confirm]")
  .join();

// By the clock of an event's timeStamp, which is when it happened rather than when the page got to hear.
const now = () => new Event("now").timeStamp;
const controlOf = (event) => event.target.closest?.(CONTROLS);
const isCard = (control) => control.hasAttribute("data-card");
const holds = ({ left, right, top, bottom }, { x, y }) => left <= x && x <= right && top <= y && y <= bottom;

// The page uses its elements again, so a button with another label or action is another button.
function newcomers({ type, target, addedNodes }) {
  if (type === "characterData") return [target.parentElement?.closest("[data-action]")];
  return type === "attributes" ? [target] : [...addedNodes];
}

export class StrayTaps {
  #tell;
  #screenAppeared = 0;
  #appeared = new WeakMap();
  #press; // the latest: when its input began, on which control, and where and when it was last felt
  #heard; // the latest that was not dropped
  #played; // the latest quick play: when it was, and where its card lay if that was the last
  #doubted;

  // `tell` passes a gesture on to the game.
  constructor(tell, ...areas) {
    this.#tell = tell;
    const observer = new MutationObserver((changes) => this.#noteChanges(changes));
    for (const area of areas) {
      const attributeFilter = ["data-action", "disabled"];
      observer.observe(area, { subtree: true, childList: true, characterData: true, attributeFilter });
    }
    const listen = (name, handler) => addEventListener(name, handler, { capture: true });
    listen("pointerdown", (event) => this.#begin(event));
    listen("pointerup", (event) => Object.assign(this.#press ?? {}, { last: event.timeStamp }));
    listen("pointercancel", () => {
      this.#press = this.#heard = this.#played = undefined;
    });
    for (const name of ["pointerdown", "mousedown"]) listen(name, (event) => this.#isStray(event) && swallow(event));
    listen("click", (event) => this.#click(event));
    listen("keydown", (event) => {
      if (event.timeStamp < this.#screenAppeared) swallow(event);
      // Whoever moves the focus means another card.
      else if (event.key !== "Enter") this.#played = undefined;
    });
  }

  // For when a screen or a dialog comes to the front, or comes back to it.
  noteNewScreen() {
    this.#screenAppeared = now();
    const dialog = document.getElementById("dialog");
    const isQuestion = this.#heard && dialog.querySelector(":scope > .actions > [data-action^=confirm]");
    dialog.dataset.keepsTo = isQuestion ? (this.#heard.y > innerHeight / 2 ? "top" : "bottom") : "";
  }

  // For a play that needed no confirming, while the hand is still drawn as it was.
  noteQuickPlay() {
    const hand = document.querySelectorAll("[data-zone=hand] [data-card]");
    this.#played = { at: now(), lastCard: hand.length === 1 ? hand[0].getBoundingClientRect() : undefined };
  }

  #noteChanges(changes) {
    const moment = now();
    for (const node of changes.flatMap(newcomers)) if (node) this.#appeared.set(node, moment);
  }

  #isNewerThan(control, moment) {
    for (let node = control; node; node = node.parentNode) {
      if (this.#appeared.get(node) > moment) return true;
    }
    return this.#screenAppeared > moment;
  }

  #begin(event) {
    const { timeStamp, x, y } = event;
    const before = this.#press;
    const repeats =
      before &&
      timeStamp - before.last < REPEAT_MS &&
      timeStamp - before.began < LONGEST_MS &&
      Math.hypot(x - before.x, y - before.y) < REPEAT_PX;
    const input = repeats ? before : { began: timeStamp, control: controlOf(event) };
    this.#press = { ...input, down: timeStamp, last: timeStamp, x, y };
  }

  // A click from a key or a screen reader has no press of its own.
  #pressOf(event) {
    const press = this.#press;
    const isPressed = event.type === "pointerdown" || (event.detail > 0 && event.timeStamp - press?.last < REPEAT_MS);
    return isPressed ? press : undefined;
  }

  #isStray(event) {
    const [press, control] = [this.#pressOf(event), controlOf(event)];
    if (!press) {
      return event.isTrusted && control && isCard(control) && event.timeStamp - this.#played?.at < KEY_REPEAT_MS;
    }
    // One that slid under the finger has appeared there too. Cards lie so close that a quick tap may mean the next.
    const hasSlid = control && press.control && press.control !== control && !(isCard(control) && isCard(press.control));
    return hasSlid || this.#isNewerThan(control, press.began);
  }

  #hasTakenThePlace(control, press) {
    const [before, played] = [this.#heard, this.#played];
    if (played?.lastCard && press.down - played.at < LAST_CARD_MS && holds(played.lastCard, press)) {
      return before?.control !== control;
    }
    if (!before || Math.hypot(press.x - before.x, press.y - before.y) > SAME_PLACE_PX) return false;
    const hasSlid = control !== before.control && holds(control.getBoundingClientRect(), before);
    return hasSlid || this.#isNewerThan(control, before.down);
  }

  #click(event) {
    if (this.#isStray(event)) return swallow(event);
    const [press, control] = [this.#pressOf(event), controlOf(event)];
    this.#doubted?.removeAttribute("data-doubted");
    if (!(press && control)) return;
    const isDoubtful = (isCard(control) || control.matches(WEIGHTY)) && this.#hasTakenThePlace(control, press);
    this.#heard = { ...press, control };
    // While the game is loading, a tap is only noted.
    if (!isDoubtful || document.documentElement.dataset.state === "loading") return;
    swallow(event);
    if (isCard(control)) return this.#tell("pick", control.dataset.card);
    this.#doubted = control;
    control.setAttribute("data-doubted", _("Tap again"));
  }
}

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
