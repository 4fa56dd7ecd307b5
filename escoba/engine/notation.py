"""Cards, moves and decks as text. Every printer here has its parser."""

from collections.abc import Iterable

from escoba._language import lazy
from escoba.engine.cards import (
    ALL_CARDS,
    DECK_SIZE,
    SUIT_LETTERS,
    Card,
    CardSet,
    cards_in,
    holds,
    set_of,
    suit_of,
    value_of,
)
from escoba.engine.errors import MalformedError, quote
from escoba.engine.moves import Move

_CODES = tuple(f"{value_of(card)}{SUIT_LETTERS[suit_of(card)]}" for card in range(DECK_SIZE))
_CARDS_BY_CODE = {code: card for card, code in enumerate(_CODES)}


def format_card(card: Card) -> str:
    return _CODES[card]


def parse_card(text: object) -> Card:
    card = _CARDS_BY_CODE.get(text.strip().lower()) if isinstance(text, str) else None
    if card is None:
        raise MalformedError(
            lazy(
                "{value} is not a card: write a value from 1 to 10, then o, c, e or b, as in 7o",
                value=quote(text),
            )
        )
    return card


def format_cards(cards: CardSet) -> list[str]:
    return [_CODES[card] for card in cards_in(cards)]


def parse_cards(codes: Iterable[object]) -> list[Card]:
    """Different cards, in the order given."""
    cards: list[Card] = []
    seen = 0
    for code in codes:
        card = parse_card(code)
        if holds(seen, card):
            raise MalformedError(lazy("{card} appears twice", card=format_card(card)))
        seen |= 1 << card
        cards.append(card)
    return cards


def format_move(move: Move) -> str:
    return "+".join([format_card(move.card), *format_cards(move.taken)])


def parse_move(text: object) -> Move:
    if not isinstance(text, str):
        raise MalformedError(lazy('a move must be text such as "5o+10b", not {value}', value=quote(text)))
    card, *taken = parse_cards(text.split("+"))
    return Move(card, set_of(taken))


def format_deck(deck: Iterable[Card]) -> str:
    return " ".join(_CODES[card] for card in deck)


def parse_deck(text: object) -> tuple[Card, ...]:
    if not isinstance(text, str):
        raise MalformedError(
            lazy("a deck must be text that lists forty cards, not {value}", value=quote(text))
        )
    deck = parse_cards(text.replace(",", " ").split())
    if len(deck) != DECK_SIZE:
        missing = " ".join(format_cards(ALL_CARDS ^ set_of(deck)))
        raise MalformedError(
            lazy("the deck has {count} cards, not 40; it lacks {cards}", count=len(deck), cards=missing)
        )
    return tuple(deck)
