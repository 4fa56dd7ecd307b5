"""What `escoba replay` can prove of a record: its fingerprints, and its computers' moves."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from escoba.bots.levels import VERSIONS, choose
from escoba.engine.errors import EscobaError, IllegalError, MalformedError, quote
from escoba.engine.fields import Json, as_object
from escoba.engine.match import Match
from escoba.engine.notation import format_move
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.engine.seeds import fingerprint
from escoba.game.record import by_seat, parse_proofs, parse_unchecked, parse_versions


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _fingerprint_lines(match: Match, entries: list[Json]) -> list[str]:
    checked = 0
    for number, (position, entry) in enumerate(zip(match.rounds, entries, strict=True), 1):
        salt, stated = entry.get("salt"), entry.get("fingerprint")
        if isinstance(salt, str) and isinstance(stated, str):
            if stated.lower() != fingerprint(salt, position.deck):
                raise IllegalError(f"round {number}: the fingerprint does not match the deck and salt")
            checked += 1
    missing = f"; {len(entries) - checked} had none to check" if checked < len(entries) else ""
    return [f"Fingerprints: verified for {_counted(checked, 'round')}{missing}"] if checked else []


def _seed(value: object) -> int:
    if type(value) is not int:
        raise MalformedError("a seed must be a whole number")
    return value


def _outcomes(match: Match, record: Json, entries: list[Json], seat: int, level: str) -> Iterator[str]:
    """For each of the seat's moves, "" if it is verified, or else why it is unchecked."""
    version, first = None, 0
    with suppress(EscobaError):
        first = parse_unchecked(record.get("unchecked_plays", 0))
        version = parse_versions(record.get("bot_versions"), match.players)[seat]
    for index, (position, entry) in enumerate(zip(match.rounds, entries, strict=True)):
        seed, before = None, match.rewound(index, 0)
        with suppress(EscobaError):
            seed = by_seat(entry.get("bot_seeds"), "bot_seeds", match.players, _seed)[seat]
        for play, move in enumerate(position.moves):
            view, before = before.view(seat), before.play(move)
            if position.seat_of_play(play) != seat:
                continue
            if level not in VERSIONS:
                yield "this release has no such level"
            elif version is None or seed is None:
                yield "the record lacks the bot's version or seed"
            elif version != VERSIONS[level]:
                yield f"made by bot version {version}, and this is version {VERSIONS[level]}"
            elif index * PLAYS_IN_A_ROUND + play < first:
                yield "made before an import or an update"
            elif (expected := choose(level, view, seed)) == move:
                yield ""
            else:
                raise IllegalError(
                    f'round {index + 1}, move {play + 1} ("{format_move(move)}"): it does not follow from'
                    f" the view of seat {seat}, where {level} plays {format_move(expected)}"
                )


def verify(match: Match, data: object) -> list[str]:
    """Lines that say what was checked. Raises at the first thing that is false."""
    record = as_object(data, "a record")
    entries: list[Json] = [{}] * len(match.rounds)
    with suppress(EscobaError):
        entries = [*parse_proofs(record.get("fair_play")), *entries][: len(entries)]
    lines, levels = _fingerprint_lines(match, entries), record.get("levels")
    for seat, level in enumerate(levels[: match.players] if isinstance(levels, list) else []):
        if isinstance(level, str) and (outcomes := Counter(_outcomes(match, record, entries, seat, level))):
            parts = (
                f"{_counted(count, 'move')} "
                + (f"unchecked ({cause})" if cause else "verified from its view")
                for cause, count in outcomes.items()
            )
            lines.append(f"Seat {seat}, {level if level in VERSIONS else quote(level)}: {'; '.join(parts)}")
    return lines
