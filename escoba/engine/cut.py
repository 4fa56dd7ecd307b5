"""The cut for the first deal. It uses cards that will lie face up anyway, so it gives nothing away."""

from collections.abc import Sequence

from escoba.engine.cards import Card, suit_of, value_of
from escoba.engine.seats import HAND_SIZE


def cut_cards(deck: Sequence[Card], players: int) -> Sequence[Card]:
    """By seat: the first of the four opening cards."""
    return deck[HAND_SIZE * players :][:players]


def winner_of_cut(cards: Sequence[Card]) -> int:
    """The seat with the highest card. Between equal values, Coins beat Cups, then Swords, then Batons."""
    return cards.index(max(cards, key=lambda card: (value_of(card), -suit_of(card))))
