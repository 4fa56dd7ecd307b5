// Lets a hand card be dragged to the table. Python decides what letting it go means.
import { stillness } from "./stillness.js";

const SLOP_PX = 10;
const RETURN_MS = 180;
const holds = (element, { clientX: x, clientY: y }) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return left <= x && x <= right && top <= y && y <= bottom;
};

export function allowDragging(tell) {
  let drag;
  let swallowsClick = false;

  function isOverTable(event) {
    const felt = document.querySelector(".felt");
    const { x, y, width, height } = drag.face.getBoundingClientRect();
    return Boolean(felt) && (holds(felt, event) || holds(felt, { clientX: x + width / 2, clientY: y + height / 2 }));
  }

  function letGo(event) {
    const { card, face } = drag;
    if (event.type === "pointercancel" || !card.isConnected) return;
    if (isOverTable(event)) {
      const onto = [...document.querySelectorAll("[data-zone=table] [data-card]")].find((other) => holds(other, event));
      tell("drop", [card, onto].flatMap((each) => each?.dataset.card ?? []).join("+"));
    } else if (holds(card, event) && drag.furthest < face.offsetWidth / 2) {
      tell("pick", card.dataset.card); // An unsteady tap, or a change of mind, so it never plays.
    }
  }

  function end(event) {
    if (drag?.id !== event.pointerId) return;
    const { face, furthest } = drag;
    if (furthest >= SLOP_PX) {
      swallowsClick = true;
      letGo(event);
      if (!stillness.matches && !face.getAnimations().some((moving) => !moving.transitionProperty)) {
        face.animate({ transform: [face.style.transform, "none"] }, RETURN_MS);
      }
      face.removeAttribute("style");
      document.querySelector(".felt")?.removeAttribute("data-target");
    }
    drag = undefined;
  }

  addEventListener("pointerdown", (event) => {
    swallowsClick = false;
    const card = event.target.closest?.("[data-zone=hand] [data-card]:not([aria-disabled])");
    if (!card || card.closest("[data-swipes]") || !event.isPrimary || event.button) return;
    // Where the table scrolls, a swipe must be free to scroll it.
    const app = document.getElementById("app");
    if (event.pointerType !== "mouse" && app.scrollHeight > app.clientHeight + 1) return;
    drag?.face.removeAttribute("style");
    drag = { card, face: card.firstChild, id: event.pointerId, x: event.clientX, y: event.clientY, furthest: 0 };
  });
  addEventListener("pointermove", (event) => {
    if (drag?.id !== event.pointerId) return;
    const [x, y] = [event.clientX - drag.x, event.clientY - drag.y];
    drag.furthest = Math.max(drag.furthest, Math.hypot(x, y));
    if (drag.furthest < SLOP_PX) return;
    drag.face.style.cssText = `transform: translate(${x}px, ${y}px); z-index: 5`;
    document.querySelector(".felt")?.toggleAttribute("data-target", isOverTable(event));
  });
  addEventListener("pointerup", end);
  addEventListener("pointercancel", end);
  addEventListener(
    "click",
    (event) => {
      // A click from a key or a screen reader has no count, and no drag before it.
      if (swallowsClick && event.detail) event.stopPropagation();
      swallowsClick = false;
    },
    { capture: true },
  );
}
