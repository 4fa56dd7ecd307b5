"""A match as it is stored: its record, and a summary that spares a long history any replaying."""

import json
import re
from hashlib import sha256
from typing import NamedTuple

from escoba._language import lazy
from escoba.bots.levels import has_later_level
from escoba.engine.fields import Json, as_object, check_format, required, to_text
from escoba.engine.rules import is_first_edition
from escoba.game.game import Game
from escoba.game.names import tidy_name
from escoba.game.players import Players, Seat
from escoba.game.record import format_game, parse_game
from escoba.slices import finish

# Apart from the record's own format, so that a release can save what earlier ones must leave untouched.
# Each match is written in the oldest that can hold it.
_OFFLINE_FORMAT, _ONLINE_FORMAT, _PACKED_FORMAT = 2, 3, 4
# For rules that are not of the first edition.
_LATER_FORMAT, _LATER_PACKED_FORMAT = 5, 6
# For a later level of computer, under any rules.
_LEVELS_FORMAT, _LEVELS_PACKED_FORMAT = 7, 8
_PACKED_FORMATS = (_PACKED_FORMAT, _LATER_PACKED_FORMAT, _LEVELS_PACKED_FORMAT)
_HEAD = re.compile(r'\{"format":[2-8],"check":"([0-9a-f]{8})",')


class Summary(NamedTuple):
    players: Players
    date: str
    rules: str
    totals: tuple[int, ...]
    rounds: int  # dealt
    winner: int | None
    is_practice: bool
    resigned: int | None = None
    is_out_of_time: bool = False


def summary_of(game: Game) -> Summary:
    match = game.match
    players = game.players._replace(
        seats=tuple(Seat(level, tidy_name(name)) for level, name in game.players.seats)
    )
    standing = (match.totals, len(match.rounds), game.winner)
    ending = (game.resigned, game.is_out_of_time)
    return Summary(players, game.date, match.rules.base, *standing, bool(game.practice), *ending)


def _checksum(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:8]


def format_summary(summary: Summary) -> Json:
    online = [summary.resigned, summary.players.here] if summary.players.is_online else []
    # Outside the list, whose length earlier releases rely on.
    more = {"out_of_time": True} if summary.is_out_of_time else {}
    return {"summary": [summary.players.seats, *summary[1:-2], *online], **more}


def sealed(version: int, body: Json) -> Json:
    return {"format": version, "check": _checksum(to_text(body)[1:]), **body}


def format_saved(game: Game) -> Json:
    body: Json = {**format_summary(summary_of(game)), "record": format_game(game)}
    if has_later_level(seat.level for seat in game.players.seats):
        return sealed(_LEVELS_FORMAT, body)
    if not is_first_edition(game.match.rules):
        return sealed(_LATER_FORMAT, body)
    return sealed(_ONLINE_FORMAT if game.players.is_online else _OFFLINE_FORMAT, body)


def packed_format(game: Game) -> int:
    if has_later_level(seat.level for seat in game.players.seats):
        return _LEVELS_PACKED_FORMAT
    return _PACKED_FORMAT if is_first_edition(game.match.rules) else _LATER_PACKED_FORMAT


def is_packed(text: str) -> bool:
    return text.startswith(tuple(f'{{"format":{version},' for version in _PACKED_FORMATS))


def parse_saved(data: object) -> Game:
    saved = as_object(data, lazy("a saved match"))
    check_format(saved, _LEVELS_PACKED_FORMAT)
    if saved["format"] not in _PACKED_FORMATS:
        return parse_game(required(saved, "record"))
    from escoba.storage.packed_match import unpack  # only when used, to cost start-up nothing

    return parse_game(finish(unpack(to_text(saved))))


def peek(text: str) -> Summary | None:
    """The summary, with no replay, if the text is exactly as it was written."""
    head = _HEAD.match(text)
    if not head or head[1] != _checksum(text[head.end() :]):
        return None
    saved = json.loads(text)
    seats, date, rules, totals, rounds, winner, is_practice, *online = saved["summary"]
    resigned, here = online or (None, None)
    players = Players(tuple(Seat(*seat) for seat in seats), here, has_four_sides=len(totals) == 4)
    return Summary(
        players, date, rules, tuple(totals), rounds, winner, is_practice, resigned, "out_of_time" in saved
    )
