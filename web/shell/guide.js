// "Escoba in one minute": a dialog that Python knows nothing of, so that Python's start cannot disturb it.
import { createElements } from "./elements.js";
import { _ } from "./words.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1, back: -1, next: 1 };
const SWIPE_PX = 48;

export class Guide {
  // Told "play" or "learn" if the reader chose one.
  onClose;
  #shapes;
  #noteNewScreen;
  #loading;
  #reading; // while it is open: its dialog, its page, its address, and how it is to end

  constructor(shapesByLanguage, noteNewScreen) {
    this.#shapes = shapesByLanguage;
    this.#noteNewScreen = noteNewScreen;
    addEventListener("click", ({ target }) => target.closest?.("[data-opens=minute]") && this.#open());
    addEventListener("popstate", (event) => this.#reading && this.#followBack(event));
    for (const name of ["keydown", "keyup"]) {
      addEventListener(name, (event) => this.#reading?.dialog.open && this.#takeKey(event), { capture: true });
    }
    addEventListener("escoba:loading", ({ detail }) => {
      this.#loading = detail;
      if (this.#reading) this.#showLoading();
    });
  }

  get isOpen() {
    return Boolean(this.#reading);
  }

  opener() {
    return this.#create("opener");
  }

  #create(name) {
    return createElements([this.#shapes[document.documentElement.lang][name]])[0];
  }

  #part(selector) {
    return this.#reading.dialog.querySelector(selector);
  }

  #button(name) {
    return this.#part(`[data-value=${name}]`);
  }

  #open() {
    if (this.#reading) return;
    const dialog = this.#create("dialog");
    const isOverMenu = !document.getElementById("loading");
    this.#reading = { dialog, page: 0, address: location.href, wayOn: isOverMenu ? "play" : "continue" };
    if (!isOverMenu) this.#suitAddress(location.hash);
    this.#button(isOverMenu ? "continue" : "play").remove();
    if (this.#loading.stage === "ready") this.#part(".guide-status").remove();
    else this.#showLoading();
    dialog.addEventListener("click", (event) => this.#takeClick(event));
    dialog.addEventListener("close", () => (this.#reading.hasEntry ? history.back() : this.#finish()));
    this.#allowSwiping(this.#part(".guide-pages"));
    this.#showPage();
    document.body.append(dialog);
    dialog.showModal();
    document.body.setAttribute("data-guide", "");
    this.#noteNewScreen();
    this.#addHistoryEntry();
  }

  // The last page leads to whatever the address asks for.
  #suitAddress(hash) {
    this.#part(".portrait").remove();
    if (hash === "#play") this.#button("continue").textContent = this.#button("play").textContent;
    // An invitation would be lost on the way to the tutorial.
    if (/^#(join\/|tutorial$)/.test(hash)) this.#button("learn").remove();
  }

  // So that the phone's Back button closes the guide, and does not leave the page.
  #addHistoryEntry() {
    try {
      history.pushState(history.state ?? { depth: 0 }, "");
      this.#reading.hasEntry = true;
    } catch {
      // Safari refuses more than a hundred in ten seconds.
    }
  }

  #followBack(event) {
    const { dialog, address } = this.#reading;
    this.#reading.hasEntry = false;
    if (location.href === address) event.stopImmediatePropagation();
    if (dialog.open) dialog.close();
    else this.#finish();
  }

  #finish() {
    if (!this.#reading) return;
    const { dialog, choice } = this.#reading;
    this.#reading = undefined;
    dialog.remove();
    document.body.removeAttribute("data-guide");
    this.#noteNewScreen();
    this.onClose(choice);
  }

  #takeClick(event) {
    event.stopPropagation();
    const button = event.target.closest("button");
    if (!button) return;
    const name = button.dataset.value;
    if (STEPS[name]) return this.#turn(STEPS[name]);
    this.#reading.choice = name;
    this.#reading.dialog.close();
  }

  // The browser itself still answers Tab, Enter, Space and Escape.
  #takeKey(event) {
    event.stopPropagation();
    if (event.type !== "keydown" || event.altKey || event.ctrlKey || event.metaKey) return;
    // A held key would run through the pages and on into a match.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (STEPS[event.key]) this.#turn(STEPS[event.key]);
  }

  #allowSwiping(area) {
    let start;
    area.addEventListener("pointerdown", (event) => {
      start = event;
    });
    area.addEventListener("pointerup", ({ x, y, pointerType }) => {
      const across = start?.x - x;
      const isSwipe = pointerType !== "mouse" && Math.abs(across) > Math.max(SWIPE_PX, Math.abs(start?.y - y));
      if (isSwipe) this.#turn(Math.sign(across));
    });
  }

  #turn(step) {
    const pages = this.#part(".guide-pages").children;
    if (!pages[this.#reading.page + step]) return;
    this.#reading.page += step;
    const focused = document.activeElement;
    const forward = this.#showPage();
    if (focused.closest("[hidden], :disabled")) forward.focus();
    // The second half of a double tap on Next must not start a match.
    if (!pages[this.#reading.page + 1]) this.#noteNewScreen();
  }

  // Gives the button that leads on from it.
  #showPage() {
    const { dialog, page, wayOn } = this.#reading;
    const [pages, dots] = [".guide-pages", ".guide-dots"].map((selector) => [...this.#part(selector).children]);
    for (const [index, shown] of pages.entries()) {
      shown.hidden = index !== page;
      dots[index].firstChild.hidden = index !== page;
      dots[index].toggleAttribute("data-current", index === page);
    }
    const isLast = page === pages.length - 1;
    this.#button("back").disabled = page === 0;
    this.#button("next").hidden = isLast;
    this.#button(wayOn).hidden = !isLast;
    dialog.scrollTop = 0;
    return this.#button(isLast ? wayOn : "next");
  }

  // Only the outcome is announced, since each percent would interrupt the reading.
  #showLoading() {
    const status = this.#part(".guide-status");
    if (!status) return;
    const { stage, text } = this.#loading;
    const outcomes = { ready: _("The game is ready"), failed: _("The game did not load. Close this to try again.") };
    status.dataset.stage = stage;
    status.firstChild.textContent = stage === "loading" ? text : "";
    if (outcomes[stage]) status.lastChild.textContent = outcomes[stage];
  }
}
