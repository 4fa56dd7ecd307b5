"""How far the player has climbed. It all follows from their results."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from escoba.game.regulars import REGULARS
from escoba.game.summary import Summary

# Where the climb begins: for a learner, and for someone who came knowing the game.
FIRST_FOR_A_LEARNER, FIRST_FOR_A_PLAYER = "beginner", "easy"


def next_level(beaten: Collection[str], first: str = FIRST_FOR_A_LEARNER) -> str | None:
    """The one above the highest win, and not below `first`. From the top, the strongest passed over."""
    levels = list(REGULARS)
    above = max([levels.index(first), *(rung for rung, level in enumerate(levels, 1) if level in beaten)])
    return next((level for level in levels[above:] + levels[:above][::-1] if level not in beaten), None)


class Ladder(NamedTuple):
    wins: Counter[str]  # by level, in two-player matches that are not practice
    losses: Counter[str]
    run: int  # the latest wins in a row against computers, at any table
    only_wins: dict[str, str]  # by its key, the level of each match that is the only win over a regular
    first: str = FIRST_FOR_A_LEARNER

    @property
    def beaten(self) -> tuple[str, ...]:
        return tuple(level for level in REGULARS if self.wins[level])

    @property
    def next(self) -> str | None:
        return next_level(self.beaten, self.first)

    def gained(self, key: str | None) -> str | None:
        """The level of the rung that a saved match gained, if it gained one."""
        return self.only_wins.get(key or "")


def climb(stored: dict[str, Summary], cleared: list[Summary]) -> Ladder:
    """From the matches that one person played against computers, apart from practice."""
    wins, losses, run, last_wins = Counter[str](), Counter[str](), 0, {}
    tables = {
        players: (players.is_shared, players.sides[0])
        for players in {one.players for one in (*cleared, *stored.values())}
    }
    for key, result in sorted(
        [*(("", one) for one in cleared), *stored.items()], key=lambda item: item[1].date
    ):
        (is_shared, side), seats = tables[result.players], result.players.seats
        if result.is_practice or is_shared:
            continue
        run = run + 1 if result.winner == side else 0
        if len(seats) == 2 and (level := seats[1 - side].level):
            (wins if run else losses)[level] += 1
            if run:
                last_wins[level] = key
    return Ladder(
        wins, losses, run, {key: level for level, key in last_wins.items() if key and wins[level] == 1}
    )
