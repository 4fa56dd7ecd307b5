"""Counting during a round: Score & cards, and the unseen cards."""

from escoba._language import _
from escoba.app.match.round_result import check_buttons, saved_rounds_sheet
from escoba.app.match.source import MatchSource
from escoba.app.screen import Context, PositionDialog, TableDialog
from escoba.ui.nodes import Node
from escoba.ui.score_sheet import is_scored, leftovers_row, rounds_sheet, score_and_cards, unseen_cards


class ScoreDialog(TableDialog):
    def __init__(self, context: Context, source: MatchSource | None) -> None:
        """With a match's source, the earlier rounds are listed too."""
        super().__init__(context)
        self._source = source

    def view(self) -> list[Node]:
        scene, source, sheet = self.context.scene, self._source, None
        assert scene is not None
        points, *piles = score_and_cards(scene.view, scene.players)
        parts: list[Node | None] = [points]
        if source:
            game, key = source.game, source.key
            rounds = len(game.match.rounds) - (not is_scored(scene.view))
            sheet = saved_rounds_sheet(self.context, game, rounds, key) if key else rounds_sheet(game, rounds)
            # A match's result shows no score sheet, so what goes with one is here.
            if scene.phase == "match-over" and is_scored(scene.view) and not source.is_retry:
                leftovers = leftovers_row(game.match.round, scene.players)
                parts = [check_buttons(self.context, source), points, leftovers]
        return self.frame(_("Score & cards"), [*parts, *piles, sheet])


class UnseenDialog(PositionDialog):
    def view(self) -> list[Node]:
        assert self.context.scene is not None
        return self.frame(_("Unseen cards"), unseen_cards(self.context.scene.view))
