"""A first visit over a slow link. Run: python -m benchmarks.first_visit"""

import re
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from e2e.support.hosting import Host, launch_chromium
from e2e.support.player import PHONE
from escoba.cli.site.builder import cached_site
from escoba.engine.rules import CLASSIC
from escoba.game.game import drawn_game
from escoba.game.players import against

BYTES_A_SECOND = 1_600_000 / 8
LATENCY_MS = 150
READING_LIMIT_S = 3
PLAY_LIMIT = 1.2
# What the way to a first turn runs or draws. Any other file that is fetched meanwhile gets no allowance.
NEEDED = re.compile(r"index\.html|runtime-|assets/(game-|portraits-|.*\.(svg|woff2)$)")
# Each time is taken after the frame that shows it. Every random byte is the same, which settles the cut.
STOPWATCH = """(byte) => {
  crypto.getRandomValues = (array) => {
    new Uint8Array(array.buffer, array.byteOffset, array.byteLength).fill(byte);
    return array;
  };
  const signs = {
    reading: ".motto, .introduction[data-shown] p",
    table: "[data-zone=table]",
    turn: "[data-state=your-turn] [data-zone=hand] button",
  };
  window.times = {};
  new MutationObserver(() => {
    for (const [name, selector] of Object.entries(signs)) {
      if (!document.querySelector(selector)?.checkVisibility()) continue;
      delete signs[name];
      requestAnimationFrame(() => setTimeout(() => (times[name] = performance.now() / 1000)));
    }
  }).observe(document, {subtree: true, childList: true, attributeFilter: ["data-state", "data-shown"]});
}"""
LAST_BYTE = """() => performance.getEntriesByType("resource")
  .findLast(({name}) => name.includes("/game-")).responseEnd / 1000"""


class Visit(NamedTuple):
    """Times are in seconds from the request for the page."""

    needed_bytes: int
    last_byte: float
    reading: float
    table: float
    turn: float


def byte_that_gives_the_lead_to(seat: int) -> int:
    games = (drawn_game(CLASSIC, against("easy", 2), f"{byte:02x}" * 32, "") for byte in range(256))
    return next(byte for byte, game in enumerate(games) if game.match.to_play == seat)


def visit(browser: Browser, site: Path, route: str, leader: int) -> Visit:
    with (
        closing(Host(site, like_pages=True)) as host,
        browser.new_context(viewport=PHONE, has_touch=True, locale="es-ES") as context,
    ):
        context.set_default_timeout(180_000)
        context.add_init_script(f"({STOPWATCH})({byte_that_gives_the_lead_to(leader)})")
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        rates = dict.fromkeys(("downloadThroughput", "uploadThroughput"), BYTES_A_SECOND)
        devtools.send("Network.emulateNetworkConditions", {"offline": False, "latency": LATENCY_MS, **rates})
        page.goto(host.url + route, wait_until="commit")
        if not route:
            page.tap("[data-action=welcome]")
            page.tap("[data-action=new-deal]")
        times = page.wait_for_function("() => times.turn && times", polling=500).json_value()
        needed = sum(size for name, size in dict(host.sent).items() if NEEDED.match(name))
        return Visit(needed, page.evaluate(LAST_BYTE), **times)


def main() -> None:
    site = cached_site()
    slowest_reading = slowest_play = 0.0
    with sync_playwright() as playwright:
        for route, way in (("", "Yes on the menu, then Deal"), ("#play", "a link to #play")):
            for leader, who in enumerate(("the visitor", "the computer")):
                with launch_chromium(playwright) as browser:
                    seen = visit(browser, site, route, leader)
                least = seen.needed_bytes / BYTES_A_SECOND
                print(
                    f"{way}, {who} leading: reading at {seen.reading:.1f} s, the last byte at"
                    f" {seen.last_byte:.1f} s, the table at {seen.table:.1f} s, a turn at {seen.turn:.1f} s;"
                    f" {seen.needed_bytes:,} needed bytes take {least:.1f} s"
                )
                slowest_reading = max(slowest_reading, seen.reading)
                slowest_play = max(slowest_play, seen.turn / least)
    print(f"something to read: {slowest_reading:.1f} s at worst (limit {READING_LIMIT_S} s)")
    print(f"a first turn: {slowest_play:.2f} times the needed bytes' time at worst (limit {PLAY_LIMIT})")


if __name__ == "__main__":
    main()
