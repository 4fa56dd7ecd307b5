"""Shows a newcomer each tip once, for the rest of the first turn in which it applies."""

from functools import partial

from escoba._language import _
from escoba.engine.view import View
from escoba.features.play.tips import TEXTS, Tip, tips_for
from escoba.storage.saves import Saves
from escoba.storage.schema import TIPS
from escoba.storage.tips import claim
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h, remembered
from escoba.ui.table.scene import Scene, remark
from escoba.ui.table.selection import Selection
from escoba.ui.table.table import Table
from escoba.ui.timing import Timer
from escoba.ui.widgets import control

# So that the turn or the tap which brings a tip is drawn first, and the tip is seen to arrive.
_BEFORE_MS = 150


class TipGiver:
    def __init__(self, saves: Saves, table: Table) -> None:
        self._saves, self._table = saves, table
        self._unspent = set(TEXTS) - saves[TIPS].get().shown
        self._latest: tuple[View, Tip] | None = None

    def due(self) -> Timer | None:
        """A tip is spent by a timer, so never in a hidden tab, under a dialog or while drawing."""
        scene = self._table.scene
        if not (self._unspent and self._may_advise(scene)) or self._on_show():
            return None
        # A last card may play itself before a tip could be read.
        if scene.is_quick and scene.position.hand.bit_count() == 1:
            return None
        tips = tips_for(scene.position, scene.selection, is_quick=scene.is_quick)
        tip = next((tip for tip in tips if tip.name in self._unspent), None)
        return Timer(_BEFORE_MS, partial(self._show, tip), (scene.position, tip)) if tip else None

    def speech(self) -> str:
        """It ignores later selections, so that a screen reader says it once."""
        tip = self._on_show()
        return _("Tip: {tip}").format(tip=tip.text(Selection())) if tip else ""

    def view(self) -> Node | None:
        tip = self._on_show()
        return _strip(self, tip.name, tip.text(self._table.scene.selection)) if tip else None

    def no_tips(self) -> None:
        self._saves.change_preferences(self._saves.preferences._replace(tips=False))
        self._table.note(remark(lambda: _("You can turn tips back on in Settings."), "plain"))

    def _may_advise(self, scene: Scene) -> bool:
        return scene.phase == "your-turn" and not scene.shows_cut and self._saves.preferences.tips

    def _on_show(self) -> Tip | None:
        scene = self._table.scene
        if self._latest and self._latest[0] != scene.position:
            self._latest = None  # or an Undo would bring it back
        return self._latest[1] if self._latest and self._may_advise(scene) else None

    def _show(self, tip: Tip) -> bool:
        self._unspent.discard(tip.name)
        if claim(self._saves, tip.name):
            self._latest = self._table.scene.position, tip
        return True


@remembered(1)
def _strip(giver: TipGiver, name: str, text: str) -> Node:
    off = control("button", on(giver.no_tips), h("span", _("No more tips")))
    return h("div.first-tip", h("p", text), off, data_tip=name)
