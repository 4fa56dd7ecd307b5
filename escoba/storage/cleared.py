"""The results of matches that were exported and cleared, which the statistics go on counting.

Each result is kept, rather than a sum, so that a match is counted once even if a backup brings it back.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable

from escoba._language import lazy
from escoba.bots.levels import LEVELS, has_later_level
from escoba.engine.errors import MalformedError
from escoba.engine.fields import Json, as_choice, as_integer, as_list, as_object, check_format, required
from escoba.engine.record import MOST_ROUNDS
from escoba.engine.rules import RULE_SETS, is_first_edition
from escoba.game.players import Players, Seat
from escoba.game.record import parse_date
from escoba.storage.saved_match import Summary
from escoba.storage.store import Store

_KEY = "cleared:"
_LATER_RULES_FORMAT, _FORMAT = 2, 3
_MOST_POINTS = 9999


def month_of(date: str) -> str:
    return date[:7]


def result_of(summary: Summary) -> Summary | None:
    """What is kept of a match, if it was finished on points at this device."""
    if summary.winner is None or summary.players.is_online:
        return None
    seats = tuple(Seat(seat.level) for seat in summary.players.seats)
    return summary._replace(players=summary.players._replace(seats=seats))


def _oldest_format(players: Players, rules: str) -> int:
    if has_later_level(seat.level for seat in players.seats):
        return _FORMAT
    return _LATER_RULES_FORMAT if players.has_four_sides or not is_first_edition(RULE_SETS[rules]) else 1


def format_results(results: Iterable[Summary]) -> Json:
    tables: dict[tuple[Players, str], list[object]] = defaultdict(list)
    for result in sorted(results, key=lambda result: result.date):
        row = [result.date, result.rounds, result.winner, int(result.is_practice), *result.totals]
        tables[result.players, result.rules].append(row)
    return {
        "format": max((_oldest_format(*table) for table in tables), default=1),
        "tables": [
            {"levels": [seat.level for seat in players.seats], "rules": rules, "results": rows}
            | ({"partners": False} if players.has_four_sides else {})
            for (players, rules), rows in tables.items()
        ],
    }


def parse_results(data: object) -> Counter[Summary]:
    saved = as_object(data, "cleared")
    check_format(saved, _FORMAT)
    tables = (as_object(table, "tables") for table in as_list(required(saved, "tables"), "tables"))
    return Counter(result for table in tables for result in _parse_table(table))


def _parse_table(table: Json) -> list[Summary]:
    levels = as_list(required(table, "levels"), "levels")
    seats = tuple(Seat(None if level is None else as_choice(level, "levels", LEVELS)) for level in levels)
    count = as_integer(len(seats), "players", 2, 4)
    players = Players(seats, has_four_sides=count == 4 and table.get("partners") is False)
    rules = as_choice(required(table, "rules"), "rules", RULE_SETS)
    rows = [as_list(row, "results") for row in as_list(required(table, "results"), "results")]
    sides = 2 if players.has_partners else count
    if not players.people or any(len(row) != 4 + sides for row in rows):
        raise MalformedError(lazy("a cleared match's result is incomplete"))
    return [
        Summary(
            players,
            parse_date(date),
            rules,
            tuple(as_integer(total, "totals", 0, _MOST_POINTS) for total in totals),
            as_integer(rounds, "rounds", 1, MOST_ROUNDS),
            as_integer(winner, "winner", 0, sides - 1),
            bool(practice),
        )
        for date, rounds, winner, practice, *totals in rows
    ]


class ClearedResults:
    """A key for each month, so that damage to one spares the rest."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def months(self) -> list[str]:
        return [key.removeprefix(_KEY) for key in self._store.keys_under(_KEY)]

    def text_of(self, month: str) -> str | None:
        return self._store.text(_KEY + month)

    def of_month(self, month: str) -> Counter[Summary]:
        return self._store.load(_KEY + month, parse_results) or Counter()

    def merge(self, results: Counter[Summary]) -> None:
        by_month: dict[str, Counter[Summary]] = defaultdict(Counter)
        for result, count in results.items():
            by_month[month_of(result.date)][result] = count
        for month, arriving in by_month.items():
            self._store.save(_KEY + month, format_results((self.of_month(month) | arriving).elements()))
