"""The master in the page under 4x CPU throttle. Run: python -m e2e.bench_master"""

from itertools import pairwise

from playwright.sync_api import sync_playwright

from e2e.hosting import Host, launch_chromium
from e2e.player import PHONE, Player
from e2e.stopwatch import RECORDER, percentile, take_ticks, throttle
from escoba.cli.site.builder import cached_site
from escoba.engine.record import format_record, parse_record
from escoba.engine.rules import SETENTA
from tests.positions import SEED, cut, last_hand, record

_ROUNDS = 3


def thoughts(ticks):
    """Each run of slices. The first of a run follows the computer's pause, and the last makes the play."""
    runs = []
    for before, tick in pairwise(ticks):
        if tick["ms"] == 0 and before["ms"]:
            runs.append([before])
        if tick["ms"] == 0 and runs:
            runs[-1].append(tick)
    return runs


def report(name, ticks):
    runs = thoughts(ticks)
    moves = [run[-1]["start"] + run[-1]["length"] - run[0]["start"] for run in runs]
    slices = [tick["length"] for run in runs for tick in run[:-1]]
    plays = [run[-1]["length"] for run in runs]
    print(
        f"{name}: {len(moves)} moves, median {percentile(moves, 0.5):.0f} ms, 95% within"
        f" {percentile(moves, 0.95):.0f}, longest {max(moves):.0f}; slices: median"
        f" {percentile(slices, 0.5):.0f} ms, longest {max(slices):.0f}; saving and drawing the play: median"
        f" {percentile(plays, 0.5):.0f} ms, longest {max(plays):.0f}"
    )


def against_masters(data, person):
    return data | {
        "seed": SEED,
        "levels": [None if seat == person else "master" for seat in range(data["players"])],
    }


def main():
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(viewport=PHONE, has_touch=True, service_workers="block")
        page.add_init_script(RECORDER)
        player = Player(page, Host(cached_site()).url).open("")
        throttle(page)
        for name in ("classic-two", "setenta-three", "setenta-four"):
            player.sit_at(against_masters(cut(name, 3, 0), 0))
            take_ticks(page)
            for _ in range(_ROUNDS):
                while player.settle() == "your-turn":
                    player.play()
                if player.state == "round-over":
                    player.tap("next-round")
            player.settle()
            report(name, take_ticks(page))
        freak = format_record(last_hand(SETENTA._replace(fourth="setenta-points"), 2, 119, evens=20))
        crowded = {name: record(name) for name in ("crowded-table", "crowded-last-hand")}
        for name, data in (crowded | {"past the work limit": freak}).items():
            player.sit_at(against_masters(data, 1 - parse_record(data).to_play)).settle()
            report(name, take_ticks(page))


if __name__ == "__main__":
    main()
