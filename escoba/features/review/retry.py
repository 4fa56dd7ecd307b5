"""A second try from a play under review. Nothing of it is saved."""

from dataclasses import replace

from escoba._language import _
from escoba.app.match.screen import MatchScreen
from escoba.app.match.source import LocalMatch
from escoba.app.match.table_screen import Parts
from escoba.app.screen import Context
from escoba.features.review.round_review import RoundReview
from escoba.storage.preferences import Preferences
from escoba.ui.actions import on
from escoba.ui.widgets import button, main_button


class _SecondTry(LocalMatch):
    is_retry = True


class RetryScreen(MatchScreen):
    def __init__(self, context: Context, review: RoundReview, play: int, depth: int) -> None:
        game = review.game.rewound(review.number - 1, play)
        super().__init__(context, _SecondTry(replace(game, players=game.players.with_stand_ins())))
        self.route, self._again = review.route, on(retry, context, review, play, depth)
        self._first_play, self.depth = play, depth
        self.table.lay()  # an opening sweep is not shown again

    @property
    def can_undo(self) -> bool:
        """Only a person's play that was made in this try."""
        game = self.source.game
        plays = range(self._first_play, len(game.match.round.moves))
        return any(game.match.round.seat_of_play(play) in game.players.people for play in plays)

    def preferences(self) -> Preferences:
        return super().preferences()._replace(quick_play=False)

    def caption(self) -> str:
        return _("Second try: not saved")

    def ways_on(self) -> Parts:
        return [button(_("Try again"), self._again), main_button(_("Review"), on(self.context.back))]

    def pause_buttons(self) -> Parts:
        return [button(_("Restart"), self._again), button(_("Back to review"), on(self.context.back))]


def retry(context: Context, review: RoundReview, play: int, depth: int) -> None:
    context.show(RetryScreen(context, review, play, depth))
