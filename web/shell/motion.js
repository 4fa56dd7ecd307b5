// Flies cards as Python asks. Only faces and ghosts move: every button is at once where it belongs,
// so a tap during a flight does what it would do afterwards.
import { stillness } from "./stillness.js";

const FLIGHT_MS = 380;
const DEAL_GAP_MS = 80;
const COUNT_GAP_MS = 330;
const POINT_MS = 800;
const SEVEN_MS = 900;
const SEVEN_OF_COINS = "7o";
const EASING = "cubic-bezier(0.3, 0, 0.2, 1)";
const app = document.getElementById("app");
const air = document.getElementById("air");
const box = (element) => element.getBoundingClientRect();
const all = (selector) => [...app.querySelectorAll(selector)];

// The transform that lays what is at `home` over `there`.
function over(there, home, turn = 0) {
  const [x, y] = [there.x + there.width / 2 - home.x - home.width / 2, there.y + there.height / 2 - home.y - home.height / 2];
  return `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${Math.min(there.width / home.width, there.height / home.height)})`;
}

function place(name) {
  const element = all(`[data-place="${name}"]`).find((one) => one.offsetParent) ?? app.querySelector(".study-standing");
  return element && box(element.querySelector(".back") ?? element);
}

// Tells each card on the felt how far the broom has to come. The styles do the pushing.
function placeBeforeBroom() {
  const felt = box(app.querySelector(".felt"));
  const reaches = all(".felt [data-card]").map((card) => [card.firstChild, (box(card).x - felt.x) / felt.width]);
  for (const [face, reach] of reaches) face.style.setProperty("--reach", reach);
}

const sweepPoints = () => new Map(all(".sweep-count").map((badge) => [badge.closest("[data-side]").dataset.side, badge]));

export class Motion {
  pace = 1;
  #sound;
  #cards = new Map();
  #totals = [];
  #sweeps = new Map();

  constructor(sound) {
    this.#sound = sound;
    app.addEventListener("animationstart", (event) => event.animationName === "brush" && placeBeforeBroom());
  }

  // Starts a hand card towards the table, and gives the function that calls it back. The card
  // then flies on by itself while the rest is drawn, which takes a slow phone a tenth of a second.
  launch(code) {
    const card = app.querySelector(`[data-zone=hand] [data-card="${code}"]`);
    if (!card || stillness.matches || document.hidden) return;
    const [home, felt] = [box(card), box(app.querySelector(".felt"))];
    const [x, y] = [felt.x + felt.width / 2 - home.x - home.width / 2, felt.y + felt.height / 2 - home.y - home.height / 2];
    card.firstChild.style.zIndex = 3;
    const frames = { transform: [`translate(${x / 8}px, ${y / 8}px)`, `translate(${x}px, ${y}px)`] };
    const flight = card.firstChild.animate(frames, this.#timing(0, "forwards"));
    return () => {
      flight.cancel();
      card.firstChild.style.removeProperty("z-index");
    };
  }

  measure() {
    // A sweep's point and the seven of Coins outlast the next play's start.
    for (const ghost of air.querySelectorAll(".card:not(:has(.glint))")) ghost.remove();
    if (stillness.matches) return;
    const seen = (face) => ({ face, from: box(face), width: face.offsetWidth });
    this.#cards = new Map(all("[data-card]").map((card) => [card.dataset.card, seen(card.firstChild)]));
    this.#totals = all(".total b").map((total) => total.textContent);
    this.#sweeps = new Map([...sweepPoints()].map(([side, badge]) => [side, Number(badge.textContent)]));
  }

  fly(json) {
    const { arrivals, departures, dealt_to: dealtTo, sound } = JSON.parse(json);
    const before = this.#cards;
    this.#cards = new Map();
    this.#sound(sound);
    if (stillness.matches) return;
    // Everything is measured before anything moves, which costs one layout.
    const places = new Map([...arrivals, ...departures, [, "stock"]].map(([, name]) => [name, place(name)]));
    const homes = new Map(all("[data-card]").map((card) => [card.dataset.card, [card.firstChild, box(card)]]));
    const backs = dealtTo.flatMap((name) => all(`[data-place="${name}"] .back`)).map((back) => [back, box(back)]);
    const points = [...sweepPoints()]
      .map(([side, badge]) => [badge, Number(badge.textContent) - (this.#sweeps.get(side) ?? 0)])
      .filter(([, gain]) => gain > 0 && departures.length)
      .map(([badge, gain]) => [badge, gain, box(badge), box(app.querySelector(".felt"))]);

    const arriving = new Map(arrivals);
    for (const [code, [face, home]] of homes) {
      const from = before.get(code)?.from;
      const hasMoved = from && Math.hypot(from.x - home.x, from.y - home.y, from.width - home.width) > 1;
      if (hasMoved && !arriving.has(code)) this.#land(face, from, home);
    }
    let dealt = 0;
    for (const [code, name] of arrivals) {
      const [face, home] = homes.get(code) ?? [];
      if (face) this.#land(face, places.get(name), home, -14, name === "stock" ? dealt++ * DEAL_GAP_MS : 0);
    }
    backs.forEach(([back, home], index) => this.#land(back, places.get("stock"), home, 0, ((index % 3) + 0.5) * DEAL_GAP_MS));
    departures.forEach(([code, name], index) => this.#leave(code, before.get(code), places.get(name), (index * 160) / departures.length));
    for (const point of points) this.#score(...point);
  }

  // Shows the score sheet a row at a time, then the new totals.
  countPoints() {
    if (stillness.matches) return this.#sound("point");
    const rows = all(".result .sheet :is(tbody, tfoot) tr");
    const timing = (index) => ({ duration: 240, delay: (FLIGHT_MS + index * COUNT_GAP_MS) * this.pace, fill: "backwards" });
    rows.forEach((row, index) => {
      for (const cell of row.querySelectorAll("td")) cell.animate({ opacity: [0, 1], scale: [1.5, 1] }, timing(index));
      const counted = row.animate(null, { ...timing(index), duration: 0 });
      counted.onfinish = () => row.isConnected && row.querySelector(".points") && this.#sound("point");
    });
    all(".total b").forEach((total, side) => {
      total.dataset.before = this.#totals[side] ?? "";
      total.animate({ opacity: [1, 0] }, { ...timing(rows.length), pseudoElement: "::after" });
    });
  }

  #timing(delay, fill) {
    return { duration: FLIGHT_MS * this.pace, delay: delay * this.pace, easing: EASING, fill };
  }

  #land(face, from, home, turn = 0, delay = 0) {
    if (!from || !home.width) return;
    const frames = [{ transform: over(from, home, turn), rotate: "0deg" }, { transform: "none" }];
    if (turn) frames.splice(0, 1, { ...frames[0], opacity: 0 }, { opacity: 1, offset: 0.1 });
    // Not a keyframe, since only transforms and opacity can be animated off the main thread.
    face.style.zIndex = 3;
    face.animate(frames, this.#timing(delay, "backwards")).onfinish = () => face.style.removeProperty("z-index");
  }

  // A sweep's point shows large on the felt, then lands by the score.
  #score(badge, gain, home, felt) {
    const ghost = Object.assign(document.createElement("span"), { className: "sweep-point", textContent: `+${gain}` });
    ghost.style.cssText = `left: ${felt.x + felt.width / 2}px; top: ${felt.y + felt.height / 2}px`;
    air.append(ghost);
    const timing = { duration: POINT_MS * this.pace };
    const frames = [{ transform: "scale(0.3)" }, { transform: "none", offset: 0.15 }, { transform: "none", offset: 0.45, easing: EASING }, { transform: over(home, box(ghost)) }];
    ghost.animate(frames, timing).onfinish = () => ghost.remove();
    badge.animate({ opacity: [0, 0, 1], offset: [0, 0.9, 1] }, timing);
  }

  // The seven of Coins rises and glints before it follows the others.
  #showOff(ghost, from, path) {
    const glint = Object.assign(document.createElement("span"), { className: "glint" });
    const timing = { duration: SEVEN_MS * this.pace, fill: "forwards" };
    ghost.style.zIndex = 1;
    ghost.append(glint);
    glint.animate({ opacity: [0, 1, 0, 0], scale: [0.3, 1, 1.2, 1.2], rotate: ["-25deg", "0deg", "20deg", "20deg"] }, timing);
    // The broom may have pushed it out of sight.
    const transform = `translate(${Math.min(0, innerWidth - from.right - from.width / 2)}px) scale(1.2)`;
    const raised = [{ transform, offset: 0.2 }, { transform, offset: 0.55, easing: EASING }];
    return ghost.animate([path[0], ...raised, ...path.slice(1)], timing);
  }

  #leave(code, card, to, delay) {
    if (!card || !to) return;
    const ghost = Object.assign(document.createElement("span"), { className: "card" });
    ghost.style.cssText = `--w: ${card.width}px; left: ${card.from.x}px; top: ${card.from.y}px`;
    ghost.append(card.face.cloneNode(true));
    air.append(ghost);
    const frames = [{ transform: "none" }, { opacity: 1, offset: 0.85 }, { transform: over(to, card.from, 10), opacity: 0 }];
    const flight = code === SEVEN_OF_COINS ? this.#showOff(ghost, card.from, frames) : ghost.animate(frames, this.#timing(delay, "forwards"));
    flight.onfinish = () => ghost.remove();
  }
}
