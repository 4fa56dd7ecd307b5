"""A first visit over a slow link and a fast one, under 4x throttle.

Each visit is a fresh browser's, by a link to `#play`, to a host that compresses as GitHub Pages does. A time
runs from asking for the page to the frame that shows the first words about the game, or the hand at `your-
turn`. When the computer leads, that includes the cut and its first play. Given the folder of another build,
it alternates the two. The fast link's figures are medians of three. Chromium slows only the page's own
thread, and so not the worker that unpacks the downloads.
"""

from contextlib import closing
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks._builds import report, sites
from e2e.support.hosting import Host, launch_chromium
from e2e.support.player import PHONE
from e2e.support.stopwatch import throttle
from escoba.engine.rules import CLASSIC
from escoba.game.game import drawn_game
from escoba.game.players import against

# By Mbit/s: the latency in ms, and the number of runs.
LINKS = {1.6: (150, 1), 50: (20, 3)}
# Each time is taken after the frame that shows it. Every random byte is the same, which settles the cut.
STOPWATCH = """(byte) => {
  crypto.getRandomValues = (array) => {
    new Uint8Array(array.buffer, array.byteOffset, array.byteLength).fill(byte);
    return array;
  };
  const signs = {
    reading: ".motto, .introduction[data-shown] p",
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


def byte_that_gives_the_lead_to(seat: int) -> int:
    games = (drawn_game(CLASSIC, against("easy", 2), f"{byte:02x}" * 32, "") for byte in range(256))
    return next(byte for byte, game in enumerate(games) if game.match.to_play == seat)


def visit(browser: Browser, site: Path, speed: float, leader: int) -> dict[str, float]:
    with (
        closing(Host(site, like_pages=True)) as host,
        browser.new_context(viewport=PHONE, has_touch=True, locale="es-ES") as context,
    ):
        # So that the host has compressed everything before the clock starts.
        for path in site.rglob("*.*"):
            context.request.get(host.url + path.relative_to(site).as_posix())
        context.set_default_timeout(180_000)
        context.add_init_script(f"({STOPWATCH})({byte_that_gives_the_lead_to(leader)})")
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        link = dict.fromkeys(("downloadThroughput", "uploadThroughput"), speed * 1e6 / 8)
        devtools.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": LINKS[speed][0], **link}
        )
        throttle(page)
        page.goto(host.url + "#play", wait_until="commit")
        return page.wait_for_function("() => times.turn && times", polling=500).json_value()


def main() -> None:
    builds = sites()
    with sync_playwright() as playwright:
        for speed, (_latency, runs) in LINKS.items():
            for leader, way in enumerate(("the visitor leading", "the computer leading")):
                visits = {site: [] for site in builds}
                for site in builds * runs:
                    with launch_chromium(playwright) as browser:
                        visits[site].append(visit(browser, site, speed, leader))
                for name, sign in (("something to read", "reading"), ("a first turn", "turn")):
                    times = [median(one[sign] for one in visits[site]) for site in builds]
                    report(f"{speed} Mbit/s, {way}, {name}", times, "s")


if __name__ == "__main__":
    main()
