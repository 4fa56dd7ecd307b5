"""A game as a match record with a few further keys."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import Annotated, NamedTuple, TypeVar

from escoba._language import lazy
from escoba.bots.levels import LEVELS
from escoba.engine.codec import decode
from escoba.engine.errors import EscobaError, MalformedError, quote
from escoba.engine.fields import Json, as_choice, as_integer, as_list, as_object, required
from escoba.engine.match import Match
from escoba.engine.notation import format_deck, parse_deck
from escoba.engine.record import MOST_ROUNDS, RECORD_KEYS, format_record, parse_record
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.engine.seeds import bot_seed, fingerprint, is_seed, round_deck, round_salt
from escoba.game.game import PRACTICE_CAUSES, Game, Rival
from escoba.game.names import parse_name, tidy_name
from escoba.game.players import Players, Seat

_OWN_KEYS = (*RECORD_KEYS, "seed", "date", "levels", "later_decks")
_Value = TypeVar("_Value")


def format_date(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="seconds").replace("+00:00", "Z")


def parse_date(value: object) -> str:
    try:
        moment = datetime.fromisoformat(str(value))
        return format_date(moment if moment.tzinfo else moment.replace(tzinfo=UTC))
    except (ValueError, OverflowError):
        raise MalformedError(
            lazy("date must look like 2026-12-25T18:30:00Z, not {value}", value=quote(value))
        ) from None


def _parse_seed(value: object) -> str:
    if not is_seed(value):
        raise MalformedError(lazy("seed must be 32 to 128 lower-case hexadecimal digits"))
    return str(value)


def by_seat(value: object, name: str, count: int, parse: Callable[[object], _Value]) -> list[_Value | None]:
    """A list with a value or null for each seat."""
    items = as_list(value, name)
    if len(items) != count:
        raise MalformedError(
            lazy("{name} must hold one entry for each of the {count} seats", name=name, count=count)
        )
    return [None if item is None else parse(item) for item in items]


def parse_levels(value: object, count: int) -> list[str | None]:
    levels = by_seat(
        value, "levels", count, lambda level: as_choice(level, lazy("a computer's level"), LEVELS)
    )
    # Somebody has to sit at the device.
    return levels if None in levels else [None, *levels[1:]]


def parse_versions(value: object, count: int) -> tuple[int | None, ...]:
    return tuple(
        by_seat(value, "bot_versions", count, lambda item: as_integer(item, lazy("a version"), 1, 10**6))
    )


def parse_unchecked(value: object) -> int:
    return as_integer(value, "unchecked_plays", 0, MOST_ROUNDS * PLAYS_IN_A_ROUND)


class _Online(NamedTuple):
    seat: int | None = None  # this device's
    resigned: int | None = None
    sealed: bool = False
    out_of_time: bool = False
    foul: bool = False


def _format_online(game: Game) -> Json:
    marks = {"sealed": game.is_sealed, "out_of_time": game.is_out_of_time, "foul": game.has_fouled}
    return {"seat": game.players.here, "resigned": game.resigned} | {key: True for key in marks if marks[key]}


def _parse_online(value: object, match: Match, levels: list[str | None]) -> _Online:
    """Only a finished match ever leaves its room."""
    online: _Online = decode(_Online, value)
    is_seated = online.seat is not None and max(online.seat, online.resigned or 0) < match.players
    if online.resigned is None:
        online = online._replace(out_of_time=False, foul=False)
    is_over = match.rounds and (online.resigned is None) != (match.winner is None)
    if not (is_seated and is_over) or levels[online.seat or 0]:
        raise MalformedError  # never shown: the key is then taken for somebody else's
    return online


def format_rival(rival: Rival) -> Json:
    return {"name": rival.name, "points": [list(row) for row in rival.points], "practice": rival.is_practice}


def parse_rival(value: object, sides: int) -> Rival:
    rival = as_object(value, "same_deals")
    points = decode(tuple[tuple[Annotated[int, range(100)], ...], ...], required(rival, "points"), "points")
    if {len(row) for row in points} != {sides} or len(points) > MOST_ROUNDS:
        raise MalformedError(lazy("points must hold each side's points for each round"))
    return Rival(tidy_name(parse_name(required(rival, "name"))), points, rival.get("practice") is True)


def _parse_replies(value: object, sides: int) -> tuple[Rival, ...]:
    return tuple(parse_rival(reply, sides) for reply in as_list(value, "same_deals_replies"))


def format_game(game: Game) -> Json:
    seats, dealt = game.players.seats, len(game.match.rounds)
    later = game.known_decks[dealt:]
    follows_seed = all(deck == round_deck(game.seed, index) for index, deck in enumerate(later, dealt))
    optional: dict[str, Sequence[object]] = {
        "later_decks": [] if follows_seed else [format_deck(deck) for deck in later],
        "names": [seat.name or None for seat in seats],
        "bot_versions": list(game.bot_versions),
        "practice": list(game.practice),
        "abandoned": list(game.abandoned),
        "same_deals_replies": [format_rival(reply) for reply in game.replies],
    }
    return (
        format_record(game.match)
        | {"seed": game.seed, "date": game.date, "levels": [seat.level for seat in seats]}
        | game.foreign
        | {key: values for key, values in optional.items() if any(values)}
        | ({"unchecked_plays": game.unchecked_plays} if game.unchecked_plays else {})
        | ({"online": _format_online(game)} if game.players.is_online else {})
        | ({"same_deals": format_rival(game.rival)} if game.rival else {})
    )


def _proof(game: Game, index: int) -> Json:
    seeds = [seat.level and bot_seed(game.seed, index, at) for at, seat in enumerate(game.players.seats)]
    if game.is_sealed:
        return {"bot_seeds": seeds}  # its decks were never fingerprinted
    salt = round_salt(game.seed, index)
    return {"salt": salt, "fingerprint": fingerprint(salt, game.deck(index)), "bot_seeds": seeds}


def format_with_proofs(game: Game) -> Json:
    """With what `escoba replay` checks. It all follows from the seed, so a save does without it."""
    if game.is_sealed and not any(seat.level for seat in game.players.seats):
        return format_game(game)
    return format_game(game) | {"fair_play": [_proof(game, index) for index in range(len(game.match.rounds))]}


def parse_proofs(value: object) -> list[Json]:
    return [as_object(entry, lazy("a round's proof")) for entry in as_list(value, "fair_play")]


def _take(foreign: Json, key: str, parse: Callable[[object], _Value], default: _Value) -> _Value:
    """An optional key. In any other form it is somebody else's, and stays among the foreign ones."""
    with suppress(EscobaError):
        default = parse(required(foreign, key))
        del foreign[key]
    return default


def _game(record: Json, match: Match) -> Game:
    count = match.players
    foreign = {key: value for key, value in record.items() if key not in _OWN_KEYS}
    levels = parse_levels(required(record, "levels"), count)
    nameless: list[str | None] = [None] * count
    names = _take(foreign, "names", lambda value: by_seat(value, "names", count, parse_name), nameless)
    _take(foreign, "fair_play", parse_proofs, list[Json]())  # an export makes them afresh
    later = [parse_deck(deck) for deck in as_list(record.get("later_decks", []), "later_decks")]
    online = _take(foreign, "online", lambda value: _parse_online(value, match, levels), _Online())
    game = Game(
        match,
        seed=_parse_seed(required(record, "seed")),
        players=Players(
            tuple(Seat(level, name or "") for level, name in zip(levels, names, strict=True)), online.seat
        ).under(match.rules),
        date=parse_date(required(record, "date")),
        known_decks=(*(position.deck for position in match.rounds), *later),
        practice=_take(
            foreign, "practice", partial(decode, tuple[Annotated[str, tuple(PRACTICE_CAUSES)], ...]), ()
        ),
        abandoned=_take(foreign, "abandoned", partial(decode, tuple[str, ...]), ()),
        bot_versions=_take(foreign, "bot_versions", lambda value: parse_versions(value, count), ()),
        unchecked_plays=_take(foreign, "unchecked_plays", parse_unchecked, 0),
        resigned=online.resigned,
        is_out_of_time=online.out_of_time,
        has_fouled=online.foul,
        is_sealed=online.sealed,
        rival=_take(foreign, "same_deals", lambda value: parse_rival(value, match.sides), None),
        replies=_take(foreign, "same_deals_replies", lambda value: _parse_replies(value, match.sides), ()),
        foreign=foreign,
    )
    return game if match.rounds else game.next_round()


def parse_game(data: object) -> Game:
    """Reads what `format_game` wrote, and nothing less."""
    return _game(as_object(data, lazy("a record")), parse_record(data))


def parse_foreign_game(data: object, *, seed: str, level: str, date: str) -> Game:
    """Reads anyone's record. The arguments stand in for optional keys that are absent or of another kind."""
    record, match = dict(as_object(data, lazy("a record"))), parse_record(data)
    is_own = True
    for key, parse, stand_in in (
        ("seed", _parse_seed, seed),
        ("levels", lambda value: parse_levels(value, match.players), [None, *[level] * (match.players - 1)]),
        ("date", parse_date, date),
    ):
        try:
            parse(required(record, key))
        except EscobaError:
            record[key] = stand_in
            if key != "date":
                # Our bots cannot vouch for plays that were made with another seed, or by who knows whom.
                record.pop("bot_versions", None)
                is_own = False
    game = _game(record, match)
    # Whoever has the file of an unfinished match can read its hidden cards.
    return game if is_own and game.is_finished else game.as_practice("import")
