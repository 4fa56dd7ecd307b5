// Steps the board through its plays by a swipe on the position or a touch on the graph, and keeps the list in step.
const LEAST_SWIPE_PX = 48;

export function allowStepping(tell) {
  let touch;
  let pressed = null;

  function scrub({ clientX }) {
    const { left, width } = touch.graph.getBoundingClientRect();
    const step = Math.round(Math.min(Math.max((clientX - left) / width, 0), 1) * touch.graph.dataset.scrubs);
    if (step !== touch.step) tell("scrub", String(step));
    touch.step = step;
  }

  addEventListener("pointerdown", (event) => {
    const [graph, position] = ["[data-scrubs]", "[data-swipes]"].map((area) => event.target.closest?.(area));
    touch = event.isPrimary && !event.button && (graph || position) ? { graph, x: event.x, y: event.y } : undefined;
    pressed = event.target;
    if (touch?.graph) scrub(event);
  });
  addEventListener("keydown", () => {
    pressed = null;
  });
  addEventListener("pointermove", (event) => event.isPrimary && touch?.graph && scrub(event));
  addEventListener("pointercancel", () => {
    touch = undefined;
  });
  addEventListener("pointerup", ({ x, y }) => {
    const across = touch && !touch.graph ? x - touch.x : 0;
    if (Math.abs(across) >= LEAST_SWIPE_PX && Math.abs(across) > 2 * Math.abs(y - touch.y)) {
      tell(across < 0 ? "step-on" : "step-back", "");
    }
    touch = undefined;
  });

  new MutationObserver((changes) => {
    const row = changes.map(({ target }) => target).find((one) => one.matches("[data-follows] [aria-current]"));
    const pane = row?.closest(".pane");
    // A row that was tapped must stay under the finger.
    if (!pane || pane.contains(pressed)) return;
    const [inner, outer] = [row, pane].map((part) => part.getBoundingClientRect());
    pane.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
  }).observe(document.getElementById("app"), { subtree: true, attributeFilter: ["aria-current"] });
}
