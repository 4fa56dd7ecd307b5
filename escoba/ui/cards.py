"""Cards as DOM: playable, small, in a sum, or face down."""

from collections.abc import Sequence

from escoba._language import _
from escoba.engine.cards import (
    COURT_NAMES,
    DECK_SIZE,
    SEVEN_OF_COINS,
    SUIT_LETTERS,
    Card,
    cards_in,
    suit_of,
    value_of,
)
from escoba.engine.moves import Move
from escoba.engine.notation import format_card
from escoba.ui.nodes import Node, h, remembered
from escoba.ui.words import card_name, deck_in_use, suit_name

_TRADITIONAL_NUMBERS = {8: 10, 9: 11, 10: 12}
_FRENCH_LETTERS = {8: "J", 9: "Q", 10: "K"}


def _picture(role: str, symbol: str) -> Node:
    return h(f"span.{role}", data_art=symbol)


def _suit_letter(card: Card) -> str:
    return SUIT_LETTERS[suit_of(card)]


def _index(card: Card, number: int, deck: str) -> list[Node]:
    pips = "french" if deck == "french" else "pip"
    suit = suit_name(card)
    return [
        h("span.value", str(number)),
        _picture("pip", f"{pips}-{_suit_letter(card)}"),
        h("span.suit-name", suit, data_short=suit[:2]),  # shown when the pictures are missing
    ]


@remembered(DECK_SIZE)
def _face(card: Card, deck: str) -> Node:
    """All that is seen of a card. It carries its own styling attributes, so a copy looks the same."""
    value = value_of(card)
    number = _TRADITIONAL_NUMBERS.get(value, value) if deck == "traditional" else value
    is_court = value in COURT_NAMES
    return h(
        "span.face",
        None if deck == "french" else _picture("art", f"face-{format_card(card)}"),
        *_index(card, number, deck),
        " " if is_court and deck != "large" else None,  # so that two marks do not read as one
        h("span.capture-value", str(value)) if number != value else None,
        h("span.court-letter", _FRENCH_LETTERS[value]) if is_court and deck == "french" else None,
        data_deck=deck,
        data_suit=_suit_letter(card),
        data_court=is_court,
        data_velo=card == SEVEN_OF_COINS,
    )


def spoken_name(card: Card) -> str:
    """It includes what is printed, which is what someone who steers by voice will say."""
    name, value = card_name(card).replace("(", "").replace(")", ""), value_of(card)
    printed = str(value)
    if value in COURT_NAMES and deck_in_use() == "traditional":
        printed = f"{_TRADITIONAL_NUMBERS[value]} {value}"
    elif value in COURT_NAMES and deck_in_use() == "french":
        printed = f"{value} {_FRENCH_LETTERS[value]}"
    return name if printed in name else f"{name}, {printed}"


@remembered(DECK_SIZE)
def card_button(
    card: Card, *, selected: bool, playable: bool, mark: str | None = None, holder: str | None = None
) -> Node:
    """`holder` names whoever drew it in the cut."""
    code = format_card(card)
    return h(
        "button.card",
        _face(card, deck_in_use()),
        type="button",
        key=code,
        data_card=code,
        data_mark=mark,
        data_holder=holder,
        aria_label=spoken_name(card),
        aria_pressed=str(selected).lower(),
        aria_disabled=None if playable else "true",
    )


@remembered(2 * DECK_SIZE)
def small_card(card: Card, shape: str = "small-card") -> Node:
    if shape != "chip":
        return h(f"span.{shape}", _face(card, deck_in_use()), role="img", aria_label=card_name(card))
    # A chip is a term of a sum, so it shows the capture value in every deck.
    return h(
        "span.chip",
        *_index(card, value_of(card), deck_in_use()),
        role="img",
        aria_label=card_name(card),
        data_deck=deck_in_use(),
        data_suit=_suit_letter(card),
    )


def card_of_deck(card: Card, deck: str) -> Node:
    """A picture of a deck that may not be the one in use. It has no name for a screen reader."""
    return h("span.small-card", _face(card, deck))


def card_sum(cards: Sequence[Card]) -> Node:
    terms: list[Node | str] = []
    for card in cards:
        terms += [" + " if terms else "", small_card(card, "chip")]
    return h(
        "span.card-sum",
        *terms,
        " ",
        h("span.equals", f"= {sum(map(value_of, cards))}"),
        data_long=len(cards) > 4,
    )


def play_chips(move: Move) -> Node:
    if move.taken:
        return card_sum((move.card, *cards_in(move.taken)))
    before, after = _("Leave {card}").split("{card}")
    return h("span.card-sum", before, small_card(move.card, "chip"), after)


def card_back(count: int | None = None) -> Node:
    return h("span.back", None if count is None else h("b", str(count)), data_empty=count == 0)
