"""How soon a review opens, under 4x CPU throttle. Run: python -m e2e.bench_review"""

from playwright.sync_api import sync_playwright

from e2e.support.hosting import Host, launch_chromium
from e2e.support.player import PHONE, Player
from e2e.support.stopwatch import throttle
from escoba.cli.site.builder import cached_site
from tests.support.positions import SEED, cut

_THINKING_MS = 2000
_READING_THE_RESULT_MS = 3000
# From the tap until the figures have been painted.
_OPEN = """() => new Promise((done) => {
  const start = performance.now();
  const look = () => document.querySelector(".review .account")
    ? setTimeout(() => done(performance.now() - start)) : requestAnimationFrame(look);
  document.querySelector("[data-action=review]").click();
  requestAnimationFrame(look);
})"""


def report(player, name):
    print(f"{name}: {player.page.evaluate(_OPEN) / 1000:.2f} s")
    player.tap("back")


def play_round(player):
    """At the game's own pace, and as a brisk player would."""
    while player.settle() == "your-turn":
        player.page.wait_for_timeout(_THINKING_MS)
        player.play()
    player.page.wait_for_timeout(_READING_THE_RESULT_MS)


def main():
    with sync_playwright() as playwright:
        browser, host = launch_chromium(playwright), Host(cached_site())
        for name in ("classic-two", "setenta-four"):
            page = browser.new_page(viewport=PHONE, has_touch=True, service_workers="block")
            page.set_default_timeout(0)
            player, start = Player(page, host.url).open(""), cut(name, 1, 0)
            throttle(page)
            levels = [None, *["medium"] * (start["players"] - 1)]
            short = {"base": start["rules"], "target": 5}
            player.sit_at(start | {"seed": SEED, "levels": levels, "rules": short})
            play_round(player)
            while player.state == "round-over":
                report(player, f"{name}, a round just played")
                player.tap("next-round")
                play_round(player)
            report(player, f"{name}, the match just played")
            report(player.sit_at(cut(name, 1, 36)), f"{name}, a round that was imported unjudged")
            page.close()


if __name__ == "__main__":
    main()
