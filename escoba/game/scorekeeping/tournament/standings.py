"""The standings. Those whom no tie-break parts share a place."""

from collections import Counter
from typing import NamedTuple

from escoba.game.scorekeeping.tournament.facts import ALL_AGAINST_ALL, KNOCKOUT, SWISS
from escoba.game.scorekeeping.tournament.schedule import UNDECIDED, Schedule


class Row(NamedTuple):
    place: int
    key: str
    played: int
    wins: int  # with those that needed no play
    rivals_wins: int
    difference: int
    points: int
    last_round: int  # in which they have a place
    is_out: bool  # of a knockout


def _wins(schedule: Schedule) -> Counter[str]:
    """A Swiss rest is a win. In all against all, so is every match that a leaver had left to play."""
    wins = Counter(table.winner for table in schedule.tables if table.is_ready or schedule.system == SWISS)
    if schedule.system == ALL_AGAINST_ALL:
        met = {frozenset(table.sides) for table in schedule.matches.values()}
        wins.update(key for key in schedule.here for gone in schedule.away if {key, gone} not in met)
    return wins


def standings(schedule: Schedule) -> list[Row]:
    wins = _wins(schedule)
    played, rivals_wins, among_level, scored, conceded = (Counter[str]() for _figure in range(5))
    for table in filter(lambda table: table.points, schedule.tables):
        for side, (key, rival) in enumerate((table.sides, table.sides[::-1])):
            played[key] += 1
            rivals_wins[key] += wins[rival]
            among_level[key] += key == table.winner and wins[key] == wins[rival]
            scored[key] += table.points[side]
            conceded[key] += table.points[1 - side]
    last_tables = {key: table for table in schedule.tables for key in table.sides}

    def row(key: str) -> Row:
        last, difference = last_tables.get(key), scored[key] - conceded[key]
        is_out = schedule.system == KNOCKOUT and not (last and last.winner in (key, UNDECIDED))
        reached = last.round if last else 0
        return Row(0, key, played[key], wins[key], rivals_wins[key], difference, scored[key], reached, is_out)

    def merit(row: Row) -> tuple[int, ...]:
        first = {
            ALL_AGAINST_ALL: (row.wins, among_level[row.key]),
            KNOCKOUT: (not row.is_out, row.last_round),
            SWISS: (row.wins, row.rivals_wins),
        }
        return *first[schedule.system], row.difference, row.points

    rows = sorted(map(row, schedule.entrants), key=merit, reverse=True)
    merits = list(map(merit, rows))
    return [row._replace(place=merits.index(one) + 1) for row, one in zip(rows, merits, strict=True)]
