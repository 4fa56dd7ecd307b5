"""A match as it is stored: its record, and a summary that spares a long history any replaying."""

import json
import re
from hashlib import sha256
from typing import NamedTuple

from escoba._language import lazy
from escoba.engine.fields import Json, as_object, check_format, required, to_text
from escoba.game.game import Game
from escoba.game.players import Players, Seat, tidy_name
from escoba.game.record import format_game, parse_game

# Apart from the record's own format, so that a release can save what earlier ones must leave untouched.
# Only online matches need the newest, so the others are still written in the one before it.
_MATCH_FORMAT = 3
_OFFLINE_FORMAT = 2
_HEAD = re.compile(r'\{"format":[23],"check":"([0-9a-f]{8})",')


class Summary(NamedTuple):
    players: Players
    date: str
    rules: str
    totals: tuple[int, ...]
    rounds: int  # dealt
    winner: int | None
    is_practice: bool
    resigned: int | None = None


def summary_of(game: Game) -> Summary:
    match = game.match
    players = game.players._replace(
        seats=tuple(Seat(level, tidy_name(name)) for level, name in game.players.seats)
    )
    standing = (match.totals, len(match.rounds), game.winner)
    return Summary(players, game.date, match.rules.base, *standing, bool(game.practice), game.resigned)


def _checksum(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:8]


def format_saved(game: Game) -> Json:
    summary = summary_of(game)
    online = [game.resigned, game.players.here] if game.players.is_online else []
    body: Json = {"summary": [summary.players.seats, *summary[1:-1], *online], "record": format_game(game)}
    version = _MATCH_FORMAT if online else _OFFLINE_FORMAT
    return {"format": version, "check": _checksum(to_text(body)[1:]), **body}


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
    players = Players(tuple(Seat(*seat) for seat in seats), rest.pop() if saved["format"] == 3 else None)
    return Summary(players, date, rules, tuple(totals), *rest), saved["record"]
