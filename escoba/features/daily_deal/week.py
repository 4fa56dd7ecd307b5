"""A week's points, worked out from its days' standings."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from escoba.features.daily_deal.people import people
from escoba.game.deal_day import DealDay, likeness


class Total(NamedTuple):
    name: str
    points: int
    days: int


def week_of(day: date) -> list[date]:
    """From Monday to Sunday, or to the calendar's last day, which an address can ask for."""
    monday = day.toordinal() - day.weekday()
    return [date.fromordinal(one) for one in range(monday, min(monday + 7, date.max.toordinal() + 1))]


def _points(kept: DealDay) -> dict[str, int]:
    """One for playing, and one for each person placed lower.

    Margins are not added up, since they are often negative and a missed day would beat a bad one. Here,
    keeping a result back takes at most one point from each rival, and at least one from its player.
    """
    results = kept.results
    merits = [result.merit for result in results]
    return {result.name: 1 + len(merits) - bisect_right(merits, result.merit) for result in results}


def week_totals(days: Sequence[DealDay]) -> list[Total]:
    """From the most points to the fewest."""
    points = {kept.day: _points(kept) for kept in days}
    totals = [
        Total(name, sum(points[day][row] for day, row in rows.items()), len(rows))
        for name, rows in people(days).items()
    ]
    return sorted(totals, key=lambda total: (-total.points, likeness(total.name)))
