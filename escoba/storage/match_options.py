"""The remembered choices for a match: its rules, seats, pace and aids. They are stored as `settings`."""

from typing import Annotated, NamedTuple

from escoba._language import lazy
from escoba.engine.errors import MalformedError
from escoba.engine.rules import CLASSIC, Rules, for_table
from escoba.game.players import Players, Seat, against
from escoba.game.regulars import GUEST_PORTRAITS

_MOST_SEATS = 4
_USUAL_LEVEL = "medium"
# How long plays stay on show, as a percentage.
PACES = {"slow": 170, "normal": 100, "quick": 55}
AIDS = ("unseen", "suggest", "tutor")


def _parse_portraits(data: object) -> tuple[str | None, ...]:
    """They are only looks, so one that is not known is no reason to lose the settings."""
    names = data if isinstance(data, list) and len(data) == _MOST_SEATS else [None] * _MOST_SEATS
    return tuple(name if name in GUEST_PORTRAITS else None for name in names)


class MatchOptions(NamedTuple):
    rules: Rules = CLASSIC
    seat_count: Annotated[int, range(2, _MOST_SEATS + 1)] = 2
    # All four, so that a smaller table forgets nobody.
    seats: tuple[Seat, ...] = against(_USUAL_LEVEL, _MOST_SEATS).seats
    pace: Annotated[str, tuple(PACES)] = "normal"
    aids: frozenset[Annotated[str, AIDS]] = frozenset()
    # Of the other people at this device.
    portraits: Annotated[tuple[str | None, ...], _parse_portraits] = (None,) * _MOST_SEATS
    changed_at: dict[str, int] = {}

    def checked(self) -> "MatchOptions":
        if (count := len(self.seats)) != _MOST_SEATS:
            raise MalformedError(
                lazy("seats must hold {wanted} entries, not {count}", wanted=_MOST_SEATS, count=count)
            )
        return self

    @property
    def players(self) -> Players:
        return Players(
            tuple(Seat(seat.level) if seat.level else seat for seat in self.seats[: self.seat_count])
        ).under(self.rules)

    @property
    def table_rules(self) -> Rules:
        """For a match with these seats."""
        return for_table(self.rules, self.seat_count)

    @property
    def level(self) -> str:
        """For a match that doesn't say whom to play."""
        return next((seat.level for seat in self.seats if seat.level), _USUAL_LEVEL)

    def with_seat(self, number: int, seat: Seat) -> "MatchOptions":
        return self._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_seat_moved(self, old: int, new: int) -> "MatchOptions":
        """The others keep their order, and everyone their portrait."""
        order = [number for number in range(_MOST_SEATS) if number != old]
        order.insert(new, old)
        return self._replace(
            seats=tuple(self.seats[number] for number in order),
            portraits=tuple(self.portraits[number] for number in order),
        )

    def with_portrait(self, number: int, name: str) -> "MatchOptions":
        return self._replace(portraits=(*self.portraits[:number], name, *self.portraits[number + 1 :]))

    def with_a_person(self) -> "MatchOptions":
        return self if self.players.people else self.with_seat(0, self.seats[0]._replace(level=None))
