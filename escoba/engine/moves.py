"""Plays, and which of them a hand and a table allow."""

from collections.abc import Iterator
from typing import NamedTuple

from escoba.engine.cards import Card, CardSet, cards_in, value_of

FIFTEEN = 15


class Move(NamedTuple):
    card: Card
    taken: CardSet = 0


class Untold(Move):
    """Stands for a play from before a position that was set up. Its card is gone, but nobody said how."""

    __slots__ = ()


def _sums_within(cards: CardSet) -> int:
    """Bit n is set when some of the cards total n."""
    sums = 1
    for card in cards_in(cards):
        sums |= sums << value_of(card)
    return sums


def can_total(cards: CardSet, total: int) -> bool:
    return bool(_sums_within(cards) >> total & 1)


def can_capture(card: Card, table: CardSet) -> bool:
    return can_total(table, FIFTEEN - value_of(card))


def _sets_totalling(cards: list[Card], total: int, start: int) -> Iterator[CardSet]:
    for index in range(start, len(cards)):
        card = cards[index]
        missing = total - value_of(card)
        if missing == 0:
            yield 1 << card
        elif missing > 0:
            for rest in _sets_totalling(cards, missing, index + 1):
                yield 1 << card | rest


def captures(card: Card, table: CardSet) -> list[CardSet]:
    """Every set that the card can take, in notation order."""
    return list(_sets_totalling(cards_in(table), FIFTEEN - value_of(card), 0))


def legal_moves(hand: CardSet, table: CardSet) -> list[Move]:
    """Every legal play, in notation order."""
    return [Move(card, taken) for card in cards_in(hand) for taken in captures(card, table) or [0]]


def is_sweep(move: Move, table: CardSet) -> bool:
    return move.taken != 0 and move.taken == table
