"""Score & cards: the points as they stand, the piles, and the unseen cards."""

from escoba._language import _
from escoba.app.match.table_screen import TableScreen
from escoba.app.screen import TableDialog
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.score_sheet import score_and_cards, unseen_cards
from escoba.ui.widgets import main_button


class ScoreDialog(TableDialog):
    def __init__(self, screen: TableScreen) -> None:
        super().__init__(screen.context)
        self._screen = screen

    def view(self) -> list[Node]:
        scene = self.context.scene
        assert scene is not None
        view, (above, below, buttons) = scene.view, self._screen.score_parts(scene)
        # A covered hand would count as unseen.
        lists_unseen = self._screen.shows_unseen and view.unseen and not scene.is_covered
        unseen = [h("h3", _("Unseen cards")), *unseen_cards(view)] if lists_unseen else []
        points, *piles = score_and_cards(view, scene.players)
        body = [*unseen, points, *above, *piles, *below]
        close = main_button(_("Close"), on(self.close))
        return self.frame(_("Score & cards"), body, *filter(None, buttons), close)
