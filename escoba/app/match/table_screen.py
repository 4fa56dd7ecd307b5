"""The one frame of every card table: a match's, a room's, a study's, a puzzle's and the tutorial's."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from escoba._language import _
from escoba.app.screen import Screen
from escoba.ui.actions import on
from escoba.ui.icons import icon_button
from escoba.ui.nodes import Node, h, remembered
from escoba.ui.table.frame import frame
from escoba.ui.table.scene import Scene
from escoba.ui.widgets import control

Parts = Sequence[Node | None]


class Result(NamedTuple):
    """Its two halves lie side by side on a wide screen."""

    first: Parts
    second: Parts
    is_solved: bool | None = None  # of a study


class Paused(NamedTuple):
    about: str
    buttons: Parts = ()
    has_aids: bool = False


class TableScreen(Screen):
    look = ""  # further classes, each after a dot
    help_route = "help"
    lists_plays = True  # beside the table, on a desktop

    @abstractmethod
    def scoreboard(self, scene: Scene) -> Parts:
        """With the screen's heading."""

    @abstractmethod
    def cloth(self, scene: Scene) -> Parts:
        """During a round: whoever sits across the table, and the cards."""

    @abstractmethod
    def controls(self, scene: Scene) -> Parts:
        """Those of the bar, before its corner."""

    def result(self, scene: Scene) -> Result | None:
        """What takes the cloth's place once the round is over."""
        return None

    def corner(self) -> Node:
        """The way out of the table."""
        return icon_button(_("Pause"), on(self.pause))

    def paused(self) -> Paused:
        return Paused("")

    @property
    def shows_unseen(self) -> bool:
        """Whether Score & cards lists the cards that the player has not seen."""
        return False

    def score_parts(self, scene: Scene) -> tuple[Parts, Parts, Parts]:
        """What Score & cards has besides the piles: above them, below them, and beside its Close."""
        return (), (), ()

    def pause(self) -> None:
        from escoba.app.dialogs.pause import PauseDialog  # only when used, to cost start-up nothing

        self.context.show(PauseDialog(self))

    def score(self) -> None:
        from escoba.app.dialogs.score import ScoreDialog

        self.context.show(ScoreDialog(self))

    def view(self) -> Node:
        scene = self.scene
        assert scene is not None
        result = self.result(scene) if scene.is_over else None
        return frame(
            f"main.game{self.look}",
            *self.scoreboard(scene),
            _score_button(self),
            *([_result_sheet(result)] if result else [*self.cloth(scene), *self._surroundings(scene)]),
            h("div.controls", *self.controls(scene), self.corner()),
            data_players=scene.view.players,
        )

    def _surroundings(self, scene: Scene) -> Parts:
        """A phone has no room for them, and so is spared drawing them."""
        if not self.context.device.is_large:
            return ()
        from escoba.ui.table.surroundings import heaps, plays_so_far

        view, players = scene.view, scene.players
        return heaps(view, players), plays_so_far(view, players) if self.lists_plays else None


@remembered(1)
def _score_button(screen: TableScreen) -> Node:
    """It lies over the whole scoreboard, which a screen reader can thus still read."""
    return control(
        "button.open-score", on(screen.score), h("span", _("Score")), aria_label=_("Score & cards")
    )


def _result_sheet(result: Result) -> Node:
    halves = (h("div.result-part", *half, tabindex=0) for half in (result.first, result.second))
    solved = None if result.is_solved is None else str(result.is_solved).lower()
    return h("section.result.paper", *halves, aria_label=_("Result"), data_solved=solved)
