"""A game as a match record with a few further keys."""

from datetime import UTC, datetime

from escoba.app.game import COMPUTER, Game
from escoba.bots.levels import LEVELS
from escoba.engine.errors import EscobaError, MalformedError, quote
from escoba.engine.fields import Json, as_choice, as_list, as_object, required
from escoba.engine.notation import format_deck, parse_deck
from escoba.engine.record import RECORD_KEYS, format_record, parse_record
from escoba.engine.seeds import is_seed, round_deck

_OWN_KEYS = (*RECORD_KEYS, "seed", "date", "levels", "later_decks")


def format_date(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="seconds").replace("+00:00", "Z")


def _parse_date(value: object) -> str:
    try:
        moment = datetime.fromisoformat(str(value))
        return format_date(moment if moment.tzinfo else moment.replace(tzinfo=UTC))
    except (ValueError, OverflowError):
        raise MalformedError(f"date must look like 2026-12-25T18:30:00Z, not {quote(value)}") from None


def _parse_seed(value: object) -> str:
    if not is_seed(value):
        raise MalformedError("seed must be 32 to 128 lower-case hexadecimal digits")
    return str(value)


def _parse_level(value: object) -> str:
    levels = as_list(value, "levels")
    return as_choice(levels[COMPUTER] if len(levels) > COMPUTER else None, "the computer's level", LEVELS)


def format_game(game: Game) -> Json:
    record = format_record(game.match) | {"seed": game.seed, "date": game.date, "levels": [None, game.level]}
    dealt = len(game.match.rounds)
    later = game.known_decks[dealt:]
    if any(deck != round_deck(game.seed, index) for index, deck in enumerate(later, dealt)):
        record["later_decks"] = [format_deck(deck) for deck in later]
    return record | game.foreign


def parse_game(data: object) -> Game:
    """Reads what `format_game` wrote, and nothing less."""
    record = as_object(data, "a record")
    match = parse_record(record)
    if match.players != 2:
        raise MalformedError(f"it is a match for {match.players} players, and this table seats two")
    later = [parse_deck(deck) for deck in as_list(record.get("later_decks", []), "later_decks")]
    game = Game(
        match,
        seed=_parse_seed(required(record, "seed")),
        level=_parse_level(required(record, "levels")),
        date=_parse_date(required(record, "date")),
        known_decks=(*(position.deck for position in match.rounds), *later),
        foreign={key: value for key, value in record.items() if key not in _OWN_KEYS},
    )
    return game if match.rounds else game.next_round()


def parse_foreign_game(data: object, *, seed: str, level: str, date: str) -> Game:
    """Reads anyone's record. The arguments stand in for optional keys that are absent or of another kind."""
    record = dict(as_object(data, "a record"))
    for key, parse, stand_in in (
        ("seed", _parse_seed, seed),
        ("levels", _parse_level, [None, level]),
        ("date", _parse_date, date),
    ):
        try:
            parse(required(record, key))
        except EscobaError:
            record[key] = stand_in
    return parse_game(record)
