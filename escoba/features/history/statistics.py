"""Results by opponent."""

from collections.abc import Iterator
from typing import NamedTuple

from escoba.bots.levels import LEVELS
from escoba.engine.scoring import margin
from escoba.game.summary import Summary

_OPPONENTS = (*LEVELS, "mixed")


class Results(NamedTuple):
    opponent: str
    players: int
    matches: int
    wins: int
    margin: float  # in points a round
    has_four_sides: bool = False


def opponent(summary: Summary) -> str | None:
    """The level of all the first person's rivals, or "mixed"; None if a person is among them."""
    players = summary.players
    levels = {players.seats[seat].level for side in players.sides[1:] for seat in players.members(side)}
    return None if None in levels else levels.pop() if len(levels) == 1 else "mixed"


class Statistics:
    """Of finished matches against computers. Practice is only counted."""

    def __init__(self) -> None:
        self.practice = 0
        self._sums: dict[tuple[int, int, bool], tuple[int, int, float, int]] = {}

    def add(self, summary: Summary) -> None:
        rival = opponent(summary)
        if summary.winner is None or rival is None:
            return
        if summary.is_practice:
            self.practice += 1
            return
        key = (_OPPONENTS.index(rival), len(summary.players.seats), summary.players.has_four_sides)
        matches, wins, lead, rounds = self._sums.get(key, (0, 0, 0.0, 0))
        side = summary.players.sides[0]
        won = summary.winner == side
        self._sums[key] = (
            matches + 1,
            wins + won,
            lead + margin(summary.totals, side),
            rounds + summary.rounds,
        )

    def rows(self) -> Iterator[Results]:
        for (rival, players, has_four_sides), (matches, wins, lead, rounds) in sorted(self._sums.items()):
            yield Results(_OPPONENTS[rival], players, matches, wins, lead / rounds, has_four_sides)
