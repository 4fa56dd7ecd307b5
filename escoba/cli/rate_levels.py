"""Measures each level's rating in the arena. The ratings go in bots/registry.py.

Each level plays the one below it, in two-player Classic with the default seed. Four wider pairs tie the scale
together. Leads do not quite add up: the steps from `easy` to `master` come to more than `master` beats `easy`
by. So the ratings are fitted to all the pairs at once, and their steps are a little smaller than the leads.

Run: python -m escoba.cli.rate_levels [--jobs N]
"""

import argparse
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from escoba.bots.levels import LEVELS
from escoba.bots.ratings import ANCHOR, rating_at
from escoba.cli.arena.contest import Contest, play_rounds
from escoba.cli.arena.players import Entrant
from escoba.cli.arena.results import margin_interval, wins_interval
from escoba.engine.rules import CLASSIC

# By pair, the stronger first: each level with the one below, and some wider pairs to tie the scale together.
_ROUNDS = {(above, below): 4000 for below, above in pairwise(LEVELS)} | {
    ("master", "counter"): 600,  # the master is slow
    ("easy", "beginner"): 4000,
    ("medium", "easy"): 10_000,
    ("master", "medium"): 2000,
    ("master", "easy"): 10_000,
}
_PASSES = 1000


class Pairing(NamedTuple):
    stronger: str
    weaker: str
    margin: float  # in points a round
    reach: float  # half of the 95% interval


def leads(pairings: Sequence[Pairing]) -> dict[str, float]:
    """By level, its points a round over the anchor: the fit that is closest to all the pairings at once."""
    fitted = {level: 0.0 for pairing in pairings for level in pairing[:2]}
    for _ in range(_PASSES):
        for level in fitted.keys() - {ANCHOR}:
            # Least squares: each level moves to the mean of what its pairings say, the surest counting most.
            says = [
                (fitted[weaker] + margin if level == stronger else fitted[stronger] - margin, reach**-2)
                for stronger, weaker, margin, reach in pairings
                if level in (stronger, weaker)
            ]
            fitted[level] = sum(lead * weight for lead, weight in says) / sum(weight for _, weight in says)
    return fitted


def play(stronger: str, weaker: str, jobs: int | None) -> Pairing:
    """As `escoba arena` would, with its default seed. Prints a row of the table in the figures."""
    rounds = _ROUNDS[stronger, weaker]
    contest = Contest((Entrant(stronger, stronger), Entrant(weaker, weaker)), CLASSIC, 2, "0")
    results = play_rounds(contest, rounds, jobs)
    (margin, reach), (share, _, _) = margin_interval(results), wins_interval(results)
    print(
        f"| `{stronger}`, `{weaker}` | {rounds:,} | {margin:+.2f} ± {reach:.2f} | {share:.0%} |", flush=True
    )
    return Pairing(stronger, weaker, margin, reach)


def main() -> None:
    parser = argparse.ArgumentParser(description="Rates the levels in the arena.")
    parser.add_argument("--jobs", type=int, choices=range(1, 257), metavar="N", help="default: one a core")
    jobs = parser.parse_args().jobs
    fitted = leads([play(stronger, weaker, jobs) for stronger, weaker in _ROUNDS])
    for level in LEVELS:
        print(f"{level}: {fitted[level]:+.2f} points a round, rated {rating_at(fitted[level])}")


if __name__ == "__main__":
    main()
