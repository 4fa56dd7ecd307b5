"""A match as it is stored: its record, and a summary that spares a long history any replaying."""

import json
import re
from hashlib import sha256
from typing import NamedTuple

from escoba._language import lazy
from escoba.app.cast import Cast, Seat, tidy_name
from escoba.app.game import Game
from escoba.app.game_record import format_game, parse_game
from escoba.app.store import to_text
from escoba.engine.fields import Json, as_object, check_format, required

# Apart from the record's own format, so that a release can save what earlier ones must leave untouched.
_MATCH_FORMAT = 2
_HEAD = re.compile(rf'\{{"format":{_MATCH_FORMAT},"check":"([0-9a-f]{{8}})",')


class Summary(NamedTuple):
    cast: Cast
    date: str
    rules: str
    totals: tuple[int, ...]
    rounds: int  # dealt
    winner: int | None
    is_practice: bool


def summary_of(game: Game) -> Summary:
    match, cast = game.match, Cast(tuple(Seat(level, tidy_name(name)) for level, name in game.cast.seats))
    return Summary(
        cast, game.date, match.rules.base, match.totals, len(match.rounds), match.winner, bool(game.practice)
    )


def _checksum(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:8]


def format_saved(game: Game) -> Json:
    summary = summary_of(game)
    body: Json = {"summary": [summary.cast.seats, *summary[1:]], "record": format_game(game)}
    return {"format": _MATCH_FORMAT, "check": _checksum(to_text(body)[1:]), **body}


def parse_saved(data: object) -> Game:
    saved = as_object(data, lazy("a saved match"))
    check_format(saved, _MATCH_FORMAT)
    return parse_game(required(saved, "record"))


def peek(text: str) -> tuple[Summary, Json] | None:
    """The summary and record, unreplayed, if the text is exactly as `format_saved` wrote it."""
    head = _HEAD.match(text)
    if not head or head[1] != _checksum(text[head.end() :]):
        return None
    saved = json.loads(text)
    seats, date, rules, totals, *rest = saved["summary"]
    return Summary(Cast(tuple(Seat(*seat) for seat in seats)), date, rules, tuple(totals), *rest), saved[
        "record"
    ]
