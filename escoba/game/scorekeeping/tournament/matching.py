"""How many tables a round can fill, given who may meet whom. This is Edmonds' blossom algorithm."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from escoba.game.scorekeeping.tournament.facts import Pair

Rivals: TypeAlias = Mapping[str, frozenset[str]]  # whom each may still meet


def without(rivals: Rivals, pairs: Sequence[Pair]) -> Rivals:
    """Once those have met."""
    left = dict(rivals)
    for one, other in pairs:
        if one in left and other in left:
            left[one], left[other] = left[one] - {other}, left[other] - {one}
    return left


def most_pairs(people: Sequence[str], rivals: Rivals) -> list[Pair]:
    mates: dict[str, str] = {}
    for one in people:
        if one not in mates:
            other = next((other for other in people if other not in mates and other in rivals[one]), None)
            mates |= {} if other is None else {one: other, other: one}
    for one in people:
        if one not in mates and len(mates) + 1 < len(people):
            _Search(people, rivals, mates).seat(one)
    return [(one, mates[one]) for one in people if one in mates and one < mates[one]]


class _Search:
    """For a chain of swaps that seats two more people. A ring of odd length, a blossom, counts as one."""

    def __init__(self, people: Sequence[str], rivals: Rivals, mates: dict[str, str]) -> None:
        self._people, self._rivals, self._mates = people, rivals, mates
        self._base = {one: one for one in people}  # of the blossom that each is in
        self._reached_from: dict[str, str] = {}

    def seat(self, root: str) -> None:
        queue, base = [root], self._base
        for one in queue:
            for other in filter(self._rivals[one].__contains__, self._people):
                if base[one] == base[other] or self._mates.get(one) == other:
                    continue
                if other in queue:
                    queue += [member for member in self._shrink(one, other) if member not in queue]
                elif other not in self._reached_from:
                    self._reached_from[other] = one
                    if other not in self._mates:
                        self._swap_back_from(other)
                        return
                    queue.append(self._mates[other])

    def _bases_to_root(self, one: str) -> list[str]:
        path = [self._base[one]]
        while path[-1] in self._mates:
            path.append(self._base[self._reached_from[self._mates[path[-1]]]])
        return path

    def _shrink(self, first: str, second: str) -> list[str]:
        """Gives the members of the blossom that these two close."""
        stem = next(filter(self._bases_to_root(first).__contains__, self._bases_to_root(second)))
        ring = set[str]()
        for one, other in ((first, second), (second, first)):
            while self._base[one] != stem:
                mate = self._mates[one]
                ring |= {self._base[one], self._base[mate]}
                self._reached_from[one] = other
                one, other = self._reached_from[mate], mate
        members = [one for one in self._people if self._base[one] in ring]
        self._base |= dict.fromkeys(members, stem)
        return members

    def _swap_back_from(self, end: str | None) -> None:
        while end is not None:
            one = self._reached_from[end]
            further = self._mates.get(one)
            self._mates |= {one: end, end: one}
            end = further
