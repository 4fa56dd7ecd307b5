"""The room that a history of years takes, and the time to import, list and export it.

It imports a backup of two-player Classic matches of random plays. Every match is replayed, and the export
must equal what was imported. A match's size includes its key. The list and the statistics are timed from the
tap until they are drawn, with no throttle.

It measures 15 matches and then 5,000, or the number given as an argument.
"""

import json
import sys
from time import perf_counter

from playwright.sync_api import expect, sync_playwright

from e2e.support.hosting import Host, launch_chromium
from e2e.support.player import PHONE, Player
from escoba.cli.site.builder import cached_site
from escoba.game.record import format_game
from tests.support.histories import backup_of, played

PATIENCE_MS = 1_200_000
# From the click until the list is drawn, and until the statistics are.
STOPWATCH = """async () => {
  const start = performance.now();
  document.querySelector("[data-action=history]").click();
  const listed = performance.now() - start;
  while (!document.querySelector(".statistics")) await new Promise((resolve) => setTimeout(resolve));
  return [listed, performance.now() - start];
}"""


def measure(player, records):
    backup, start = backup_of(records), perf_counter()
    player.open_history()
    player.choose_file(backup)
    expect(player.page.locator(".outcome")).to_contain_text("restored", timeout=PATIENCE_MS)
    imported = perf_counter() - start
    size = sum(len(key + text) for key, text in player.storage().items() if key.startswith("escoba:match:"))
    listed, counted = player.go("progress").reload().page.evaluate(STOPWATCH)
    start = perf_counter()
    assert json.loads(player.download("export-backup"))["matches"][::-1] == records
    print(
        f"{len(records)} matches, a backup of {len(backup) / 1e6:.1f} MB: imported in {imported:.1f} s,"
        f" exported in {perf_counter() - start:.1f} s; stored in {size / len(records):.0f} characters each,"
        f" {2 * size / 1e6:.2f} MB of UTF-16; listed in {listed:.0f} ms, statistics in {counted:.0f} ms"
    )


def main():
    records = [format_game(played(number)) for number in range(int(sys.argv[1]) if sys.argv[1:] else 5000)]
    with sync_playwright() as playwright:
        browser, url = launch_chromium(playwright), Host(cached_site()).url
        for count in (15, len(records)):
            page = browser.new_page(viewport=PHONE, has_touch=True, service_workers="block")
            page.set_default_timeout(PATIENCE_MS)
            measure(Player(page, url).open(""), records[:count])


if __name__ == "__main__":
    main()
