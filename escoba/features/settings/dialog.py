"""Settings: a short list that says how each thing is set, and unfolds to change it."""

from collections.abc import Iterable, Mapping

from escoba._language import LANGUAGES, N_, _, language, pgettext
from escoba.app.pickers.options_editor import OptionsEditor
from escoba.app.pickers.rules_picker import RulesControls
from escoba.app.screen import Context, Dialog, link
from escoba.features.settings.choices import DECKS, WAYS_TO_PLAY, deck_choice, way_to_play, with_way_to_play
from escoba.storage.preferences import AUTO, Preferences
from escoba.storage.tips import gets_tips
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, choice, explained, translated

_THEMES = {"day": N_("Day"), "dusk": N_("Dusk")}
_SENSES = {"sound": N_("Sound"), "haptics": N_("Vibration"), "table_talk": N_("Table talk")}


def _fold(name: str, title: str, state: str, *contents: Node | None) -> Node:
    """A redraw leaves it open."""
    summary = h("summary.button", explained(title, state))
    return h("details.setting", summary, h("div", *contents), key=name, data_setting=name)


class SettingsDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._gets_tips = gets_tips(context.saves)

    @property
    def _preferences(self) -> Preferences:
        return self.context.saves.preferences

    def prefer(self, name: str, value: str) -> None:
        self._change(self._preferences.changed(name, value))

    def switch(self, name: str) -> None:
        self._change(self._preferences.changed(name, name not in self._preferences.switched_on))

    def way(self, name: str) -> None:
        self._change(with_way_to_play(self._preferences, name))

    def _change(self, preferences: Preferences) -> None:
        self.context.saves.change_preferences(preferences)
        self.context.refresh()

    def view(self) -> list[Node]:
        context = self.context
        rows = h(
            "div.settings",
            self._language(),
            self._cards(),
            RulesControls(context).opener(),
            h("small", _("The match under way keeps its own rules.")) if context.scene else None,
            self._playing(),
            self._extra_help(),
            self._pace_and_senses(),
            h("div.actions", *self._keeping()),
        )
        return self.frame(_("Settings"), [rows])

    def _one_of(self, title: str, name: str, labels: Mapping[str, str], look: str = "") -> Node:
        chosen = [getattr(self._preferences, name)]
        return choice(title, lambda value: on(self.prefer, name, value), labels, chosen, look)

    def _switches(self, title: str, labels: Mapping[str, str | Node]) -> Node:
        chosen = self._preferences.switched_on
        return choice(title, lambda name: on(self.switch, name), labels, chosen, "switches")

    def _language(self) -> Node:
        languages = self._one_of(_("Language"), "language", {AUTO: _("Automatic"), **LANGUAGES}, "pairs")
        return _fold("language", _("Language"), LANGUAGES[language()], languages)

    def _cards(self) -> Node:
        deck = self._preferences.deck
        state = _(DECKS[deck]) if deck == "french" else _("Courts numbered {numbers}")
        decks = deck_choice(lambda name: on(self.prefer, "deck", name), deck)
        return _fold("deck", _("Your cards"), state.format(numbers=_(DECKS[deck])), decks)

    def _playing(self) -> Node:
        title, chosen = _("To play a card"), way_to_play(self._preferences)
        labels = {way: explained(_(name), _(line)) for way, (name, line) in WAYS_TO_PLAY.items()}
        ways = choice(title, lambda way: on(self.way, way), labels, [chosen], "list")
        return _fold("way", title, _(WAYS_TO_PLAY[chosen][0]), ways)

    def _extra_help(self) -> Node:
        labels = {"own_sums": explained(_("Do my own sums"), _("For children: no running total or Find 15."))}
        if self._gets_tips:
            labels["tips"] = explained(_("Tips for beginners"), _("In your first three matches."))
        aids = OptionsEditor(self.context.saves).aids_choice()
        return _fold(
            "aids",
            _("Extra help"),
            _("Hints, tutor, sums and unseen cards"),
            *aids,
            self._switches(_("For learners"), labels),
        )

    def _pace_and_senses(self) -> Node:
        return _fold(
            "senses",
            _("Sound, speed and light"),
            _("Sound on") if self._preferences.sound else _("Sound off"),
            self._switches(_("Effects"), translated(_SENSES)),
            OptionsEditor(self.context.saves).pace_choice(),
            self._one_of(_("Light"), "theme", {AUTO: pgettext("light", "Automatic"), **translated(_THEMES)}),
        )

    def _keeping(self) -> Iterable[Node]:
        context, installation = self.context, self.context.device.installation
        yield button(_("Backups"), link(context, "backups"))
        if not installation.is_installed:
            yield button(_("Install"), link(context, "install"))
        elif installation.is_ios:
            # Only on iOS does the installed app start without what the browser had saved.
            yield button(_("Bring your progress"), link(context, "install"))


def open(context: Context, _path: str) -> Dialog:
    return SettingsDialog(context)
