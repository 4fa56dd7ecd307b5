"""The player's wins and losses against the regulars, and what those results have earned."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from escoba.game.ladder.pairs import pairs_for
from escoba.game.ladder.stars import is_own, is_won, rival_of, stars_for
from escoba.game.summary import Summary

LONG_RUN = 5


class Record(NamedTuple):
    wins: Counter[str]  # by level, in two-player matches
    losses: Counter[str]
    run: int  # the latest wins in a row against computers, at any table
    earned: dict[str, str]  # as in Honours, as far as results alone can tell


def record_of(results: Iterable[Summary]) -> Record:
    """From the matches that one person played against computers, apart from practice."""
    wins, losses, run, earned = Counter[str](), Counter[str](), 0, dict[str, str]()
    for result in sorted(filter(is_own, results), key=lambda result: result.date):
        run = run + 1 if is_won(result) else 0
        if level := rival_of(result):
            (wins if run else losses)[level] += 1
        if run:
            runs = ["five-wins" if run == LONG_RUN else "first-win"]
            for name in (*stars_for(result), *pairs_for(result), *runs):
                earned.setdefault(name, result.date)
    return Record(wins, losses, run, earned)
