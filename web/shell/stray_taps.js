// The one rule for stray input: it never acts on a screen, dialog or control that appeared after it began.
// A double tap is one input, which began with its first half.
const REPEAT_MS = 400;
const REPEAT_PX = 24;
// Someone who keeps on tapping has seen what is there by now.
const LONGEST_MS = 1000;
// In quick play a stray tap would cost a card, so a slower and less steady second half is dropped too.
const PLAYED_MS = 800;
const PLAYED_PX = 32;
// A last card may play itself just as a finger sets off for it. By then the next hand can be in its place.
const LAST_CARD_MS = 1300;
const CONTROLS = "[data-card], [data-action], a, input, summary";

// By the clock of an event's timeStamp, which is when it happened rather than when the page got to hear.
const now = () => new Event("now").timeStamp;
const controlOf = (event) => event.target.closest?.(CONTROLS);
const isCard = (control) => control.hasAttribute("data-card");

// The page uses its elements again, so a button with another label or action is another button.
function newcomers({ type, target, addedNodes }) {
  if (type === "characterData") return [target.parentElement?.closest("[data-action]")];
  return type === "attributes" ? [target] : [...addedNodes];
}

export class StrayTaps {
  #screenAppeared = 0;
  #appeared = new WeakMap();
  #press; // the latest: when its input began, on which control, and where and when it was last felt
  #played; // the latest quick play: until when it guards the cards, and whether a place is one that it guards

  constructor(...areas) {
    const observer = new MutationObserver((changes) => this.#noteChanges(changes));
    for (const area of areas) {
      const attributeFilter = ["data-action", "disabled"];
      observer.observe(area, { subtree: true, childList: true, characterData: true, attributeFilter });
    }
    const listen = (name, handler) => addEventListener(name, handler, { capture: true });
    listen("pointerdown", (event) => this.#begin(event));
    listen("pointerup", (event) => Object.assign(this.#press ?? {}, { last: event.timeStamp }));
    listen("pointercancel", () => {
      this.#press = this.#played = undefined;
    });
    for (const name of ["pointerdown", "mousedown", "click"]) {
      listen(name, (event) => this.#isStrayTap(event) && swallow(event));
    }
    listen("keydown", (event) => {
      if (event.timeStamp < this.#screenAppeared) swallow(event);
      // Whoever moves the focus means another card.
      else if (event.key !== "Enter") this.#played = undefined;
    });
  }

  // For when a screen or a dialog comes to the front, or comes back to it.
  noteNewScreen() {
    this.#screenAppeared = now();
  }

  // For a play that needed no confirming, while the hand is still drawn as it was.
  noteQuickPlay() {
    const hand = document.querySelectorAll("[data-zone=hand] [data-card]");
    const last = hand.length === 1 ? hand[0].getBoundingClientRect() : undefined;
    const press = now() - this.#press?.last < PLAYED_MS ? this.#press : undefined;
    this.#played = {
      until: now() + (last ? LAST_CARD_MS : PLAYED_MS),
      guards: ({ x, y }) =>
        Math.hypot(x - press?.x, y - press?.y) < PLAYED_PX ||
        (last?.left <= x && x <= last.right && last.top <= y && y <= last.bottom),
    };
  }

  // `press` is none for a key or a screen reader, whose focus has moved on to the next card by itself.
  #followsPlay(event, press) {
    if (!this.#played || !event.isTrusted || !controlOf(event)?.matches("[data-card]")) return false;
    if (!press) return event.timeStamp < this.#played.until;
    return press.down < this.#played.until && this.#played.guards(press);
  }

  #noteChanges(changes) {
    const moment = now();
    for (const node of changes.flatMap(newcomers)) if (node) this.#appeared.set(node, moment);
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

  #isStrayTap(event) {
    const press = this.#press;
    // A click from a key or a screen reader has no press of its own.
    const isPressed = event.type === "pointerdown" || (event.detail > 0 && event.timeStamp - press?.last < REPEAT_MS);
    if (this.#followsPlay(event, isPressed && press)) return true;
    if (!press || !isPressed) return false;
    if (this.#screenAppeared > press.began) return true;
    const control = controlOf(event);
    if (!control) return false;
    // One that slid under the finger has appeared there too. Cards lie so close that a quick tap may mean the next.
    if (press.control && press.control !== control && !(isCard(control) && isCard(press.control))) return true;
    for (let node = control; node; node = node.parentNode) {
      if (this.#appeared.get(node) > press.began) return true;
    }
    return false;
  }
}

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
