"""Margins and wins, with 95% intervals. Matches that share their deals count as one observation."""

from collections.abc import Sequence
from math import sqrt
from statistics import stdev

from escoba.cli.arena.contest import Contest, Tally
from escoba.cli.score_sheet import rules_line
from escoba.engine.seats import side_count

_Z = 1.96
# By sides: how many of B there are, and what a share of wins should be measured against.
_RIVALS = {
    2: ("", ""),
    3: ("two of ", "; an equal player wins a third"),
    4: ("three of ", "; an equal player wins a quarter"),
}


def _ratio(pairs: Sequence[tuple[float, int]]) -> tuple[float, float]:
    """The ratio of two sums, and its standard error."""
    above, below = (sum(column) for column in zip(*pairs, strict=True))
    ratio = above / below
    return ratio, stdev(top - ratio * bottom for top, bottom in pairs) * sqrt(len(pairs)) / below


def margin_interval(results: Sequence[Tally]) -> tuple[float, float]:
    """Points a round, and the interval's half-width."""
    margin, error = _ratio([(tally.margin, tally.rounds) for tally in results])
    return margin, _Z * error


def wins_interval(results: Sequence[Tally]) -> tuple[float, float, float]:
    """The share of matches won, and Wilson's interval, which stays between none and all."""
    share, error = _ratio([(tally.wins, tally.matches) for tally in results])
    size = share * (1 - share) / error**2 if error > 1e-9 else len(results)
    centre, reach = share + _Z**2 / (2 * size), _Z * sqrt(share * (1 - share) / size + _Z**2 / (4 * size**2))
    return share, max(centre - reach, 0) / (1 + _Z**2 / size), (centre + reach) / (1 + _Z**2 / size)


def report(contest: Contest, results: Sequence[Tally]) -> str:
    first, second = (entrant.name for entrant in contest.entrants)
    matches, wins, rounds, _ = (sum(column) for column in zip(*results, strict=True))
    (margin, reach), (share, low, high) = margin_interval(results), wins_interval(results)
    rivals, par = _RIVALS[side_count(contest.players, contest.rules)]
    return "\n".join(
        [
            f"{first} against {rivals}{second}",
            rules_line(contest.rules, contest.players),
            f"{matches:,} matches and {rounds:,} rounds on seat-swapped deals, seed {contest.seed}",
            f"Points a round: {margin:+.2f} ± {reach:.2f}"
            f" (95% interval {margin - reach:+.2f} to {margin + reach:+.2f})",
            f"Matches won: {wins:,}, or {share:.1%} (95% interval {low:.1%} to {high:.1%}{par})",
        ]
    )
