"""The rounds in which everyone meets everyone once."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from escoba.game.scorekeeping.tournament.facts import NOBODY, Pair
from escoba.game.scorekeeping.tournament.matching import Rivals, most_pairs, without


def _circle(people: Sequence[str]) -> Iterator[list[Pair]]:
    """One stays put and the rest move round. A late arrival takes the place of the rest, if there was one."""
    *ring, fixed = [*people, *[NOBODY] * (len(people) % 2)]
    for _round in ring[:]:
        yield [(ring[0], fixed), *((ring[step], ring[-step]) for step in range(1, (len(ring) + 1) // 2))]
        ring = [*ring[1:], ring[0]]


def _busiest_first(rivals: Rivals) -> Iterator[list[Pair]]:
    """Each round fills as many tables as it can, and those with the fewest matches left rest."""
    while playing := sorted(filter(rivals.get, rivals), key=lambda one: -len(rivals[one])):
        pairs = most_pairs(playing, rivals)
        for one in playing[::-1]:
            if len(playing) > 2 * len(pairs):
                others = [other for other in playing if other != one]
                if len(found := most_pairs(others, rivals)) == len(pairs):
                    playing, pairs = others, found
        yield pairs
        rivals = without(rivals, pairs)


@lru_cache(4)
def rounds_left(everyone: tuple[str, ...], here: tuple[str, ...], met: tuple[Pair, ...]) -> list[list[Pair]]:
    """The circle is the shortest way until someone comes or goes. After that it may not be."""
    rivals = without({one: frozenset(here) - {one} for one in here}, met)
    turns = ([pair for pair in pairs if pair[1] in rivals.get(pair[0], ())] for pairs in _circle(everyone))
    circle = sorted(filter(None, turns), key=len, reverse=True)
    if not circle or all(len(pairs) == len(here) // 2 for pairs in circle):
        return circle
    return min(list(_busiest_first(rivals)), circle, key=len)
