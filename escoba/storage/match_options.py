"""The remembered choices for a match: its rules, seats, pace and aids. They are stored as `settings`."""

from typing import NamedTuple

from escoba._language import lazy
from escoba.bots.levels import LEVELS, has_later_level
from escoba.engine.errors import MalformedError
from escoba.engine.fields import Json, as_choice, as_integer, as_list, as_object, check_format, required
from escoba.engine.rules import CLASSIC, Rules, for_table, format_rules, is_first_edition, parse_rules
from escoba.game.players import Players, Seat, against
from escoba.game.record import parse_name
from escoba.game.regulars import GUEST_PORTRAITS

_FIRST_EDITION_FORMAT, _LATER_RULES_FORMAT, _FORMAT = 2, 3, 4
_MOST_SEATS = 4
_USUAL_LEVEL = "medium"
# How long plays stay on show, as a percentage.
PACES = {"slow": 170, "normal": 100, "quick": 55}
AIDS = ("unseen", "suggest")


class MatchOptions(NamedTuple):
    rules: Rules = CLASSIC
    seat_count: int = 2
    # All four, so that a smaller table forgets nobody.
    seats: tuple[Seat, ...] = against(_USUAL_LEVEL, _MOST_SEATS).seats
    pace: str = "normal"
    aids: frozenset[str] = frozenset()
    portraits: tuple[str | None, ...] = (None,) * _MOST_SEATS  # of the other people at this device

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

    def with_portrait(self, number: int, name: str) -> "MatchOptions":
        return self._replace(portraits=(*self.portraits[:number], name, *self.portraits[number + 1 :]))

    def with_a_person(self) -> "MatchOptions":
        return self if self.players.people else self.with_seat(0, self.seats[0]._replace(level=None))


def _oldest_format(options: MatchOptions) -> int:
    if has_later_level(seat.level for seat in options.seats):
        return _FORMAT
    return _FIRST_EDITION_FORMAT if is_first_edition(options.rules) else _LATER_RULES_FORMAT


def format_options(options: MatchOptions) -> Json:
    return {
        "format": _oldest_format(options),
        "rules": format_rules(options.rules),
        "players": options.seat_count,
        "seats": [seat._asdict() for seat in options.seats],
        "pace": options.pace,
        "aids": sorted(options.aids),
        **({"portraits": list(options.portraits)} if any(options.portraits) else {}),
    }


def _parse_seat(data: object) -> Seat:
    saved = as_object(data, lazy("a seat"))
    level = required(saved, "level")
    name = parse_name(required(saved, "name"))
    return Seat(None if level is None else as_choice(level, "level", LEVELS), name)


def _parse_portraits(data: object) -> tuple[str | None, ...]:
    """They are only looks, so one that is not known is no reason to lose the settings."""
    names = data if isinstance(data, list) and len(data) == _MOST_SEATS else [None] * _MOST_SEATS
    return tuple(name if name in GUEST_PORTRAITS else None for name in names)


def parse_options(data: object) -> MatchOptions:
    saved = as_object(data, "settings")
    check_format(saved, _FORMAT)
    options = MatchOptions(
        parse_rules(required(saved, "rules")), pace=as_choice(required(saved, "pace"), "pace", PACES)
    )
    if saved["format"] == 1:
        level = as_choice(required(saved, "level"), "level", LEVELS)
        return options._replace(seats=against(level, _MOST_SEATS).seats)
    seats = tuple(map(_parse_seat, as_list(required(saved, "seats"), "seats")))
    if len(seats) != _MOST_SEATS:
        raise MalformedError(
            lazy("seats must hold {wanted} entries, not {count}", wanted=_MOST_SEATS, count=len(seats))
        )
    players = as_integer(required(saved, "players"), "players", 2, _MOST_SEATS)
    aids = frozenset(as_choice(aid, lazy("an aid"), AIDS) for aid in as_list(required(saved, "aids"), "aids"))
    portraits = _parse_portraits(saved.get("portraits"))
    return options._replace(seat_count=players, seats=seats, aids=aids, portraits=portraits).with_a_person()
