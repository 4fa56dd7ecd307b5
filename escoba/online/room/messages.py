"""What devices tell each other. A stored message repeats all that its author said before in its slot."""

from hashlib import sha256
from typing import NamedTuple, TypeAlias

from escoba.bots.levels import LEVELS
from escoba.engine.errors import MalformedError, NewerFormatError
from escoba.engine.fields import (
    MEGABYTE,
    Json,
    as_choice,
    as_integer,
    as_list,
    as_object,
    parse_json,
    required,
    to_text,
)
from escoba.engine.moves import Move
from escoba.engine.notation import format_move, parse_move
from escoba.engine.record import MOST_ROUNDS
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.game.names import tidy_name
from escoba.game.regulars import GUEST_PORTRAITS
from escoba.online.nostr.events import as_hex, as_text
from escoba.online.room.sealed_messages import Pass, Sheet, parse_pass, parse_sheet

VERSION = 2
MOST_MATCHES = 10_000
# A line reaches back into the round before, over all the plays that came after its author's last.
_OVERLAP = 3
_SEALED_CAUSES = ("deck", "key", "card", "illegal", "reveal", "unrevealed", "clock", "claim")
_STOP_CAUSES = ("plays", "computer", "shuffle", "seats", *_SEALED_CAUSES)


class Claim(NamedTuple):
    """A person's wish for a seat. The host's also says what goes in the others."""

    at: int
    seat: int | None  # None after leaving
    name: str
    bots: tuple[tuple[str, int], ...]  # each level's version on the author's device
    levels: tuple[str | None, ...] = ()
    freed: tuple[tuple[str, int], ...] = ()  # keys whose claims up to that time are void
    portrait: str = ""  # none, if this release does not know it

    @property
    def slot(self) -> str:
        return "claim"


class Place(NamedTuple):
    key: str = ""
    name: str = ""
    level: str | None = None


class Lineup(NamedTuple):
    """The host's last word on the seats."""

    places: tuple[Place, ...]
    cuts: bool = True  # each match's first dealer is drawn. In some saved rooms the seats take it in turn

    @property
    def slot(self) -> str:
        return "lineup"


class Stop(NamedTuple):
    cause: str
    seat: int


class Pledge(NamedTuple):
    """A person's part in one match's seed, and in its ending."""

    match: int
    commit: str
    share: str = ""
    resigned: bool = False
    stop: Stop | None = None

    @property
    def slot(self) -> str:
        return f"pledge/{self.match}"


class Line(NamedTuple):
    """Every seat's plays in a round, up to the author's latest, so that each is bound to its position."""

    match: int
    round: int
    moves: tuple[Move, ...]

    @property
    def slot(self) -> str:
        return f"line/{self.match}/{self.round}"

    @property
    def start(self) -> int:
        """Plays are counted through the whole match."""
        return max(self.round * PLAYS_IN_A_ROUND - _OVERLAP, 0)

    @property
    def end(self) -> int:
        return self.start + len(self.moves)


class Signal(NamedTuple):
    """A greeting or a reaction. It is not stored."""

    word: str


Stored: TypeAlias = Claim | Lineup | Pledge | Line | Pass | Sheet


def commitment(share: str, key: str, match: int) -> str:
    """It names its author and match, so that nobody can copy another's."""
    return sha256(f"escoba/commit/{key}/{match}/{share}".encode()).hexdigest()


def format_message(message: Stored | Signal) -> str:
    body: Json = message._asdict()
    if isinstance(message, Line):
        body["moves"] = " ".join(map(format_move, message.moves))
    if isinstance(message, Pass | Sheet):
        body |= message.packed()
    return to_text({"v": VERSION, "type": type(message).__name__.lower(), **body})


def _number(value: object, highest: int = 2**32) -> int:
    return as_integer(value, "number", 0, highest)


def _level(value: object) -> str | None:
    return None if value is None else as_choice(value, "level", LEVELS)


def _rows(value: object, width: int) -> list[list[object]]:
    rows = [as_list(row, "row") for row in as_list(value, "rows")]
    if any(len(row) != width for row in rows):
        raise MalformedError
    return rows


def _claim(body: Json) -> Claim:
    seat = required(body, "seat")
    return Claim(
        _number(required(body, "at")),
        None if seat is None else _number(seat, 3),
        tidy_name(as_text(required(body, "name"))),
        tuple((as_text(level), _number(version)) for level, version in _rows(required(body, "bots"), 2)),
        tuple(map(_level, as_list(required(body, "levels"), "levels"))),
        tuple((as_hex(key), _number(at)) for key, at in _rows(required(body, "freed"), 2)),
        next((name for name in GUEST_PORTRAITS if name == body.get("portrait")), ""),
    )


def _place(key: object, name: object, level: object) -> Place:
    return Place(as_hex(key), tidy_name(as_text(name))) if level is None else Place(level=_level(level))


def _pledge(body: Json, author: str) -> Pledge:
    match, commit = _number(required(body, "match"), MOST_MATCHES), as_hex(required(body, "commit"))
    share, stop = as_text(required(body, "share"), "([0-9a-f]{64})?"), None
    if share and commitment(share, author, match) != commit:
        raise MalformedError
    if body.get("stop") is not None:
        ((cause, seat),) = _rows([body["stop"]], 2)
        stop = Stop(as_choice(cause, "cause", _STOP_CAUSES), _number(seat, 3))
    return Pledge(match, commit, share, body.get("resigned") is True, stop)


def _match_and_round(body: Json) -> tuple[int, int]:
    return _number(required(body, "match"), MOST_MATCHES), _number(required(body, "round"), MOST_ROUNDS - 1)


def _line(body: Json) -> Line:
    line = Line(*_match_and_round(body), tuple(map(parse_move, as_text(required(body, "moves")).split())))
    if (line.end - 1) // PLAYS_IN_A_ROUND != line.round:
        raise MalformedError
    return line


def parse_message(text: str, author: str) -> Stored | Signal:
    """Its errors are never shown, since a bad message is ignored."""
    body = as_object(parse_json(text, MEGABYTE), "message")
    if as_integer(required(body, "v"), "v", 1, 2**32) > VERSION:
        raise NewerFormatError
    match required(body, "type"):
        case "claim":
            return _claim(body)
        case "lineup":
            places = tuple(_place(*row) for row in _rows(required(body, "places"), 3))
            return Lineup(places, body.get("cuts") is True)
        case "pledge":
            return _pledge(body, author)
        case "line":
            return _line(body)
        case "pass":
            return parse_pass(body, *_match_and_round(body))
        case "sheet":
            return parse_sheet(body, *_match_and_round(body))
        case "signal":
            return Signal(as_text(required(body, "word"), "[a-z-]{1,20}"))
    raise MalformedError
