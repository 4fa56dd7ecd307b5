// The loading shell: starts Python, and lends it the few browser calls that are clumsy from there.
import { Arrival } from "./arrival.js";
import { endMatch } from "./celebration.js";
import { allowDragging } from "./drag.js";
import { createElement } from "./elements.js";
import { FirstFrame, showState } from "./first_frame.js";
import { Guide } from "./guide.js";
import { announceHours } from "./hours.js";
import { Idle } from "./idle.js";
import { Installer } from "./install.js";
import { replayJournal, takeLateChanges } from "./journal.js";
import { LayoutWork } from "./layout_work.js";
import { showFailure, showOutdated, showProgress, showStall, showStart, showStarted } from "./loading.js";
import { Motion } from "./motion.js";
import { isServedByWorker, Updates } from "./offline.js";
import { keepPicture } from "./picture.js";
import { loadPortraits, loadSheet, openWhenIdle } from "./pictures.js";
import { drawPosition } from "./position_picture.js";
import { drawResult } from "./result_picture.js";
import { startPython } from "./runtime.js";
import { copy, download, paste, shareOrCopy, shareOrDownload } from "./share.js";
import { Sounds } from "./sound.js";
import { drawStandings } from "./standings_picture.js";
import { allowStepping } from "./stepping.js";
import { readJson, remove, save, storage, takeShortage } from "./storage.js";
import { StrayTaps } from "./stray_taps.js";
import { TurnAlerts } from "./turn_alerts.js";
import { WakeLock } from "./wake_lock.js";
import { browserLanguage, browserRegion, useCatalogues } from "./words.js";

const JSON_PATIENCE_MS = 30_000;
const ARTWORK_PATIENCE_MS = 200;
const SPOKEN_LINES_KEPT = 6;
const site = JSON.parse(document.getElementById("site").textContent);
const root = document.documentElement;
const speech = document.getElementById("speech");
const tellPython = () => dispatchEvent(new Event("escoba:shell"));

const updates = new Updates(site.build, tellPython);
const installer = new Installer(tellPython);
const sounds = new Sounds();
const motion = new Motion((name) => sounds.play(name));
const tellGesture = (...detail) => dispatchEvent(new CustomEvent("escoba:gesture", { detail }));
const strayTaps = new StrayTaps(tellGesture, document.getElementById("app"), document.getElementById("dialog"));
const idle = new Idle();
const layoutWork = new LayoutWork();
const wakeLock = new WakeLock();
const turnAlerts = new TurnAlerts();
const guide = new Guide(site.guide, () => strayTaps.noteNewScreen());
let arrival;
let cardRules = [];
let nostr;
let nostrFailures = 0;

// Then the page offers a reload, and Python is not told of a failure that it would blame on the connection.
async function isGoneWithAnUpdate() {
  const isOutdated = await updates.isOutdated();
  if (isOutdated) showOutdated();
  return isOutdated;
}

const shell = (window.escobaShell = {
  artworkFailed: false,
  browserLanguage: browserLanguage(),
  browserRegion: browserRegion(),
  get updateReady() {
    return updates.isWaiting;
  },
  update: () => void updates.apply(),
  installation: () => JSON.stringify({ ...installer.state, is_ready_offline: updates.isStored }),
  install: () => void installer.install(),
  keepStorage: () => installer.keepStorage(),
  storage,
  read: (key) => storage().getItem(key),
  save,
  remove,
  takeShortage,
  takeLateChanges,

  paintedShapes: () => arrival.picture.shapes,
  takeChoices: () => arrival.picture.takeChoices(),
  isGuideOpen: () => guide.isOpen,
  keepPicture: (json) => keepPicture(site.version, json),

  motion,
  layoutWork,
  fly: (json) => layoutWork.add(() => motion.fly(json)),
  countPoints: () => layoutWork.add(() => motion.countPoints()),
  firstFrame: new FirstFrame(motion),
  showState,
  noteNewScreen: () => strayTaps.noteNewScreen(),
  noteQuickPlay: () => strayTaps.noteQuickPlay(),
  whenIdle: (work, hasDrawn) => idle.run(work, hasDrawn),
  sound: (name) => sounds.play(name),
  endMatch: () => endMatch((name) => sounds.play(name)),
  focus: (element, byKey) => layoutWork.add(() => element.focus({ focusVisible: byKey, preventScroll: !byKey })),

  say(line) {
    speech.append(Object.assign(document.createElement("p"), { textContent: line }));
    if (speech.childElementCount > SPOKEN_LINES_KEPT) speech.firstChild.remove();
  },

  setLook(language, theme, back, cloth) {
    if (root.lang !== language) root.lang = language;
    for (const [name, value] of Object.entries({ theme, back, cloth })) {
      if (root.dataset[name] !== value) root.dataset[name] = value;
    }
  },

  setFeel(pace, sound, haptics) {
    root.style.setProperty("--pace", (motion.pace = pace));
    [sounds.isOn, sounds.vibrates] = [sound, haptics];
  },

  stayAwake(isWanted) {
    wakeLock.want(isWanted);
    sounds.stayAwake(isWanted);
  },

  turnAlerts,

  async askToNotify(done) {
    await turnAlerts.ask();
    done();
    tellPython();
  },

  historyDepth: () => history.state?.depth ?? -1,

  markHistory(depth, route, isNew) {
    const address = route ? `#${route}` : location.pathname + location.search;
    // Each change makes the page wait for the browser.
    if (!isNew && history.state?.depth === depth && location.hash === (route && `#${route}`)) return;
    try {
      history[isNew ? "pushState" : "replaceState"]({ depth }, "", address);
    } catch {
      // Safari refuses more than a hundred in ten seconds.
    }
  },

  async loadArtwork() {
    cardRules = await loadSheet(site.artwork);
    shell.artworkFailed = !cardRules.length;
    if (shell.artworkFailed) isGoneWithAnUpdate();
    root.toggleAttribute("data-artwork", !shell.artworkFailed);
    tellPython();
  },

  download: (name, text) => download(new File([text], name, { type: "application/octet-stream" })),

  // Later, because the picker's own click event must not re-enter the Python handler that asked for it.
  pickFile: (picker) => queueMicrotask(() => picker.click()),

  async readFile(picker, mostBytes, done) {
    const [file] = picker.files;
    if (!file) return;
    const content = await file.slice(0, mostBytes).arrayBuffer().catch(() => undefined);
    picker.value = "";
    done(file.name, content);
  },

  async fetchJson(name, done) {
    const text = fetch(site[name], { signal: AbortSignal.timeout?.(JSON_PATIENCE_MS) })
      .then((response) => (response.ok ? response.text() : ""));
    const json = await text.catch(() => "");
    if (!/^[[{]/.test(json) && (await isGoneWithAnUpdate())) return;
    done(json);
    tellPython();
  },

  async loadNostr(done) {
    // A failed import is remembered by its address, so each new try needs another.
    nostr ??= await import(new URL(site.nostr + (nostrFailures ? `?${nostrFailures}` : ""), location.href).href)
      .then(({ Nostr }) => new Nostr(tellPython), () => void nostrFailures++);
    if (!nostr && (await isGoneWithAnUpdate())) return;
    done(nostr);
    tellPython();
  },

  async share(text, done) {
    done(await shareOrCopy(text));
    tellPython();
  },

  async sharePicture(name, json, done) {
    const contents = JSON.parse(json);
    const draw = contents.standings ? drawStandings : contents.rows ? drawPosition : drawResult;
    const drawn = draw(contents).then((blob) => new File([blob], name, { type: blob.type }));
    done(await drawn.then(shareOrDownload, () => "failed"));
    tellPython();
  },

  async copy(text, done) {
    done(await copy(text));
    tellPython();
  },

  // In a task of its own, since it holds up the page until the sheet is closed.
  print: () => void setTimeout(() => print()),

  paste: (done) => void paste().then(done),

  createElement,

  localDay(date = Date.now()) {
    const moment = new Date(date);
    return new Date(moment - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  },

  // In English too the day comes first, as in the game's other dates.
  localDate: (date) =>
    new Date(date).toLocaleString(root.lang === "en" ? "en-GB" : root.lang, { dateStyle: "medium", timeStyle: "short" }),
});

async function fail(error) {
  showFailure(error, root.dataset.state === "loading" && (await updates.isOutdated()));
}

// What a tap unfolds may lie below the edge of its dialog.
addEventListener("click", ({ target }) => {
  const fold = target.closest?.("dialog summary")?.parentElement;
  if (fold && !fold.open) requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
});
// A number is typed over, and not added to.
addEventListener("click", ({ target }) => target.inputMode === "numeric" && target.select());
addEventListener("error", (event) => event.error && fail(event.error));
addEventListener("unhandledrejection", (event) => fail(event.reason));

async function start() {
  const { language, theme = "auto", back = "classic", cloth = "classic" } = readJson("escoba:preferences");
  useCatalogues(site.catalogues);
  shell.setLook(Object.hasOwn(site.firstMenu, language) ? language : shell.browserLanguage, theme, back, cloth);
  shell.setFeel(1, false, false);
  showStart(() => updates.apply());
  arrival = new Arrival(site, guide, isServedByWorker());
  // Stored pictures are here in a moment, and painting the cards twice would slow the start.
  root.toggleAttribute("data-awaits-artwork", isServedByWorker());
  setTimeout(() => root.removeAttribute("data-awaits-artwork"), ARTWORK_PATIENCE_MS);
  Promise.all([shell.loadArtwork(), loadPortraits(site.portraits)]).then(() => root.removeAttribute("data-awaits-artwork"));
  await startPython(site, {
    isServed: isServedByWorker(),
    savesReady: replayJournal(tellPython),
    onProgress(share) {
      showProgress(share);
      // The service worker has nothing else to do while Python starts.
      if (share === 1) updates.lookAtStock();
    },
    onStall: showStall,
  });
  if (root.dataset.state === "loading") throw new Error("Python stopped before it drew the page");
  showStarted();
  // Not sooner, so that the files for later never hold up those of the first play.
  updates.watch();
  announceHours();
  window.requestIdleCallback?.(() => sounds.prepare());
  openWhenIdle(cardRules);
  allowDragging(tellGesture);
  allowStepping(tellGesture);
}

// A version that cannot start must still be able to fetch the one that mends it.
if (!root.hasAttribute("data-too-old")) {
  start().catch((error) => {
    fail(error);
    if (isServedByWorker()) updates.watch();
  });
}
