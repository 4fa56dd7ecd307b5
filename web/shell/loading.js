// What the page says while Python starts, and when it cannot.
import { _ } from "./words.js";

const trouble = document.getElementById("trouble");
const [bar, words] = ["progress", "p"].map((tag) => document.createElement(tag));
const status = Object.assign(document.createElement("div"), { className: "loading-status" });
const report = (stage) => dispatchEvent(new CustomEvent("escoba:loading", { detail: { stage, text: words.textContent } }));

function showTrouble(name, text) {
  trouble.querySelector("p").textContent = text;
  trouble.querySelector("button").textContent = _("Reload");
  trouble.dataset.notice = name;
  trouble.hidden = false;
}

export function showStart(reload) {
  trouble.querySelector("button").addEventListener("click", reload);
  Object.assign(bar, { max: 100, value: 0 }).setAttribute("aria-label", _("Loading"));
  words.textContent = _("Loading the game…");
  status.append(bar, words);
  document.getElementById("loading").append(status);
  report("loading");
}

export function showProgress(share) {
  if (trouble.dataset.notice === "slow") trouble.hidden = true;
  const percent = Math.floor(100 * share);
  if (!bar.isConnected || bar.getAttribute("value") === String(percent)) return;
  bar.setAttribute("value", percent);
  words.textContent = share < 1 ? _("Loading the game: {percent}%").replace("{percent}", percent) : _("Shuffling the cards…");
  report("loading");
}

export function showStall() {
  if (trouble.hidden) showTrouble("slow", _("This is taking a long time. You can wait, or reload."));
}

export function showStarted() {
  document.documentElement.toggleAttribute("data-started", true);
  document.getElementById("starting").replaceChildren();
  trouble.hidden = true;
  report("ready");
}

export function showOutdated() {
  showTrouble("outdated", _("The game has been updated. Reload to carry on. Your matches are safe."));
}

export function showFailure(error, isOutdated) {
  console.error(error);
  if (document.documentElement.dataset.state !== "loading") {
    showTrouble("crash", _("Something went wrong. Reload to carry on from your last saved play."));
    return;
  }
  status.remove();
  document.getElementById("starting").replaceChildren();
  report("failed");
  if (isOutdated) {
    showOutdated();
  } else if (typeof WebAssembly === "undefined") {
    showTrouble("runtime", _("This browser has WebAssembly turned off, and the game needs it. Try another browser."));
  } else {
    showTrouble("runtime", _("The game could not be loaded. Check your connection, then reload. Your matches are safe."));
  }
}
