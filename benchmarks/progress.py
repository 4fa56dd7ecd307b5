"""How soon Progress shows its rating and its charts, with a history of years.

Both are timed from the tap until they are drawn, with no throttle. It also prints the longest turn of work,
which is how long input may wait, and the size of a match's stored summary with its key.

It measures 15 matches and then 5,000, or the number given as an argument.
"""

import sys

from playwright.sync_api import sync_playwright

from e2e.support.hosting import Host, launch_chromium
from e2e.support.player import PHONE, Player
from e2e.support.stopwatch import RECORDER, take_ticks
from escoba.cli.site.builder import cached_site
from escoba.game.coach.skill import deal_of
from escoba.slices import finish
from escoba.storage.matches.packed_match import pack
from tests.support.climbing import climbed
from tests.support.skills import career, storage_with

PATIENCE_MS = 120_000
# From the click until the rating is drawn, and until the charts are.
STOPWATCH = """async () => {
  const start = performance.now();
  document.querySelector("[data-action=progress]").click();
  const rated = performance.now() - start;
  while (!document.querySelector(".luck-chart")) await new Promise(requestAnimationFrame);
  return [rated, performance.now() - start];
}"""


def main():
    [game] = climbed("+easy")
    text = finish(pack(game))
    with sync_playwright() as playwright:
        browser, url = launch_chromium(playwright), Host(cached_site()).url
        for count in (15, int(sys.argv[1]) if sys.argv[1:] else 5000):
            page = browser.new_page(viewport=PHONE, has_touch=True, service_workers="block")
            page.set_default_timeout(PATIENCE_MS)
            page.add_init_script(RECORDER)
            player = Player(page, url).open("")
            skills = [skill._replace(deal=deal_of(game.seed)) for skill in career(count)]
            summaries = storage_with(skills).items
            matches = {f"escoba:match:{skill.date}:00000000": text for skill in skills}
            page.evaluate("(saves) => { Object.assign(localStorage, saves); }", summaries | matches)
            player.reload()
            while page.wait_for_timeout(1000) or take_ticks(page):  # the start's own chores
                pass
            rated, charted = page.evaluate(STOPWATCH)
            turns = [tick["length"] for tick in take_ticks(page)]
            size = sum(len(key + value) for key, value in summaries.items()) / count
            print(
                f"{count} matches, {size:.0f} characters each: rated in {rated:.0f} ms, charted in"
                f" {charted:.0f} ms; the longest of {len(turns)} turns of work took {max(turns):.0f} ms"
            )


if __name__ == "__main__":
    main()
