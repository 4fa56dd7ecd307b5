"""A side's chance of winning the match, from the chances of each point in this round."""

from functools import lru_cache
from itertools import accumulate, pairwise
from math import isqrt
from operator import add
from typing import TypeAlias

from escoba.bots.master.odds import CERTAIN, chance
from escoba.bots.master.outlook import POINT
from escoba.engine.scoring import MOST_CARDS, SWEEPS, categories_of, whole_margin, winner_of
from escoba.engine.view import View
from escoba.slices import Search

_Points: TypeAlias = tuple[int, ...]  # by side
_Outcomes: TypeAlias = tuple[tuple[int, _Points], ...]  # each with its chance

WON = 100 * CERTAIN
_LIKELY_SWEEPS = 3  # the most that a side can still hope for in a round
# A logistic curve values the totals that don't end the match.
# Rough figures for a later round: what the leader adds, and the variance of the margin.
_ROUND_POINTS = 3
_ROUND_VARIANCE = 7
_STEPS_PER_DEVIATION = 110
_SLICE = 80


def could_end(view: View) -> bool:
    made = (total + len(sweeps) for total, sweeps in zip(view.totals, view.sweep_cards, strict=True))
    reach = len(categories_of(view.rules)[1:]) + _LIKELY_SWEEPS
    return max(made) + reach >= view.rules.target


@lru_cache(maxsize=512)
def category_outcomes(chances: _Points) -> _Outcomes:
    """Who scores together. The chances are laid end to end round a circle: overlaps and gaps are ties."""
    starts = list(accumulate(chances, initial=0))
    cuts = sorted({CERTAIN, *(start % CERTAIN for start in starts)})
    return tuple(
        (high - low, tuple(int((low - starts[side]) % CERTAIN < own) for side, own in enumerate(chances)))
        for low, high in pairwise(cuts)
    )


def _sweep_outcomes(side: int, sides: int, expected: int) -> _Outcomes:
    """Up to two further sweeps, as two tries with half the expectation each."""
    each = min(max(expected // 2, 0), CERTAIN)
    both, neither = each * each // CERTAIN, (CERTAIN - each) ** 2 // CERTAIN
    return tuple(
        (likelihood, tuple(count * (other == side) for other in range(sides)))
        for count, likelihood in enumerate((neither, CERTAIN - neither - both, both))
        if likelihood
    )


class MatchOdds:
    def __init__(self, view: View, side: int) -> None:
        self._view = view
        self._side = side
        # A chain of open points is a list of outcomes and the number of the chain that follows; 0 is none.
        self._numbers: dict[tuple[object, int], int] = {}
        self._chains: list[tuple[_Outcomes, int, dict[_Points, int]]] = [((), 0, {})]
        self._work = 0
        # Those that vary least between endings lie deepest, where their results are used again most.
        rules = categories_of(view.rules)
        self._order = sorted(range(1, len(rules)), key=lambda place: rules[place] is MOST_CARDS)

    def worth(self, sweeps: _Points, points: list[list[int]]) -> Search[int]:
        """Out of WON, given the sweeps made and `Outlook.points`. It treats categories as independent."""
        chain, expected_sweeps = 0, points[0]
        for side, made in enumerate(sweeps):
            further = expected_sweeps[side] - made * POINT
            key = ((side, further, SWEEPS), chain)
            chain = self._numbers.get(key) or self._link(key, _sweep_outcomes(side, len(sweeps), further))
        for place in self._order:
            chances = tuple(points[place])
            chain = self._numbers.get((chances, chain)) or self._link(
                (chances, chain), category_outcomes(chances)
            )
        # The margin still counts a little, so that a match that looks decided is played well.
        lead = whole_margin(list(map(sum, zip(*points, strict=True))), self._side)
        return (yield from self._chance(chain, tuple(map(add, self._view.totals, sweeps)))) + lead // 2

    def _link(self, key: tuple[object, int], outcomes: _Outcomes) -> int:
        number = self._numbers[key] = len(self._chains)
        self._chains.append((outcomes, key[1], {}))
        return number

    def _chance(self, chain: int, totals: _Points) -> Search[int]:
        outcomes, rest, known = self._chains[chain]
        self._work += 1
        if self._work % _SLICE == 0:
            yield
        found, following = 0 if chain else self._after_round(totals) * CERTAIN, self._chains[rest][2]
        for likelihood, scored in outcomes:
            after = tuple(map(add, totals, scored))
            found += likelihood * (
                following[after] if after in following else (yield from self._chance(rest, after))
            )
        found = known[totals] = found // CERTAIN
        return found

    def _after_round(self, totals: _Points) -> int:
        if (winner := winner_of(self._view.rules, totals)) is not None:
            return WON * (winner == self._side)
        own, most, target = totals[self._side], max(totals), self._view.rules.target
        deviation = isqrt(10_000 * _ROUND_VARIANCE * max(target - most, _ROUND_POINTS) // _ROUND_POINTS)
        # Each side's odds against ours; our own are even.
        chances = (chance(100 * _STEPS_PER_DEVIATION * (own - total) // deviation) or 1 for total in totals)
        return WON * CERTAIN // sum(CERTAIN * (CERTAIN - each) // each for each in chances)
