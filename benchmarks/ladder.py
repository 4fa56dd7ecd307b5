"""How soon the ladder opens with a history of years.

The history is of packed one-round matches. The menu reads none of them; they are counted between taps. So
the ladder is timed twice, from the tap until it is drawn, with no throttle: once they have been counted, and
straight after a start.

It measures 15 matches and then 5,000, or the number given as an argument.
"""

import sys

from playwright.sync_api import expect, sync_playwright

from e2e.support.hosting import Host, launch_chromium
from e2e.support.player import PHONE, Player
from escoba.cli.site.builder import cached_site
from escoba.slices import finish
from escoba.storage.matches.packed_match import pack
from tests.support.climbing import climbed
from tests.support.histories import date_of_match

# From the click until the screen is drawn.
STOPWATCH = """(action) => {
  const start = performance.now();
  document.querySelector(`[data-action=${action}]`).click();
  return performance.now() - start;
}"""


def main():
    texts = [finish(pack(game)) for game in climbed("+beginner -sweeper +sweeper -easy")]
    with sync_playwright() as playwright:
        browser, url = launch_chromium(playwright), Host(cached_site()).url
        for count in (15, int(sys.argv[1]) if sys.argv[1:] else 5000):
            page = browser.new_page(viewport=PHONE, has_touch=True, service_workers="block")
            player = Player(page, url).open("")
            saves = {f"escoba:match:{date_of_match(at)}:{at:08x}": texts[at % 4] for at in range(count)}
            page.evaluate("(saves) => { Object.assign(localStorage, saves); }", saves)
            player.reload()
            expect(page.locator("[data-action=new-deal]")).to_contain_text("Paco", timeout=60_000)
            counted = page.evaluate(STOPWATCH, "ladder")
            page.evaluate(STOPWATCH, "menu")
            player.reload()
            at_once = page.evaluate(STOPWATCH, "ladder")
            expect(page.locator(".stairs")).to_be_visible()
            print(f"{count} matches: {counted:.0f} ms, or {at_once:.0f} ms straight after a start")


if __name__ == "__main__":
    main()
