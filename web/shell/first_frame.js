// A tap's first frame shows only what the finger did: a card lifts, or a dialog goes. That needs next to no layout.
// Python draws the rest, such as the sum, as soon as that frame is out.
let takeBack;

export const afterFrame = (then) => requestAnimationFrame(() => setTimeout(then));

function show(toggle, then) {
  toggle();
  takeBack = toggle;
  afterFrame(then);
}

// `codes` are those of the cards that have been selected or put back.
export function toggleCards(codes, then) {
  const cards = codes.split(" ").map((code) => document.querySelector(`[data-zone] [data-card="${code}"]`));
  function toggle() {
    for (const card of cards) card?.setAttribute("aria-pressed", card.getAttribute("aria-pressed") !== "true");
  }
  show(toggle, then);
}

// Closing it would restyle the whole page, which stops being inert.
export function hideDialog(then) {
  show(() => document.getElementById("dialog").toggleAttribute("data-closing"), then);
}

// Before Python draws, which expects the page to be as it left it.
export function takeBackFirstFrame() {
  takeBack?.();
  takeBack = undefined;
}
