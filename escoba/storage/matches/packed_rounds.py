"""A match's plays and decks in a few characters. Each is a series of choices, held as one number.

Saves depend on this, so it never changes. docs/formats.md specifies it.
"""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence
from typing import TypeVar

from escoba.engine.cards import DECK_SIZE, Card, cards_in
from escoba.engine.match import Match
from escoba.engine.moves import Move, captures
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.slices import Search

_Option = TypeVar("_Option")
Deck = tuple[Card, ...]
_PLAY_COUNTS = range(PLAYS_IN_A_ROUND + 1)


class _Writer:
    def __init__(self) -> None:
        self._number, self._scale = 0, 1

    def choose(self, chosen: _Option, options: Sequence[_Option]) -> None:
        self._number += self._scale * options.index(chosen)
        self._scale *= len(options)

    def text(self) -> str:
        return b64encode(self._number.to_bytes((self._number.bit_length() + 7) // 8, "little")).decode()


class _Reader:
    def __init__(self, text: str) -> None:
        self._number = int.from_bytes(b64decode(text), "little")

    def choose(self, options: Sequence[_Option]) -> _Option:
        self._number, index = divmod(self._number, len(options))
        return options[index]


def pack_plays(match: Match) -> Search[str]:
    """A round in each slice."""
    writer = _Writer()
    writer.choose(len(match.round.moves), _PLAY_COUNTS)
    for index, played in enumerate(match.rounds):
        position = match.rewound(index, 0).round
        for number, move in enumerate(played.moves):
            writer.choose(move.card, cards_in(position.hands[position.seat_of_play(number)]))
            writer.choose(move.taken, captures(move.card, position.table) or [0])
            position = position.play(move)
        yield
    return writer.text()


def unpack_plays(text: str, match: Match, decks: Sequence[Deck]) -> Search[Match]:
    """Plays out a match that has not been dealt, a round in each slice."""
    reader = _Reader(text)
    last_plays = reader.choose(_PLAY_COUNTS)
    for dealt, deck in enumerate(decks, 1):
        match = match.deal(deck)
        for number in range(last_plays if dealt == len(decks) else PLAYS_IN_A_ROUND):
            position = match.round
            card = reader.choose(cards_in(position.hands[position.seat_of_play(number)]))
            match = match.play(Move(card, reader.choose(captures(card, position.table) or [0])))
        yield
    return match


def pack_decks(decks: Iterable[Deck]) -> str:
    writer = _Writer()
    for deck in decks:
        for place, card in enumerate(deck):
            writer.choose(card, sorted(deck[place:]))
    return writer.text()


def unpack_decks(text: str, count: int) -> list[Deck]:
    reader, decks = _Reader(text), []
    for _ in range(count):
        left = list(range(DECK_SIZE))
        decks.append(tuple(left.pop(reader.choose(range(len(left)))) for _ in range(DECK_SIZE)))
    return decks
