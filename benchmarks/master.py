"""How long the master thinks in the page, and how long its slices keep input waiting.

It plays three rounds each with two, three and four players, under 4x CPU throttle. A move is timed from the
end of the computer's pause until the play is drawn. The slices include the time to save each play.

Then come the costliest cases. With four sides and bonuses, near the end of a match, the master plays for the
match. The others are `crowded-table.json`, `crowded-last-hand.json`, and a last hand past its work limit.
"""

from playwright.sync_api import sync_playwright

from e2e.support.hosting import Host, launch_chromium
from e2e.support.player import PHONE, Player
from e2e.support.stopwatch import RECORDER, percentile, take_ticks, throttle
from escoba.cli.site.builder import cached_site
from escoba.engine.match import Match
from escoba.engine.record import format_record, parse_record
from escoba.engine.rules import RULE_SETS, SETENTA
from escoba.engine.seeds import round_deck
from tests.support.positions import SEED, cut, last_hand, record

_ROUNDS = 3
# Its low target brings in the master's play for the match, which costs the most.
_FOUR_SIDES = Match(RULE_SETS["bonus"]._replace(partners=False, target=7), 4, first_dealer=3)


def thoughts(ticks):
    """Each run of callbacks that starts after the computer's pause, and ends by saving and drawing a play."""
    runs = []
    for tick in ticks:
        if tick["ms"] or not runs:
            runs.append([])
        runs[-1].append(tick)
    # A moment's run is only itself and its drawing.
    return [run for run in runs if len(run) > 2]


def report(name, ticks):
    runs = thoughts(ticks)
    moves = [run[-1]["start"] + run[-1]["length"] - run[0]["start"] for run in runs]
    slices = [tick["length"] for run in runs for tick in run[:-1]]
    drawings = [run[-1]["length"] for run in runs]
    print(
        f"{name}: {len(moves)} moves, median {percentile(moves, 0.5):.0f} ms, 95% within"
        f" {percentile(moves, 0.95):.0f}, longest {max(moves):.0f}; thinking and saving: median slice"
        f" {percentile(slices, 0.5):.0f} ms, longest {max(slices):.0f}; drawing the play: median"
        f" {percentile(drawings, 0.5):.0f} ms, longest {max(drawings):.0f}"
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
        tables = {name: cut(name, 3, 0) for name in ("classic-two", "setenta-three", "setenta-four")}
        tables["four sides, with bonuses"] = format_record(_FOUR_SIDES.deal(round_deck(SEED, 0)))
        for name, data in tables.items():
            player.sit_at(against_masters(data, 0))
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
