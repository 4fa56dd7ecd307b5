"""A month's results of matches that were cleared, which the statistics go on counting.

Each result is kept, rather than a sum, so that a match is counted once even if a backup brings it back.
"""

from collections import Counter
from typing import Annotated, NamedTuple

from escoba._language import lazy
from escoba.bots.levels import LEVELS
from escoba.engine.codec import codec
from escoba.engine.errors import MalformedError
from escoba.engine.fields import Json, as_integer
from escoba.engine.record import MOST_ROUNDS
from escoba.engine.rules import RULE_SETS
from escoba.game.players import Players, Seat
from escoba.game.record import parse_date
from escoba.game.summary import Summary


class _Table(NamedTuple):
    levels: tuple[Annotated[str, LEVELS] | None, ...]
    rules: Annotated[str, tuple(RULE_SETS)]
    results: tuple[tuple[object, ...], ...]  # the date, rounds, winner, 1 for practice, and each side's total
    partners: bool = True

    def summaries(self) -> list[Summary]:
        count = as_integer(len(self.levels), "players", 2, 4)
        players = Players(tuple(map(Seat, self.levels)), has_four_sides=count == 4 and not self.partners)
        if not players.people or any(len(row) != 4 + len(players.sides) for row in self.results):
            raise MalformedError(lazy("a cleared match's result is incomplete"))
        return [
            Summary(
                players,
                parse_date(date),
                RULE_SETS[self.rules],
                tuple(as_integer(total, "totals", 0, 9999) for total in totals),
                as_integer(rounds, "rounds", 1, MOST_ROUNDS),
                as_integer(winner, "winner", 0, len(totals) - 1),
                bool(practice),
            )
            for date, rounds, winner, practice, *totals in self.results
        ]


class _Month(NamedTuple):
    tables: tuple[_Table, ...] = ()


def _parse(saved: Json) -> Counter[Summary]:
    return Counter(result for table in codec(_Month).read(saved).tables for result in table.summaries())


def _format(results: Counter[Summary]) -> object:
    rows: dict[_Table, list[tuple[object, ...]]] = {}
    for one in sorted(results.elements(), key=lambda result: result.date):
        table = _Table(
            tuple(seat.level for seat in one.players.seats),
            one.rules.base,
            (),
            not one.players.has_four_sides,
        )
        rows.setdefault(table, []).append(
            (one.date, one.rounds, one.winner, int(one.is_practice), *one.totals)
        )
    return codec(_Month).write(_Month(tuple(table._replace(results=tuple(rows[table])) for table in rows)))


ClearedMonth = Annotated[Counter[Summary], _parse, _format]
