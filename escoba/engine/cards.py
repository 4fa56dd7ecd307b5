"""The forty cards, and sets of them."""

from collections.abc import Iterable
from typing import TypeAlias

# 0 to 39, in notation order: by suit, then value. Card 0 is a real card, the ace of Coins.
Card: TypeAlias = int
# Bit n is set when card n is a member.
CardSet: TypeAlias = int

SUIT_LETTERS = "oceb"
COURT_NAMES = {8: "Sota", 9: "Caballo", 10: "Rey"}
DECK_SIZE = 40


def card_of(value: int, suit: int) -> Card:
    return suit * 10 + value - 1


def value_of(card: Card) -> int:
    return card % 10 + 1


def suit_of(card: Card) -> int:
    return card // 10


def set_of(cards: Iterable[Card]) -> CardSet:
    members = 0
    for card in cards:
        members |= 1 << card
    return members


def cards_in(cards: CardSet) -> list[Card]:
    """The members, in notation order."""
    members = []
    while cards:
        lowest = cards & -cards
        members.append(lowest.bit_length() - 1)
        cards ^= lowest
    return members


def holds(cards: CardSet, card: Card) -> bool:
    return bool(cards >> card & 1)


def total_of(cards: CardSet) -> int:
    return sum(value_of(card) for card in cards_in(cards))


def all_of_value(value: int) -> CardSet:
    """The four cards of this value, or none if no card has it."""
    return set_of(card_of(value, suit) for suit in range(4)) if 1 <= value <= 10 else 0


ALL_CARDS: CardSet = (1 << DECK_SIZE) - 1
SUITS: tuple[CardSet, ...] = tuple(0b11_1111_1111 << 10 * suit for suit in range(4))
COINS = SUITS[0]
SEVENS = all_of_value(7)
SEVEN_OF_COINS = card_of(7, 0)
