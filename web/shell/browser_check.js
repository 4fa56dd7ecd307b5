// Runs before the shell, which an old browser may be unable even to parse, and tells such a browser so.
// The build lowers this file's syntax. It must call nothing that is new.
import { _, browserLanguage, useCatalogues } from "./words.js";

// The first that matches counts. Pyodide's own minimums, but for Firefox, which passes the test below from 113.
const OLDEST = [
  { name: "chrome", version: 112, pattern: /Chrome\/(\d+)/ },
  { name: "firefox", version: 113, pattern: /Firefox\/(\d+)/ },
  { name: "safari", version: 16.4, pattern: /Gecko\) Version\/(\d+\.\d+)/ },
];

function isTooOld() {
  const known = OLDEST.filter((browser) => browser.pattern.test(navigator.userAgent))[0];
  if (known && Number(known.pattern.exec(navigator.userAgent)[1]) < known.version) return true;
  // For a browser that goes by another name, as most do on an iPhone. The first came with Safari 16.4.
  const needed = [window.DecompressionStream, window.CSSLayerBlockRule, window.HTMLDialogElement];
  return !needed.every(Boolean) || Boolean(window.WebAssembly && !WebAssembly.Tag);
}

function chosenLanguage(catalogues) {
  try {
    const language = JSON.parse(localStorage.getItem("escoba:preferences")).language;
    if (language === "en" || catalogues[language]) return language;
  } catch {
    // Nothing is saved, or storage is blocked.
  }
  return browserLanguage();
}

function refuse() {
  const catalogues = JSON.parse(document.getElementById("site").textContent).catalogues;
  useCatalogues(catalogues);
  document.documentElement.lang = chosenLanguage(catalogues);
  document.documentElement.setAttribute("data-too-old", "");
  const trouble = document.getElementById("trouble");
  trouble.querySelector("p").textContent = OLDEST.reduce(
    (text, browser) => text.replace(`{${browser.name}}`, browser.version),
    _("This browser is too old for the game, which needs Safari {safari}, Chrome {chrome} or Firefox {firefox}, or later. Update it or try another. On an iPhone or iPad, update the device in Settings."),
  );
  trouble.setAttribute("data-notice", "old-browser");
  trouble.removeAttribute("hidden");
  // Removed, not hidden, since the styles may be beyond this browser too.
  trouble.querySelector(".actions").remove();
}

if (isTooOld()) refuse();
else document.documentElement.setAttribute("data-shell", "");
