"""Start-up, taps and room against another build, alternating in one run.

Run: python -m benchmarks.against SITE [taps], where SITE is what `escoba build` wrote for the other commit.
"""

import json
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

from benchmarks.play import PHONE, tap_times
from benchmarks.start import STOPWATCH, start_ms
from e2e.support.hosting import Host, launch_chromium
from e2e.support.player import Player
from e2e.support.stopwatch import percentile
from escoba.cli.site.builder import cached_site
from escoba.game.record import format_game
from tests.support.histories import date_of_match, played
from tests.support.paths import frozen

STARTS, TAP_RUNS, MATCHES, SAMPLES = 20, 3, 5000, 20


def report(name, own, other, unit="ms"):
    print(f"{name}: {own:.1f} against {other:.1f} {unit}, a ratio of {own / other:.2f}", flush=True)


def stored_matches(browser, url):
    """As that build packs them."""
    backup = frozen("backup-4") | {"matches": [format_game(played(number)) for number in range(SAMPLES)]}
    with browser.new_context(**PHONE) as context:
        player = Player(context.new_page(), url).open("#history")
        player.choose_file(json.dumps(backup).encode())
        expect(player.page.locator(".outcome")).to_contain_text("added", timeout=60_000)
        return [item for item in player.storage().items() if item[0].startswith("escoba:match:")]


def starts(browser, urls, saves, route):
    """Both builds are given the same saves, and a match under way."""
    pages = [browser.new_page(viewport=PHONE["viewport"], has_touch=True) for _url in urls]
    for page, url in zip(pages, urls, strict=True):
        page.add_init_script(STOPWATCH)
        Player(page, url).open().take_turns(2)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        page.evaluate("saves => { Object.assign(localStorage, saves); }", saves)

    def timed(page, url):
        length = start_ms(page, url + route)
        page.goto("about:blank")  # so that its chores do not slow the other
        return length

    runs = [list(map(timed, pages, urls)) for _ in range(STARTS + 1)][1:]
    for page in pages:
        page.context.close()
    return map(median, zip(*runs, strict=True))


def room_and_starts(browser, urls):
    own, other = (stored_matches(browser, url) for url in urls)
    sizes = (sum(len(key + text) for key, text in items) / len(items) for items in (own, other))
    report("a stored match", *sizes, "characters")
    years = {f"escoba:match:{date_of_match(at)}:{at:08x}": other[at % SAMPLES][1] for at in range(MATCHES)}
    for name, saves in (("one match", {}), (f"{MATCHES} of the other build's matches", years)):
        for route in ("#play", ""):
            report(f"a start at {route or 'the menu'} with {name}", *starts(browser, urls, saves, route))


def main():
    urls = [Host(site).url for site in (cached_site(), Path(sys.argv[1]))]
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        if "taps" not in sys.argv[2:]:
            room_and_starts(browser, urls)
        taps = defaultdict(list)
        for url in urls * TAP_RUNS:
            with browser.new_context(**PHONE) as context:
                taps[url] += tap_times(Player(context.new_page(), url))["all"]
        report("a tap, at the median", *(median(taps[url]) for url in urls))
        report("a tap, at the 95th percentile", *(percentile(taps[url], 0.95) for url in urls))


if __name__ == "__main__":
    main()
