"""A match as it is stored: its record, and a summary that spares a long history any replaying."""

import json
import re
from hashlib import sha256
from typing import Annotated, Any

from escoba._language import lazy
from escoba.engine.errors import SHAPE_ERRORS, MalformedError
from escoba.engine.fields import Json, required, to_text
from escoba.engine.rules import parse_rules
from escoba.game.game import Game
from escoba.game.players import Players, Seat
from escoba.game.record import format_game, parse_game
from escoba.game.summary import Summary, summary_of
from escoba.slices import finish
from escoba.storage.collection import late
from escoba.storage.schema import MATCHES

_HEAD = re.compile(r'\{"format":([1-9][0-9]?),"check":"([0-9a-f]{8})",')
_AFTER_THE_SUMMARY = re.compile(r',"(rest|record)":\{')


def _checksum(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:8]


def checksummed(one: Summary, body: Json) -> Json:
    online = [one.resigned, one.players.here] if one.players.is_online else []
    standing = one.totals, one.rounds, one.winner, one.is_practice
    row = [one.players.seats, one.date, one.rules.base, *standing, *online]
    marks = {"out_of_time": one.is_out_of_time, "foul": one.has_fouled}
    saved: Json = {"summary": row, **{key: True for key in marks if marks[key]}, **body}
    return {"check": _checksum(to_text(saved)[1:]), **saved}


def _read_summary(saved: Any) -> Summary:
    seats, date, base, totals, rounds, winner, is_practice, *online = saved["summary"]
    resigned, here = online or (None, None)
    players = Players(tuple(Seat(*seat) for seat in seats), here, has_four_sides=len(totals) == 4)
    # The summary names only their set. A packed match spells them out if they differ from it.
    rules = parse_rules((saved.get("record") or saved["rest"]).get("rules", base))
    ending = resigned, "out_of_time" in saved, "foul" in saved
    return Summary(players, date, rules, tuple(totals), rounds, winner, is_practice, *ending)


def peek(text: str) -> Summary | None:
    """The summary, with no replay, if the text is exactly as it was written."""
    head = _HEAD.match(text)
    try:
        is_whole = head and int(head[1]) <= MATCHES.version and head[2] == _checksum(text[head.end() :])
        return _read_summary(json.loads(text)) if is_whole else None
    except SHAPE_ERRORS:
        return None


def is_packed(text: str) -> bool:
    found = _AFTER_THE_SUMMARY.search(text)
    return bool(found and found[1] == "rest")


def checked_summary(saved: Json) -> Summary:
    """Any number unpacks to legal plays, so only the check can tell that a packed match is damaged."""
    body = {key: value for key, value in saved.items() if key not in ("format", "check")}
    if saved["check"] != _checksum(to_text(body)[1:]):
        raise MalformedError(lazy("its contents have changed since it was saved"))
    return _read_summary(saved)


def _parse(saved: Json) -> Game:
    if "plays" in saved:
        return parse_game(finish(late("storage.matches.packed_match:unpack")(saved)))
    return parse_game(required(saved, "record"))


SavedMatch = Annotated[
    Game, _parse, lambda game: checksummed(summary_of(game), {"record": format_game(game)})
]
