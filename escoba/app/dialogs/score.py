"""Counting during a round: Score & cards, and the unseen cards."""

from escoba._language import _
from escoba.app.match_result import saved_rounds_sheet
from escoba.app.match_source import MatchSource
from escoba.app.screen import Context, PositionDialog, TableDialog
from escoba.ui.nodes import Node
from escoba.ui.score_sheet import is_scored, rounds_sheet, score_and_cards, unseen_cards


class ScoreDialog(TableDialog):
    def __init__(self, context: Context, source: MatchSource | None) -> None:
        """With a match's source, the earlier rounds are listed too."""
        super().__init__(context)
        self._source = source

    def view(self) -> list[Node]:
        scene, source, sheet = self.context.scene, self._source, None
        assert scene is not None
        if source:
            game, key = source.game, source.key
            rounds = len(game.match.rounds) - (not is_scored(scene.view))
            sheet = saved_rounds_sheet(self.context, game, rounds, key) if key else rounds_sheet(game, rounds)
        return self.frame(_("Score & cards"), [*score_and_cards(scene.view, scene.players), sheet])


class UnseenDialog(PositionDialog):
    def view(self) -> list[Node]:
        assert self.context.scene is not None
        return self.frame(_("Unseen cards"), unseen_cards(self.context.scene.view))
