"""Cards, sums and plays, as the player reads them."""

from collections.abc import Sequence

from escoba._language import N_, _
from escoba.engine.cards import COURT_NAMES, Card, cards_in, suit_of, value_of
from escoba.engine.moves import Move

_FRENCH_SUITS = (N_("Diamonds"), N_("Hearts"), N_("Spades"), N_("Clubs"))
_FRENCH_COURTS = {8: N_("Jack"), 9: N_("Queen"), 10: N_("King")}
_SPANISH_SUITS = (N_("Coins"), N_("Cups"), N_("Swords"), N_("Batons"))

_deck = "large"


def use_deck(name: str) -> None:
    """Cards are named as the deck in use draws them: "large", "traditional" or "french"."""
    global _deck
    _deck = name


def deck_in_use() -> str:
    return _deck


def suit_name(card: Card) -> str:
    return _((_FRENCH_SUITS if _deck == "french" else _SPANISH_SUITS)[suit_of(card)])


def court_name(card: Card) -> str | None:
    name = (_FRENCH_COURTS if _deck == "french" else COURT_NAMES).get(value_of(card))
    return _(name) if name else None


def card_name(card: Card) -> str:
    value, court = value_of(card), court_name(card)
    return _("{rank} of {suit}").format(rank=f"{court} ({value})" if court else value, suit=suit_name(card))


def sum_text(cards: Sequence[Card]) -> str:
    values = [value_of(card) for card in cards]
    terms = " + ".join(map(str, values))
    return f"{terms} = {sum(values)}" if len(values) > 1 else terms


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))


def play_text(move: Move) -> str:
    if not move.taken:
        return f"leaving the {card_name(move.card)}"
    taken = listed([f"the {card_name(card)}" for card in cards_in(move.taken)])
    return f"taking {taken} with the {card_name(move.card)}"


def signed(number: float, decimals: int = 0) -> str:
    text = f"{number:+.{decimals}f}"
    return text.replace("-", "\N{MINUS SIGN}") if float(text) else "0"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"
