"""The match record: one JSON object for saves, sharing and the command line."""

from escoba._language import lazy
from escoba.engine.errors import EscobaError, MalformedError, quote
from escoba.engine.fields import MEGABYTE, Json, as_integer, as_list, as_object, check_format, required
from escoba.engine.match import Match
from escoba.engine.notation import format_deck, format_move, parse_deck, parse_move
from escoba.engine.rules import format_rules, parse_rules

RECORD_FORMAT = 3
RECORD_KEYS = ("format", "rules", "players", "dealer", "rounds")
RECORD_SIZE_LIMIT = MEGABYTE
MOST_ROUNDS = 200


def format_record(match: Match) -> Json:
    return {
        "format": RECORD_FORMAT,
        "rules": format_rules(match.rules),
        "players": match.players,
        "dealer": match.first_dealer,
        "rounds": [
            {"deck": format_deck(position.deck), "moves": [format_move(move) for move in position.moves]}
            for position in match.rounds
        ],
    }


def parse_record(data: object) -> Match:
    """Replays every move. Keys that the format doesn't require are ignored."""
    record = as_object(data, lazy("a record"))
    check_format(record, RECORD_FORMAT)
    players = as_integer(required(record, "players"), "players", 2, 4)
    dealer = as_integer(required(record, "dealer"), "dealer", 0, players - 1)
    match = Match(parse_rules(required(record, "rules")), players, dealer)
    rounds = as_list(required(record, "rounds"), "rounds")
    if len(rounds) > MOST_ROUNDS:
        raise MalformedError(
            lazy("it has {count} rounds; the limit is {limit}", count=len(rounds), limit=MOST_ROUNDS)
        )
    for entry in rounds:
        match = _replay_round(match, entry)
    return match


def _replay_round(match: Match, data: object) -> Match:
    place = len(match.rounds) + 1
    try:
        entry = as_object(data, lazy("a round"))
        match = match.deal(parse_deck(required(entry, "deck")))
        moves = as_list(required(entry, "moves"), "moves")
    except EscobaError as error:
        raise type(error)(lazy("round {round}: {cause}", round=place, cause=error.wording)) from None
    for number, text in enumerate(moves, 1):
        try:
            match = match.play(parse_move(text))
        except EscobaError as error:
            raise type(error)(
                lazy(
                    "round {round}, move {number} ({move}): {cause}",
                    round=place,
                    number=number,
                    move=quote(text),
                    cause=error.wording,
                )
            ) from None
    return match
