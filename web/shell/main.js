// The loading shell: starts Python, and lends it the few browser calls that are clumsy from there.
import { createElement } from "./elements.js";
import { Updates } from "./offline.js";
import { startPython } from "./runtime.js";
import { shareOrCopy } from "./share.js";

const POOL_PATIENCE_MS = 30_000;
const site = JSON.parse(document.getElementById("site").textContent);
const root = document.documentElement;
const trouble = document.getElementById("trouble");
const tellPython = () => dispatchEvent(new Event("escoba:shell"));

const updates = new Updates(() => {
  shell.updateReady = true;
  tellPython();
});

const shell = (window.escobaShell = {
  artworkFailed: false,
  updateReady: false,
  update: () => void updates.apply(),

  // Merely naming localStorage throws where it is blocked, and some web views make it null.
  storage() {
    if (!window.localStorage) throw new Error("There is no localStorage");
    return window.localStorage;
  },

  async loadArtwork() {
    try {
      const response = await fetch(site.artwork);
      const parsed = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
      shell.artworkFailed = !response.ok || !parsed.querySelector("symbol") || !!parsed.querySelector("parsererror");
      if (!shell.artworkFailed) document.getElementById("artwork").replaceChildren(parsed.documentElement);
    } catch {
      shell.artworkFailed = true;
    }
    root.toggleAttribute("data-artwork", !shell.artworkFailed);
    tellPython();
  },

  download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  // Later, because the picker's own click event must not re-enter the Python handler that asked for it.
  pickFile: (picker) => queueMicrotask(() => picker.click()),

  async readFile(picker, mostBytes, done) {
    const [file] = picker.files;
    if (!file) return;
    const content = await file.slice(0, mostBytes).arrayBuffer().catch(() => undefined);
    picker.value = "";
    done(file.name, content);
  },

  async fetchPool(done) {
    const text = fetch(site.pool, { signal: AbortSignal.timeout?.(POOL_PATIENCE_MS) })
      .then((response) => (response.ok ? response.text() : ""));
    done(await text.catch(() => ""));
    tellPython();
  },

  async share(text, done) {
    done(await shareOrCopy(text));
    tellPython();
  },

  createElement,

  today() {
    const now = new Date();
    return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  },

  localDate: (date) => new Date(date).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" }),
});

function showTrouble(name, text) {
  trouble.querySelector("p").textContent = text;
  trouble.dataset.notice = name;
  trouble.hidden = false;
}

function showProgress(share) {
  const percent = Math.floor(100 * share);
  document.querySelector("#loading progress")?.setAttribute("value", percent);
  const label = document.querySelector("#loading p");
  if (label) label.textContent = share < 1 ? `Loading the game: ${percent}%` : "Shuffling the cards…";
  // Not sooner, or the service worker would download the runtime a second time alongside the page.
  if (share === 1) updates.watch();
}

function showFailure(error) {
  console.error(error);
  if (root.dataset.state !== "loading") {
    showTrouble("crash", "Something went wrong. Reload to carry on from your last saved play.");
    return;
  }
  document.getElementById("loading")?.setAttribute("data-failed", "");
  if (typeof WebAssembly === "undefined") {
    showTrouble("runtime", "This browser has WebAssembly turned off, and the game needs it. Try another browser.");
  } else {
    showTrouble("runtime", "The game could not be loaded. Check your connection, then reload. Your matches are safe.");
  }
}

trouble.querySelector("button").addEventListener("click", () => updates.apply());
addEventListener("error", (event) => event.error && showFailure(event.error));
addEventListener("unhandledrejection", (event) => showFailure(event.reason));

async function start() {
  shell.loadArtwork();
  await startPython(site, {
    onProgress(share) {
      if (trouble.dataset.notice === "slow") trouble.hidden = true;
      showProgress(share);
    },
    onStall() {
      if (trouble.hidden) showTrouble("slow", "This is taking a long time. You can wait, or reload.");
    },
  });
  if (root.dataset.state === "loading") throw new Error("Python stopped before it drew the page");
  trouble.hidden = true;
}

start().catch(showFailure);
