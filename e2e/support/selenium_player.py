"""The page as a player meets it through Selenium."""

import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from e2e.support.clocks import PATIENCE_MS, SEPARATE_TAPS
from e2e.support.player import RUSH, ZONES, Player

# In sessionStorage, so that a reload loses none.
_RECORD_ERRORS = """{
  const record = (error) => {
    sessionStorage.pageErrors = `${sessionStorage.pageErrors ?? ""}${error}\\n${error?.stack ?? ""}\\n`;
  };
  addEventListener("error", (event) => {
    record(event.error ?? event.message ?? `Cannot load ${event.target.outerHTML}`);
  }, true);
  addEventListener("unhandledrejection", (event) => record(event.reason));
  addEventListener("securitypolicyviolation", (event) => record(`Refused ${event.blockedURI}`));
  const real = console.error;
  console.error = (...parts) => (parts.forEach(record), real(...parts));
}"""
# WebDriver clicks where an element is, and does not wait for it to land or be uncovered.
_IS_WITHIN_REACH = """
  const [element, done] = arguments;
  const place = () => JSON.stringify(element.getBoundingClientRect());
  element.scrollIntoView({block: "nearest"});
  const before = place();
  requestAnimationFrame(() => requestAnimationFrame(() => {
    const {x, y, width, height} = element.getBoundingClientRect();
    done(place() === before && element.contains(document.elementFromPoint(x + width / 2, y + height / 2)));
  }));
"""


def _digest(content):
    return b64encode(sha256(content).digest())


def watched_copy(site, folder, script):
    """The site with a script that runs before its own, since WebKit's driver cannot inject one."""
    shutil.copytree(site, folder)
    (folder / "watch.js").write_text(_RECORD_ERRORS + SEPARATE_TAPS + script, encoding="utf-8")
    page = (site / "index.html").read_bytes()
    watched = page.replace(b"<script", b'<script src="watch.js"></script><script', 1)
    (folder / "index.html").write_bytes(watched)
    # The service worker installs only a page whose hash it knows.
    worker = (site / "sw.js").read_bytes()
    (folder / "sw.js").write_bytes(worker.replace(_digest(page), _digest(watched)))
    return folder


class SeleniumPlayer(Player):
    """Opens, plays, reloads and reads saves. The rest of `Player` needs Playwright."""

    def __init__(self, driver, url):
        self.driver = driver
        self.url = url

    def open(self, route="#play"):
        self.driver.get(self.url + route)
        return self.started()

    def reload(self):
        self.driver.refresh()
        return self.started()

    def started(self):
        self.wait_until(lambda: self.state != "loading", "the game to start")
        return self

    @property
    def state(self):
        return self.evaluate("document.documentElement.dataset.state")

    def settle(self):
        self.wait_until(lambda: self.state not in ("loading", "waiting"), "the game to want input")
        return self.state

    def zones(self, *names):
        return self.evaluate(f"({ZONES})({list(names)})")

    def tap(self, action):
        self.click(f"[data-action={action}]")

    def pick(self, codes):
        for code in codes.split("+"):
            self.click(f'[data-zone] [data-card="{code}"]')

    def rush(self, move):
        self.evaluate(f"({RUSH})({move.split('+')})")

    def storage(self):
        return self.evaluate("Object.fromEntries(Object.entries(localStorage))")

    def wait_until_installed(self):
        is_active = "navigator.serviceWorker.controller?.state === 'activated'"
        self.wait_until(lambda: self.evaluate(is_active), "the service worker")

    def click(self, selector):
        self.reachable(selector).click()

    def reachable(self, selector):
        def within_reach():
            found = self.driver.find_elements(By.CSS_SELECTOR, selector)
            return found and self.driver.execute_async_script(_IS_WITHIN_REACH, found[-1]) and found[-1]

        return self.wait_until(within_reach, f"{selector} to be within reach")

    def screenshot(self, path):
        Path(path).write_bytes(self.driver.get_screenshot_as_png())

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def assert_no_errors(self):
        errors = self.evaluate("sessionStorage.pageErrors")
        assert not errors, f"The page reported: {errors}"

    def wait_until(self, condition, what):
        def holds(_):
            self.assert_no_errors()
            return condition()

        wait = WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.05, [StaleElementReferenceException])
        return wait.until(holds, f"Gave up waiting for {what}")
