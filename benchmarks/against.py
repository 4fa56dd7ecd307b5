"""Returning starts on a phone, with one match and with 5,000, and the room that a match takes.

It needs the folder of another build, which is what `escoba build` wrote for that commit, and alternates the
two. A start is the median of twenty. Both builds are given the matches as the other one stored them.
"""

import json
from statistics import median

from playwright.sync_api import expect, sync_playwright

from benchmarks._builds import PHONE, report, sites
from benchmarks.start import STOPWATCH, start_ms
from e2e.support.hosting import Host, launch_chromium
from e2e.support.player import Player
from escoba.game.record import format_game
from tests.support.histories import date_of_match, played
from tests.support.paths import frozen

STARTS, MATCHES, SAMPLES = 20, 5000, 20


def stored_matches(browser, url):
    """As that build packs them."""
    backup = frozen("backup-4") | {"matches": [format_game(played(number)) for number in range(SAMPLES)]}
    with browser.new_context(**PHONE, service_workers="block") as context:
        player = Player(context.new_page(), url).open("#history")
        player.choose_file(json.dumps(backup).encode())
        expect(player.page.locator(".outcome")).to_contain_text("added", timeout=60_000)
        return [item for item in player.storage().items() if item[0].startswith("escoba:match:")]


def starts(browser, urls, saves, route):
    """Both builds are given the same saves, and a match under way."""
    pages = [browser.new_page(**PHONE) for _url in urls]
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
    return [*map(median, zip(*runs, strict=True))]


def room_and_starts(browser, urls):
    own, other = (stored_matches(browser, url) for url in urls)
    sizes = [sum(len(key + text) for key, text in items) / len(items) for items in (own, other)]
    report("a stored match", sizes, "characters")
    years = {f"escoba:match:{date_of_match(at)}:{at:08x}": other[at % SAMPLES][1] for at in range(MATCHES)}
    for name, saves in (("one match", {}), (f"{MATCHES} of the other build's matches", years)):
        for route in ("#play", ""):
            report(f"a start at {route or 'the menu'} with {name}", starts(browser, urls, saves, route))


def main():
    urls = [Host(site).url for site in sites()]
    if len(urls) < 2:
        raise SystemExit("Name the folder of another build.")
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        room_and_starts(browser, urls)


if __name__ == "__main__":
    main()
