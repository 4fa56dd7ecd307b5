"""The controls that change a match's pace and aids."""

from escoba._language import N_, _
from escoba.storage.saves import Saves
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import choice, translated

_AID_TITLES = {"suggest": N_("Hints"), "tutor": N_("Tutor"), "unseen": N_("Unseen cards")}
_PACE_TITLES = {"slow": N_("Slow"), "normal": N_("Normal"), "quick": N_("Quick")}


class OptionsEditor:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def pace(self, name: str) -> None:
        self._saves.change_options(self._saves.options._replace(pace=name))

    def aid(self, name: str) -> None:
        options = self._saves.options
        self._saves.change_options(options._replace(aids=options.aids ^ {name}))

    def pace_choice(self) -> Node:
        return choice(
            _("Speed"), lambda name: on(self.pace, name), translated(_PACE_TITLES), [self._saves.options.pace]
        )

    def aids_choice(self, *names: str) -> list[Node]:
        """With no names, it offers them all."""
        titles = {name: _(_AID_TITLES[name]) for name in names or _AID_TITLES}
        chosen = self._saves.options.aids
        note = _("If you ask for a hint, undo a play or restart, the match counts as practice.")
        return [
            choice(_("Extra help"), lambda name: on(self.aid, name), titles, chosen, "switches"),
            h("small", _("The tutor stops you after a clear mistake."), " ", note),
        ]
