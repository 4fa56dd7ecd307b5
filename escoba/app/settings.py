"""The player's remembered choices."""

from typing import NamedTuple

from escoba._language import lazy
from escoba.app.cast import LONGEST_NAME, Cast, Seat, against
from escoba.app.game_record import parse_name
from escoba.bots.levels import LEVELS
from escoba.engine.errors import MalformedError
from escoba.engine.fields import Json, as_choice, as_integer, as_list, as_object, check_format, required
from escoba.engine.rules import (
    CLASSIC,
    MOST_TARGET,
    OPTION_VALUES,
    RULE_SETS,
    Rules,
    format_rules,
    parse_rules,
)

_SETTINGS_FORMAT = 2
_MOST_SEATS = 4
_USUAL_LEVEL = "medium"
# How long plays stay on show, as a percentage.
PACES = {"slow": 170, "normal": 100, "quick": 55}
AIDS = ("unseen", "suggest")
SETTING_ACTIONS = ("rules", "target", *OPTION_VALUES, "players", "seat", "name", "pace", "aid")


class Settings(NamedTuple):
    rules: Rules = CLASSIC
    players: int = 2
    # All four, so that a smaller table forgets nobody.
    seats: tuple[Seat, ...] = against(_USUAL_LEVEL, _MOST_SEATS).seats
    pace: str = "normal"
    aids: frozenset[str] = frozenset()

    @property
    def cast(self) -> Cast:
        return Cast(tuple(Seat(seat.level) if seat.level else seat for seat in self.seats[: self.players]))

    @property
    def level(self) -> str:
        """For a match that doesn't say whom to play."""
        return next((seat.level for seat in self.seats if seat.level), _USUAL_LEVEL)

    def changed(self, action: str, value: str) -> "Settings":
        """After one of SETTING_ACTIONS. A seat's actions have the value `SEAT:CHOICE`."""
        number, _, choice = value.partition(":")
        match action:
            case "rules":
                return self._replace(rules=RULE_SETS[value])
            case "target":
                return self._replace(rules=self.rules._replace(target=min(max(int(value), 1), MOST_TARGET)))
            case "players":
                return _with_a_person(self._replace(players=int(value)))
            case "seat":
                seat = self.seats[int(number)]._replace(level=choice if choice in LEVELS else None)
                return _with_a_person(self._seating(int(number), seat))
            case "name":
                return self._seating(
                    int(number), self.seats[int(number)]._replace(name=choice[:LONGEST_NAME])
                )
            case "pace":
                return self._replace(pace=value)
            case "aid":
                return self._replace(aids=self.aids ^ {value})
        return self._replace(rules=parse_rules(self.rules._asdict() | {action: value}))

    def _seating(self, number: int, seat: Seat) -> "Settings":
        return self._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))


def _with_a_person(settings: Settings) -> Settings:
    if settings.cast.people:
        return settings
    return settings._replace(seats=(settings.seats[0]._replace(level=None), *settings.seats[1:]))


def format_settings(settings: Settings) -> Json:
    return {
        "format": _SETTINGS_FORMAT,
        "rules": format_rules(settings.rules),
        "players": settings.players,
        "seats": [seat._asdict() for seat in settings.seats],
        "pace": settings.pace,
        "aids": sorted(settings.aids),
    }


def _parse_seat(data: object) -> Seat:
    saved = as_object(data, lazy("a seat"))
    level = required(saved, "level")
    name = parse_name(required(saved, "name"))
    return Seat(None if level is None else as_choice(level, "level", LEVELS), name)


def parse_settings(data: object) -> Settings:
    saved = as_object(data, "settings")
    check_format(saved, _SETTINGS_FORMAT)
    settings = Settings(
        parse_rules(required(saved, "rules")), pace=as_choice(required(saved, "pace"), "pace", PACES)
    )
    if saved["format"] == 1:
        level = as_choice(required(saved, "level"), "level", LEVELS)
        return settings._replace(seats=against(level, _MOST_SEATS).seats)
    seats = tuple(map(_parse_seat, as_list(required(saved, "seats"), "seats")))
    if len(seats) != _MOST_SEATS:
        raise MalformedError(
            lazy("seats must hold {wanted} entries, not {count}", wanted=_MOST_SEATS, count=len(seats))
        )
    players = as_integer(required(saved, "players"), "players", 2, _MOST_SEATS)
    aids = frozenset(as_choice(aid, lazy("an aid"), AIDS) for aid in as_list(required(saved, "aids"), "aids"))
    return _with_a_person(settings._replace(players=players, seats=seats, aids=aids))
