"""The name on its tiles."""

from escoba._language import _
from escoba.engine.notation import parse_card
from escoba.ui.cards import small_card
from escoba.ui.nodes import Node, h


def header(reminder: Node | None) -> Node:
    """A reminder takes the room of the cards and the motto, so that it pushes no button down."""
    if reminder:
        return h("header", h("h1", "Escoba"), reminder)
    cards = (small_card(parse_card(code)) for code in ("1e", "3c", "7o", "4b"))
    return h(
        "header",
        h("div.fan", *cards, aria_hidden="true"),
        h("h1", "Escoba"),
        h("p.motto", _("Make fifteen. Sweep the table.")),
    )
