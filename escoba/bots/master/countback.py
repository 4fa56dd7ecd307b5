"""Each side's chance of the countback, worked out value by value, since no one lead describes it."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from escoba.bots.master.odds import CERTAIN
from escoba.bots.master.standings import Race

_BySide: TypeAlias = tuple[int, ...]
_Sides: TypeAlias = tuple[int, ...]


@lru_cache(maxsize=2048)
def _leaders(race: Race, level: _Sides, table_shares: _BySide) -> dict[_Sides, int]:
    """Of the sides that are level so far, the chance that each group ends with the most of one value."""
    counts, left, on_table = race
    if not left:
        most = max(counts[side] for side in level)
        return {tuple(side for side in level if counts[side] == most): CERTAIN}
    shares = table_shares if on_table else (1,) * len(counts)
    weighed: defaultdict[_Sides, int] = defaultdict(int)
    for side, share in enumerate(shares):
        after = Race((*counts[:side], counts[side] + 1, *counts[side + 1 :]), left - 1, max(on_table - 1, 0))
        for group, likelihood in _leaders(after, level, table_shares).items():
            weighed[group] += share * likelihood
    whole = sum(shares)
    return {group: weight // whole for group, weight in weighed.items()}


def countback_chances(races: Sequence[Race], table_shares: _BySide, *, ties_score: bool) -> list[int]:
    """A card on the table goes to the sides in proportion to `table_shares`, and any other evenly."""
    chances = [0] * len(table_shares)
    level = {tuple(range(len(chances))): CERTAIN}
    for race in races:
        still_level: defaultdict[_Sides, int] = defaultdict(int)
        for sides, reached in level.items():
            for group, likelihood in _leaders(race, sides, table_shares).items():
                if group[1:]:
                    still_level[group] += reached * likelihood // CERTAIN
                else:
                    chances[group[0]] += reached * likelihood // CERTAIN
        level = still_level
    if ties_score:
        for sides, reached in level.items():
            for side in sides:
                chances[side] += reached
    return chances
