"""Settings: how the game looks, sounds and answers a touch."""

from escoba._language import LANGUAGES, N_, _
from escoba.engine.notation import parse_card
from escoba.storage.preferences import AUTO
from escoba.storage.saves import Saves
from escoba.ui.cards import small_card
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import choice, pace_choice, translated

_DECKS = {
    "large": N_("Spanish, 1 to 10"),
    "traditional": N_("Spanish, 10, 11, 12"),
    "french": N_("French suits"),
}
_THEMES = {AUTO: N_("Auto"), "day": N_("Day"), "dusk": N_("Dusk")}
_SENSES = {"sound": N_("Sound"), "haptics": N_("Vibration")}
_SAMPLE = ("7o", "8c", "9e", "10b")


def settings_contents(saves: Saves) -> list[Node]:
    preferences = saves.preferences
    sole_capture = {"auto_select": _("Select a card's only capture for me")}
    return [
        choice(_("Language"), "language", {AUTO: _("Auto"), **LANGUAGES}, [preferences.language]),
        pace_choice(saves.options),
        choice(_("Light"), "theme", translated(_THEMES), [preferences.theme]),
        choice(_("Effects"), "switch", translated(_SENSES), preferences.switched_on, "switches"),
        choice(_("Capture"), "switch", sole_capture, preferences.switched_on, "switches"),
        choice(_("Cards"), "deck", translated(_DECKS), [preferences.deck], "list"),
        h("div.card-row.sample", *(small_card(parse_card(code)) for code in _SAMPLE)),
    ]
