"""Settings: how the game looks, sounds and answers a touch."""

from collections.abc import Mapping

from escoba._language import LANGUAGES, N_, _
from escoba.app.pickers.options_editor import saved_options
from escoba.app.pickers.rules_picker import RulesControls
from escoba.app.screen import Context, Dialog
from escoba.engine.notation import parse_card
from escoba.storage.preferences import AUTO, Preferences
from escoba.storage.tips import gets_tips
from escoba.ui.actions import on
from escoba.ui.cards import small_card
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import choice, translated

_DECKS = {
    "large": N_("Spanish, 1 to 10"),
    "traditional": N_("Spanish, 10, 11, 12"),
    "french": N_("French suits"),
}
_THEMES = {AUTO: N_("Automatic"), "day": N_("Day"), "dusk": N_("Dusk")}
_SENSES = {"sound": N_("Sound"), "haptics": N_("Vibration"), "table_talk": N_("Table talk")}
_SAMPLE = ("7o", "8c", "9e", "10b")


def _shortcuts(preferences: Preferences) -> dict[str, str | Node]:
    quick = h("span", _("Quick play"), " ", h("small", _("One tap plays a card, if there is no doubt.")))
    if preferences.quick_play:  # it does all that the other does
        return {"quick_play": quick}
    return {"quick_play": quick, "auto_select": _("If a card has one capture, select it for me")}


class SettingsDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._gets_tips = gets_tips(context.saves)

    def prefer(self, name: str, value: str) -> None:
        self._change(self.context.saves.preferences.changed(name, value))

    def switch(self, name: str) -> None:
        preferences = self.context.saves.preferences
        self._change(preferences.changed(name, name not in preferences.switched_on))

    def _change(self, preferences: Preferences) -> None:
        self.context.saves.change_preferences(preferences)
        self.context.refresh()

    def view(self) -> list[Node]:
        preferences = self.context.saves.preferences

        def one_of(title: str, name: str, labels: Mapping[str, str], look: str = "") -> Node:
            return choice(
                title, lambda value: on(self.prefer, name, value), labels, [getattr(preferences, name)], look
            )

        def switches(title: str, labels: Mapping[str, str | Node]) -> Node:
            return choice(
                title, lambda name: on(self.switch, name), labels, preferences.switched_on, "switches"
            )

        playing = _shortcuts(preferences)
        if self._gets_tips:
            hint = h("small", _("In your first three matches."))
            playing["tips"] = h("span", _("Tips for beginners"), " ", hint)
        body = [
            one_of(_("Language"), "language", {AUTO: _("Automatic"), **LANGUAGES}, "pairs"),
            saved_options(self.context.saves).pace_choice(),
            one_of(_("Light"), "theme", translated(_THEMES)),
            switches(_("Effects"), translated(_SENSES)),
            switches(_("Playing"), playing),
            one_of(_("Cards"), "deck", translated(_DECKS), "list"),
            h("div.card-row.sample", *(small_card(parse_card(code)) for code in _SAMPLE)),
            RulesControls(self.context).opener(),
            h("small", _("The match under way keeps its own rules.")) if self.context.scene else None,
        ]
        return self.frame(_("Settings"), body)


def open(context: Context, _path: str) -> Dialog:
    return SettingsDialog(context)
