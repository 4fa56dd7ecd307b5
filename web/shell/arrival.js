// What a visitor can do while the game downloads: choose from the painted menu, or read the guide.
import { hasBeenHere, Picture } from "./picture.js";
import { _ } from "./words.js";

const MAIN_BUTTON = ".menu .play-now";
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const setAddress = (route) =>
  history.replaceState(history.state, "", route ? `#${route}` : location.pathname + location.search);

export class Arrival {
  picture;
  #guide;
  #isDownloading;
  #receipt;
  #isSentToTutorial = false;

  constructor(site, guide, isStored) {
    this.#guide = guide;
    this.#isDownloading = !isStored;
    this.picture = new Picture(site, (control) => this.#noteChoice(control.matches(MAIN_BUTTON)));
    guide.onClose = (choice) => this.#follow(choice);
    addEventListener("escoba:loading", ({ detail }) => {
      if (detail.stage === "loading") return;
      this.#isDownloading = false;
      document.body.removeAttribute("data-waiting");
    });
    if (!this.picture.shapes && !isStored && !hasBeenHere()) this.#introduce();
  }

  #introduce() {
    const language = document.documentElement.lang.split("-")[0];
    const introduction = document.querySelector(`.introduction[lang="${language}"]`);
    const rules = introduction.querySelector("a");
    // Leaving this tab would stop the download, and lose an invitation.
    rules.target = "_blank";
    rules.before(this.#guide.opener());
    introduction.setAttribute("data-shown", "");
  }

  #noteChoice(isMatch) {
    if (this.#isSentToTutorial) setAddress("");
    this.#isSentToTutorial = false;
    this.#acknowledge(isMatch);
  }

  // Without this, a tap on the menu would seem to be ignored for half a minute.
  #acknowledge(isMatch) {
    if (!this.#isDownloading || !document.querySelector(".menu")) return;
    if (!this.#receipt) {
      this.#receipt = element("strong");
      this.#receipt.setAttribute("role", "status");
      const starting = document.getElementById("starting");
      const panel = element("section", { className: "waiting paper" });
      panel.setAttribute("aria-label", _("Loading"));
      const offer = element("div", { className: "waiting-offer" });
      offer.append(element("span", { textContent: _("While you wait:") }), this.#guide.opener());
      panel.append(this.#receipt, ...starting.children, offer);
      starting.append(panel);
      document.body.setAttribute("data-waiting", "");
    }
    // A screen reader announces a change to a status, but not one that arrives with its text.
    requestAnimationFrame(() => {
      this.#receipt.textContent = isMatch
        ? _("Your match starts as soon as the game has loaded.")
        : _("That opens as soon as the game has loaded.");
    });
  }

  // The guide's last page leads on by the page's usual ways, which work whether or not Python is up.
  #follow(choice) {
    if (choice === "learn") {
      this.picture.forgetControl();
      setAddress("tutorial");
      this.#isSentToTutorial = true;
      this.#acknowledge(false);
    }
    // A newcomer's menu has no button that deals, but it answers to that action.
    const action = choice === "play" ? (document.querySelector(MAIN_BUTTON)?.dataset.action ?? "new-deal") : "";
    if (action) {
      this.picture.hold(action);
      this.#noteChoice(true);
    }
    dispatchEvent(new CustomEvent("escoba:guide-closed", { detail: { action } }));
  }
}
