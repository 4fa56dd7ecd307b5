"""History with 1,000 matches, against the same with 15. Run: python -m e2e.bench_history"""

from playwright.sync_api import sync_playwright

from e2e.support.hosting import Host, launch_chromium
from e2e.support.player import PHONE, Player
from escoba.cli.site.builder import cached_site
from tests.support.tabs import Tab

# From the click until the list is drawn, and until the statistics are.
STOPWATCH = """async () => {
  const start = performance.now();
  document.querySelector("[data-action=history]").click();
  const listed = performance.now() - start;
  while (!document.querySelector(".statistics")) await new Promise((resolve) => setTimeout(resolve));
  return [listed, performance.now() - start];
}"""
FILL = """([text, count]) => {
  for (let number = 0; number < count; number++) localStorage[`escoba:match:2026:${1000 + number}`] = text;
}"""


def main():
    tab = Tab.dealing("person", "easy").finish_match()
    text = tab.saves.store.text(tab.saves.current_key)
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(viewport=PHONE, has_touch=True, service_workers="block")
        player, listings = Player(page, Host(cached_site()).url).open(""), []
        for count in (15, 1000):
            page.evaluate(FILL, [text, count])
            listed, counted = player.reload().page.evaluate(STOPWATCH)
            listings.append(listed)
            print(
                f"{count} matches of {len(text):,} characters: listed in {listed:.0f} ms"
                f" ({listed / listings[0]:.1f} times the first), statistics in {counted:.0f} ms"
            )


if __name__ == "__main__":
    main()
