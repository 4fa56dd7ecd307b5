"""The name on its tiles. For a newcomer, it also says how the game is played."""

from escoba._language import _
from escoba.engine.notation import parse_card
from escoba.ui.cards import small_card
from escoba.ui.nodes import Node, h


def _cards(*codes: str) -> list[Node]:
    return [small_card(parse_card(code)) for code in codes]


def header() -> Node:
    return h(
        "header",
        h("div.fan", *_cards("1e", "3c", "7o", "4b"), aria_hidden="true"),
        h("h1", "Escoba"),
        h("p.motto", _("Make fifteen. Sweep the table.")),
    )


def welcome() -> Node:
    first, second, third = _cards("7o", "5c", "3e")
    return h(
        "header.welcome",
        h("h1", "Escoba"),
        h(
            "div.how-to-play",
            h("p", _("Play a card, and take the ones on the table that make 15 with it.")),
            h("div.fifteen", first, h("b", "+"), second, h("b", "+"), third, h("b", "= 15")),
            # The shell answers this button, so that it works before Python is up.
            h("button.button", _("Escoba in one minute"), type="button", data_opens="minute"),
        ),
    )
