"""A tournament's rounds and tables, as they follow from its facts."""

from collections.abc import Container, Iterator, Sequence
from functools import cached_property
from itertools import count, takewhile
from typing import NamedTuple

from escoba.game.scorekeeping.tournament.all_against_all import rounds_left
from escoba.game.scorekeeping.tournament.facts import (
    ALL_AGAINST_ALL,
    AWAY,
    KNOCKOUT,
    NOBODY,
    REMOVED,
    SWISS,
    Pair,
    Tournament,
    sides_in,
)

UNDECIDED = "?"  # in the place of the winner of a match that is still to be played


class Table(NamedTuple):
    """A place in a round: a match, or someone's rest."""

    name: str
    round: int
    number: int
    sides: Pair
    points: tuple[int, ...]  # none until it is played
    winner: str

    @property
    def is_match(self) -> bool:
        return NOBODY not in self.sides

    @property
    def is_ready(self) -> bool:
        """Whether both sides are known, so that it can have a result."""
        return self.is_match and UNDECIDED not in self.sides

    @property
    def is_open(self) -> bool:
        return self.is_ready and self.winner == UNDECIDED

    @property
    def is_walkover(self) -> bool:
        return self.is_ready and not self.points and self.winner != UNDECIDED


def folded(winners: Sequence[str]) -> list[Pair]:
    """A knockout's next round. The first table's winner meets the last's, which spreads those who rested."""
    return [(winners[place], winners[-1 - place]) for place in range(len(winners) // 2)]


class Schedule:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament, self.system = tournament, tournament.system
        self._results = {name: score.points for name, score in tournament.scores.items() if score.points}
        self.have_played = {key for name in self._results for key in sides_in(name)}
        by_lot = sorted(tournament.entrants.items(), key=lambda item: (item[1].lot, item[0]))
        # A result from another phone outweighs a removal.
        self.entrants = {
            key: one for key, one in by_lot if one.presence != REMOVED or key in self.have_played
        }
        self.away = [key for key, one in self.entrants.items() if one.presence == AWAY]
        self.here = [key for key in self.entrants if key not in self.away]
        self.rounds = list(self._knockout() if self.system == KNOCKOUT else self._drawn())
        self.tables = [table for tables in self.rounds for table in tables]
        self.matches = {table.name: table for table in self.tables if table.is_ready}
        self.open_tables = [table for table in self.tables if table.is_open]

    def _drawn(self) -> Iterator[list[Table]]:
        draws = self.tournament.draws
        for number in takewhile(lambda number: str(number) in draws, count(1)):
            # A Swiss round is settled once the next is drawn, even if someone comes back afterwards.
            following = draws.get(str(number + 1)) if self.system == SWISS else None
            yield self._tables(number, self._pairs(number), following.away if following else self.away)

    def _knockout(self) -> Iterator[list[Table]]:
        pairs = self._pairs(1)
        while pairs[1:] and all(NOBODY in pair for pair in pairs):
            pairs = folded(list(map(max, pairs)))
        for number in range(1, len(pairs).bit_length() + 1):
            yield (tables := self._tables(number, pairs, self.away))
            pairs = folded([table.winner for table in tables])

    def _pairs(self, number: int) -> list[Pair]:
        """As drawn, and with any match that was played by another phone's draw, if there is room for it."""
        pairs = self._only(self.entrants, self.tournament.draws[str(number)].pairs)
        prefix = self.tournament.match_name(number, (NOBODY, NOBODY))[:-1]
        played = [sides_in(name) for name in sorted(self._results) if name.startswith(prefix)]
        for sides in [sides for sides in played if sides not in pairs]:
            theirs = [pair for pair in pairs if {*pair} & {*sides}]
            if self.system == KNOCKOUT:
                if len(theirs) == 1 and NOBODY in theirs[0]:
                    pairs[pairs.index(theirs[0])] = sides
            elif not any(pair in played for pair in theirs):
                pairs = [*self._only(self.entrants.keys() - sides, pairs), sides]
        return pairs

    @staticmethod
    def _only(kept: Container[str], pairs: Sequence[Pair]) -> list[Pair]:
        sides = ([key if key in kept else NOBODY for key in pair] for pair in pairs)
        return [(min(pair), max(pair)) for pair in sides]

    def _tables(self, number: int, pairs: list[Pair], away: Container[str]) -> list[Table]:
        tables = []
        for place, pair in enumerate(pairs, 1):
            sides, name = (min(pair), max(pair)), self.tournament.match_name(number, pair)
            present = [key for key in sides if key not in away]
            if points := self._results.get(name, ()):
                winner = sides[points[1] > points[0]]
            elif NOBODY in sides:
                # A Swiss rest is a win, but not for someone who has gone home.
                winner = max(present) if self.system == SWISS else sides[1]
            else:
                winner = UNDECIDED if present[1:] else max(present, default=NOBODY)
            tables.append(Table(name, number, place, sides, points, winner))
        return tables

    def resting(self, number: int) -> list[str]:
        rests = (table.winner for table in self.rounds[number - 1] if not table.is_match)
        return [key for key in rests if key in self.entrants]

    def waiting(self, number: int) -> list[str]:
        """Those who are here, and have no place in that round."""
        placed = {key for table in self.rounds[number - 1] for key in table.sides}
        return [key for key in self.here if key not in placed]

    @property
    def set_aside(self) -> dict[Pair, tuple[int, ...]]:
        """Results of matches that are no longer on any table. They count again if the table returns."""
        return {
            sides_in(name): one for name, one in sorted(self._results.items()) if name not in self.matches
        }

    @cached_property
    def planned(self) -> list[list[Pair]]:
        """The rounds that all against all has yet to draw."""
        met = tuple(table.sides for table in self.matches.values())
        return rounds_left(tuple(self.entrants), tuple(self.here), met)

    @property
    def length(self) -> int:
        """In rounds."""
        if self.system == ALL_AGAINST_ALL:
            return len(self.rounds) + len(self.planned)
        return max(len(self.rounds), self.tournament.swiss_rounds if self.here[1:] else 0)

    @property
    def is_over(self) -> bool:
        return self.tournament.ending.is_early or not (self.open_tables or len(self.rounds) < self.length)

    @property
    def can_draw(self) -> bool:
        """Whether the next round can be drawn. In all against all it need not wait for a slow table."""
        is_waiting = self.system == SWISS and self.open_tables
        return len(self.rounds) < self.length and not (self.is_over or is_waiting)

    @property
    def current_round(self) -> int:
        is_knockout = self.system == KNOCKOUT
        return self.open_tables[0].round if is_knockout and self.open_tables else len(self.rounds)

    def undone_in(self, other: "Schedule") -> list[Table]:
        """The played matches that would have other sides, if things were as in the other."""
        return [table for name, table in self.matches.items() if table.points and name not in other.matches]
