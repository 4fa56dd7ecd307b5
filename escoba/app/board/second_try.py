"""Playing on from a position of the board. Nothing of it is saved."""

from dataclasses import replace
from functools import reduce

from escoba._language import _
from escoba.app.match.screen import MatchScreen
from escoba.app.match.source import LocalMatch
from escoba.app.match.table_screen import Parts
from escoba.app.screen import OVER_ANY_SCREEN, Context
from escoba.engine.match import Match
from escoba.game.game import Game
from escoba.storage.preferences import Preferences
from escoba.ui.actions import on
from escoba.ui.widgets import button, main_button


class SecondTryScreen(MatchScreen):
    depth = OVER_ANY_SCREEN

    def __init__(self, context: Context, game: Game, route: str) -> None:
        game = replace(game, players=game.players.with_stand_ins(), resigned=None)
        super().__init__(context, LocalMatch(game, is_retry=True))
        self.route, self._start = route, game.match
        self.table.lay()  # an opening sweep is not shown again

    def _own_plays(self) -> list[int]:
        """The numbers of those that a person has made in this try."""
        position, people = self.source.game.match.round, self.source.players.people
        plays = range(len(self._start.round.moves), len(position.moves))
        return [play for play in plays if position.seat_of_play(play) in people]

    @property
    def can_undo(self) -> bool:
        return bool(self._own_plays())

    def undo(self) -> None:
        """It plays again from the start of the try, since a position that was set up has no deal."""
        kept = self.source.game.match.round.moves[len(self._start.round.moves) : self._own_plays()[-1]]
        self.return_to(reduce(Match.play, kept, self._start))

    def return_to(self, match: Match) -> None:
        self.context.close_dialogs()
        self.source.change(replace(self.source.game, match=match))
        self.table.lay()

    def preferences(self) -> Preferences:
        return super().preferences()._replace(quick_play=False)

    def caption(self) -> str:
        return _("Just a try: not saved")

    def ways_on(self) -> Parts:
        return self.pause_buttons()[0], main_button(_("Back to the board"), on(self.context.back))

    def pause_buttons(self) -> Parts:
        again = button(_("Try again"), on(self.return_to, self._start))
        return again, button(_("Back to the board"), on(self.context.back))
