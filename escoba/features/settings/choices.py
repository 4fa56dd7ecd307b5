"""The choices that are made from pictures, both by a newcomer and in Settings."""

from collections.abc import Callable

from escoba._language import N_, _
from escoba.engine.notation import parse_card
from escoba.storage.preferences import Preferences
from escoba.ui.actions import Action
from escoba.ui.cards import card_of_deck
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import choice

DECKS = {"traditional": N_("10, 11, 12"), "large": N_("8, 9, 10"), "french": N_("French suits")}
# Each with its name, and what it does.
WAYS_TO_PLAY = {
    "confirm": (N_("Choose and confirm"), N_("You choose the cards, and tap Play card.")),
    "select": (N_("Select for me, and confirm"), N_("If your card has one capture, it is selected for you.")),
    "quick": (N_("One tap"), N_("One tap plays a card, if there is no doubt.")),
}
_CABALLO = parse_card("9c")


def way_to_play(preferences: Preferences) -> str:
    return "quick" if preferences.quick_play else "select" if preferences.auto_select else "confirm"


def with_way_to_play(preferences: Preferences, way: str) -> Preferences:
    return preferences._replace(quick_play=way == "quick", auto_select=way == "select")


def pictured(picture: Node, name: str, detail: str = "") -> Node:
    """The label of an answer in a choice whose look is "pictures"."""
    words = (" ", h("small", detail)) if detail else ()
    return h("span.pictured", h("span", picture, aria_hidden="true"), h("b", name), *words)


def deck_choice(choose: Callable[[str], Action], chosen: str) -> Node:
    labels = {deck: pictured(card_of_deck(_CABALLO, deck), _(name)) for deck, name in DECKS.items()}
    return choice(_("Your cards"), choose, labels, [chosen], "pictures")
