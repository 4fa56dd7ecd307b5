"""The patio's championship: the best of three full matches against Rosa, which may be tried again."""

from collections.abc import Mapping
from typing import NamedTuple

from escoba.game.ladder.stars import is_own, is_won
from escoba.game.summary import Summary

HOLDER = "master"
STARS_TO_ENTER = 15
WINS_NEEDED = 2
DEALT, LOST, WON = range(3)  # how one of its matches stands


class Series(NamedTuple):
    won: int = 0
    lost: int = 0
    date: str = ""  # of its latest match

    @property
    def is_won(self) -> bool:
        return self.won == WINS_NEEDED

    @property
    def is_decided(self) -> bool:
        return WINS_NEEDED in (self.won, self.lost)


def outcome_of(result: Summary) -> int:
    """Of a finished match. A practice win counts for nothing, but taking a hint cannot cancel a loss."""
    return LOST if not is_won(result) else WON if is_own(result) else DEALT


def series_after_each(finals: Mapping[str, int]) -> list[Series]:
    """`finals` has each match's outcome by its date. A new series follows one that is decided."""
    standings, series = [], Series()
    for date, outcome in sorted(finals.items()):
        if outcome != DEALT:
            won, lost, _date = Series() if series.is_decided else series
            standings.append(series := Series(won + (outcome == WON), lost + (outcome == LOST), date))
    return standings


def series_under_way(finals: Mapping[str, int]) -> Series:
    """The one that the next match belongs to."""
    latest = [Series(), *series_after_each(finals)][-1]
    return Series() if latest.is_decided else latest
