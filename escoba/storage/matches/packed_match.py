"""A finished match in a seventh of the room: its record, less whatever follows from its seed and summary."""

from typing import Any

from escoba.engine.fields import Json, to_text
from escoba.engine.match import Match
from escoba.engine.record import format_record
from escoba.engine.rules import parse_rules
from escoba.engine.seeds import round_deck
from escoba.game.game import Game
from escoba.game.record import format_game
from escoba.game.summary import Summary, summary_of
from escoba.slices import Search
from escoba.storage.matches.packed_rounds import pack_decks, pack_plays, unpack_decks, unpack_plays
from escoba.storage.matches.saved_match import checked_summary, checksummed
from escoba.storage.schema import MATCHES


def _implied(summary: Summary) -> Json:
    """What a record holds unless the save says otherwise."""
    levels, names = zip(*summary.players.seats, strict=True)
    implied: Json = {
        "rules": summary.rules.base,
        "players": len(levels),
        "dealer": len(levels) - 1,
        "date": summary.date,
        "levels": list(levels),
    }
    return implied | ({"names": [name or None for name in names]} if any(names) else {})


def pack(game: Game) -> Search[str]:
    summary, record = summary_of(game), format_game(game)
    implied, decks = _implied(summary), [position.deck for position in game.match.rounds]
    del record["format"], record["rounds"]
    body: Json = {
        "rest": {key: value for key, value in record.items() if key not in implied or implied[key] != value},
        "plays": (yield from pack_plays(game.match)),
    }
    if any(deck != round_deck(game.seed, index) for index, deck in enumerate(decks)):
        body["decks"] = pack_decks(decks)
    return to_text({"format": MATCHES.version, **checksummed(summary, body)})


def unpack(saved: dict[str, Any]) -> Search[Json]:
    """The ordinary record."""
    summary = checked_summary(saved)
    record, count = _implied(summary) | saved["rest"], summary.rounds
    if "decks" in saved:
        decks = unpack_decks(saved["decks"], count)
    else:
        decks = [round_deck(record["seed"], index) for index in range(count)]
    start = Match(parse_rules(record["rules"]), record["players"], record["dealer"])
    match = yield from unpack_plays(saved["plays"], start, decks)
    return format_record(match) | dict(record)
