"""The frames that are dropped during a capture and a sweep.

Chromium's own trace counts the frames that were drawn and those that were dropped, under 4x throttle, from
the tap on Play card until the cards have reached the pile. Each is played five times. Given the folder of
another build, it alternates the two.
"""

import json
from collections import Counter, defaultdict

from playwright.sync_api import sync_playwright

from benchmarks._builds import PHONE, report, sites
from e2e.support.hosting import Host, launch_chromium
from e2e.support.player import Player
from e2e.support.stopwatch import throttle
from escoba.engine.record import format_record
from tests.support.positions import dealt

RUNS = 5
SETTLING_MS = 4000
# Each table, and how long its play is on show.
PLAYS = {"a capture": ("10b 1c 9e 8e", 1200), "a sweep": ("1c 2e 3e 4e", 2600)}


def count_frames(browser, url, table, length_ms):
    with browser.new_context(**PHONE, service_workers="block") as context:
        player = Player(context.new_page(), url).open("")
        player.sit_at(format_record(dealt("5c 7c 9c", "5o 1b 2b", table=table)))
        player.page.wait_for_timeout(SETTLING_MS)
        player.pick(player.some_move())
        box = player.page.locator("[data-action=play]").bounding_box()
        throttle(player.page)
        player.page.wait_for_timeout(500)
        browser.start_tracing(page=player.page, categories=["disabled-by-default-devtools.timeline.frame"])
        player.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        player.page.wait_for_timeout(length_ms)
        events = json.loads(browser.stop_tracing())["traceEvents"]
    # In a partial frame the cards moved, and only the page's own changes came late.
    return Counter("partial" if one["args"].get("hasPartialUpdate") else one["name"] for one in events)


def main():
    urls = [Host(site).url for site in sites()]
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        for name, play in PLAYS.items():
            counts = defaultdict(Counter)
            for url in urls * RUNS:
                counts[url] += count_frames(browser, url, *play)
            for word, event in (("drawn", "DrawFrame"), ("dropped", "DroppedFrame"), ("partial", "partial")):
                report(f"{name}, {word}", [counts[url][event] / RUNS for url in urls], "frames")


if __name__ == "__main__":
    main()
