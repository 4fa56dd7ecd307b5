// A tap's first frame shows only what the finger did: a card lifts or sets off, or a dialog or result goes. That needs
// next to no layout, and no Python, which says what to show as the finger goes down and hears the tap after the frame.
const root = document.documentElement;

export const afterFrame = (then) => requestAnimationFrame(() => setTimeout(then));

// Each of these gives the function that takes it back.
function toggleCards(codes) {
  const cards = codes.split(" ").map((code) => document.querySelector(`[data-zone] [data-card="${code}"]`));
  function toggle() {
    for (const card of cards) card?.setAttribute("aria-pressed", card.getAttribute("aria-pressed") !== "true");
  }
  toggle();
  return toggle;
}

// Taking it away would restyle the whole page, or lay it out again.
function fade(selector) {
  const sheet = document.querySelector(selector);
  sheet?.setAttribute("data-closing", "");
  return () => sheet?.removeAttribute("data-closing");
}

export function showState(state) {
  if (root.dataset.state !== state) root.dataset.state = state;
}

// The kinds are those of escoba/app/match/first_frame.py.
export class FirstFrame {
  #shows;
  #onFrameOut;
  #expected;
  #tapped; // the control of a tap that Python has yet to hear
  #takeBack;

  constructor(motion) {
    this.#shows = {
      select: toggleCards,
      play: (code) => motion.launch(code),
      deal: () => fade(".result"),
      close: () => fade("#dialog"),
    };
  }

  listen(onOtherClick, onFrameOut) {
    this.#onFrameOut = onFrameOut;
    document.addEventListener("click", (event) => {
      const { control, kind, cards } = this.#expected ?? {};
      this.#expected = undefined;
      if (event.detail > 0 && control?.contains(event.target) && this.show(kind, cards)) this.#tapped = control;
      else onOtherClick(event);
    });
  }

  // Until the next click or drawing.
  expect(control, kind, cards) {
    this.#expected = { control, kind, cards };
  }

  // False if nothing moves, as when motion is turned off.
  show(kind, cards) {
    const takeBack = this.#shows[kind](cards);
    if (!takeBack) return false;
    this.#takeBack = takeBack;
    // The page may lag the position only while it says that it is waiting.
    if (kind === "play" || kind === "deal") showState("waiting");
    afterFrame(() => this.#takeBack === takeBack && this.#onFrameOut());
    return true;
  }

  get isOnShow() {
    return Boolean(this.#takeBack);
  }

  takeTapped() {
    const control = this.#tapped;
    this.#tapped = undefined;
    return control;
  }

  // Before Python draws, which expects the page to be as it left it.
  end() {
    this.#takeBack?.();
    this.#takeBack = this.#expected = undefined;
  }
}
