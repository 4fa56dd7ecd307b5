// A tap's first frame shows only what the finger did: a card lifts, or a dialog or result goes. That needs next to no
// layout. Python draws the rest, such as the sum, as soon as that frame is out.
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

// Taking it away would restyle the whole page, or lay it out again.
export function fade(selector, then) {
  const sheet = document.querySelector(selector);
  show(() => sheet?.toggleAttribute("data-closing"), then);
}

// Before Python draws, which expects the page to be as it left it.
export function takeBackFirstFrame() {
  takeBack?.();
  takeBack = undefined;
}
