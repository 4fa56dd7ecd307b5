"""Cards as DOM: playable, small, in a sum, or face down."""

from collections.abc import Sequence

from escoba.app.words import card_name
from escoba.engine.cards import COURT_NAMES, SUIT_LETTERS, SUIT_NAMES, Card, cards_in, suit_of, value_of
from escoba.engine.moves import Move
from escoba.engine.notation import format_card
from ui.nodes import Node, h


def _picture(role: str, symbol: str) -> Node:
    return h(f"svg.{role}", h("use", href=f"#{symbol}"), aria_hidden="true")


def _suit_letter(card: Card) -> str:
    return SUIT_LETTERS[suit_of(card)]


def _index(card: Card) -> list[Node]:
    return [
        h("span.value", str(value_of(card))),
        _picture("pip", f"pip-{_suit_letter(card)}"),
        h("span.suit-name", SUIT_NAMES[suit_of(card)]),  # shown when the pictures are missing
    ]


def card_button(card: Card, *, selected: bool, playable: bool, mark: str | None = None) -> Node:
    code, court = format_card(card), COURT_NAMES.get(value_of(card))
    return h(
        "button.card",
        h(
            "span.face",
            *_index(card),
            _picture("art", f"face-{code}"),
            h("span.court", court) if court else None,
        ),
        type="button",
        key=code,
        data_card=code,
        data_suit=_suit_letter(card),
        data_mark=mark,
        aria_label=card_name(card),
        aria_pressed=str(selected).lower(),
        aria_disabled=None if playable else "true",
    )


def small_card(card: Card, shape: str = "small-card") -> Node:
    return h(
        f"span.{shape}", *_index(card), role="img", aria_label=card_name(card), data_suit=_suit_letter(card)
    )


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
    return h("span.card-sum", "Leave ", small_card(move.card, "chip"))


def card_back(count: int | None = None) -> Node:
    return h("span.back", None if count is None else h("b", str(count)), data_empty=count == 0)
