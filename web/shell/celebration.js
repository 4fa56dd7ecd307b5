// The moment a match ends. A win gets a shower of orange blossom, which any tap or key ends without being used up.
import { stillness } from "./stillness.js";

const PETALS = 56;
const FALL_MS = 2000;
const LATEST_START_MS = 1200;
const between = (least, most) => least + Math.random() * (most - least);

function fall(petal) {
  const [drift, turn, flip] = [between(-14, 14), between(-400, 400), between(240, 700)];
  const at = (share, sway) =>
    `translate(${drift * share + sway}vmin, ${share * 112}vh) rotate(${turn * share}deg)` +
    (petal.dataset.kind === "blossom" ? "" : ` rotateY(${flip * share}deg)`);
  const sway = between(-5, 5);
  return petal.animate(
    { transform: [at(0, 0), at(0.33, sway), at(0.66, -sway), at(1, 0)], opacity: [1, 1, 1, 1, 0] },
    { duration: FALL_MS * between(0.75, 1.1), delay: between(-200, LATEST_START_MS), fill: "both" },
  );
}

function shower() {
  const sky = Object.assign(document.createElement("div"), { className: "petals" });
  sky.setAttribute("aria-hidden", "true");
  for (let index = 0; index < PETALS; index++) {
    const petal = sky.appendChild(document.createElement("i"));
    petal.dataset.kind = ["blossom", "geranium", "blossom", "gold"][index % 4];
    petal.style.cssText = `left: ${(index / PETALS) * 100}%; font-size: ${between(0.7, 1.25)}em`;
  }
  document.body.append(sky);
  return sky;
}

function flourishes(ending) {
  const grow = (selector, from, delay) =>
    [...ending.querySelectorAll(selector)].map((part) =>
      part.animate(
        { opacity: [0, 1], scale: [from, 1] },
        { duration: 450, delay, easing: "cubic-bezier(0.3, 1.5, 0.5, 1)", fill: "backwards" },
      ),
    );
  return [
    ...grow("h2", 0.6, 0),
    ...grow("[data-winner] .final-faces", 0.6, 140),
    ...grow("[data-winner] .final-total", 1.8, 420),
    ...grow(".stars [data-new]", 2.2, 900),
  ];
}

export function endMatch(sound) {
  const ending = document.querySelector(".ending");
  const hasWon = ending.dataset.outcome === "won";
  sound(hasWon ? "win" : "point");
  if (!hasWon || stillness.matches) return;
  const sky = shower();
  const animations = [...flourishes(ending), ...[...sky.children].map(fall)];
  const listening = new AbortController();
  const stop = () => {
    listening.abort();
    for (const animation of animations) animation.cancel();
    sky.remove();
  };
  for (const name of ["pointerdown", "keydown", "popstate"]) addEventListener(name, stop, { signal: listening.signal });
  Promise.allSettled(animations.map((animation) => animation.finished)).then(stop);
}
