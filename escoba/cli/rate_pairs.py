"""Measures the strength of the ladder's pairs, to check their order in game/ladder/pairs.py.

Each pair plays two of `easy` in the arena, for 3,000 rounds of Classic. A partner's ladder has the pairs of
neighbours that leave them out, and the one that steps over them. So each level is paired with the next, and
with the one after.

Run: python -m escoba.cli.rate_pairs [--rounds N] [--jobs N]
"""

import argparse

from escoba.bots.levels import LEVELS
from escoba.bots.ratings import ANCHOR
from escoba.cli.arena.contest import Contest, play_rounds
from escoba.cli.arena.players import Entrant
from escoba.cli.arena.results import margin_interval
from escoba.engine.rules import CLASSIC
from escoba.game.ladder.pairs import rival_pairs


def main() -> None:
    parser = argparse.ArgumentParser(description=f"Plays each pair of the ladder against two of `{ANCHOR}`.")
    parser.add_argument("--rounds", type=int, choices=range(100, 10**6), default=3000, metavar="N")
    parser.add_argument("--jobs", type=int, choices=range(1, 257), metavar="N", help="default: one a core")
    given = parser.parse_args()
    pairs = {pair for partner in LEVELS for pair in rival_pairs(partner)}
    for first, second in sorted(pairs, key=lambda pair: sum(map(LEVELS.index, pair))):
        entrants = Entrant(first, first, partner=second), Entrant(ANCHOR, ANCHOR)
        results = play_rounds(Contest(entrants, CLASSIC, 4, "0"), given.rounds, given.jobs)
        margin, reach = margin_interval(results)
        print(f"| `{first}`, `{second}` | {margin:+.2f} ± {reach:.2f} |", flush=True)


if __name__ == "__main__":
    main()
