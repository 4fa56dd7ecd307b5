"""Medium against easy on seat-swapped deals. Run: python -m tests.bench_bots [PAIRS]"""

import sys
from statistics import mean, stdev

from escoba.bots.levels import LEVELS
from escoba.engine.match import Match
from escoba.engine.rules import CLASSIC
from escoba.engine.seeds import round_deck


def play_match(levels, seed):
    match = Match(CLASSIC, 2, 1)
    while match.winner is None:
        if match.to_play is None:
            match = match.deal(round_deck(seed, len(match.rounds)))
        else:
            match = match.play(LEVELS[levels[match.to_play]](match.view(match.to_play), 0))
    return match


def medium_results(pairs):
    """For each pair of matches on the same deals: medium's share of the wins, and its margin a round."""
    for pair in range(pairs):
        first, second = (
            play_match(levels, f"{pair:032x}") for levels in (("medium", "easy"), ("easy", "medium"))
        )
        margin = first.totals[0] - first.totals[1] + second.totals[1] - second.totals[0]
        yield (
            ((first.winner == 0) + (second.winner == 1)) / 2,
            margin / (len(first.rounds) + len(second.rounds)),
        )


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    for name, values in zip(
        ("share of wins", "points a round"), zip(*medium_results(count), strict=True), strict=True
    ):
        print(
            f"{name}: {mean(values):.3f} ± {1.96 * stdev(values) / count**0.5:.3f} (95%, {2 * count} matches)"
        )
