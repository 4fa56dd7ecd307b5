"""How long the solver holds the page, against redrawing it. Run: python -m e2e.bench_solver"""

from playwright.sync_api import sync_playwright

from e2e.support.hosting import Host, launch_chromium
from e2e.support.player import PHONE, Player
from escoba.cli.site.builder import cached_site
from escoba.engine.record import format_record, parse_record
from escoba.engine.rules import SETENTA
from escoba.game.analysis import search_choices, solver_for
from escoba.slices import finish
from tests.support.positions import last_hand, played_out, record

HARDEST_RULES = SETENTA._replace(fourth="setenta-points")
# From the click until the answer is in the DOM, and the longest gap between two turns of the event loop.
STOPWATCH = """async (action) => {
  const turn = () => new Promise((resolve) => setTimeout(resolve));
  const start = performance.now();
  let [last, longest] = [start, 0];
  [...document.querySelectorAll(`[data-action=${action}]`)].pop().click();
  do {
    await turn();
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  } while (document.querySelector("dialog progress"));
  return [last - start, longest];
}"""


def work(match):
    solver = solver_for(match)
    finish(search_choices(match, solver))
    return solver.work


def positions():
    hands = (last_hand(HARDEST_RULES, 2, seed, evens=8) for seed in range(1, 3000, 2))
    eights = sorted((match for match in hands if match.round.table.bit_count() == 8), key=work)
    return {
        f"eight table cards, the median of {len(eights)}": eights[len(eights) // 2],
        f"eight table cards, the hardest of {len(eights)}": eights[-1],
        "crowded-last-hand": parse_record(record("crowded-last-hand")),
        "past the work limit": last_hand(HARDEST_RULES, 2, 119, evens=20),
    }


def main():
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(viewport=PHONE, has_touch=True, service_workers="block")
        player = Player(page, Host(cached_site()).url).open("")
        for name, match in positions().items():
            player.sit_at(format_record(played_out(match)))
            player.tap("score")  # to warm the page up
            player.tap("close")
            (plain, _), (total, longest) = (page.evaluate(STOPWATCH, name) for name in ("score", "compare"))
            print(
                f"{name}: {total:.0f} ms, {total / plain:.1f} times opening Score & cards;"
                f" input waits at most {longest:.0f} ms"
            )


if __name__ == "__main__":
    main()
