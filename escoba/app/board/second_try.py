"""Playing on from a position of the board. Nothing of it is saved."""

from dataclasses import replace

from escoba._language import _
from escoba.app.match.screen import MatchScreen
from escoba.app.match.source import LocalMatch
from escoba.app.match.table_screen import Parts
from escoba.app.screen import OVER_ANY_SCREEN, Context
from escoba.engine.moves import Move
from escoba.game.game import Game
from escoba.storage.preferences import Preferences
from escoba.ui.actions import on
from escoba.ui.widgets import button, main_button


class _SecondTry(LocalMatch):
    is_retry = True

    def __init__(self, game: Game) -> None:
        super().__init__(replace(game, players=game.players.with_stand_ins(), resigned=None))
        # A position that was set up cannot be dealt again, as a match's Undo would.
        self.start, self.turns = self.game, list[Game]()

    def submit(self, move: Move) -> None:
        before = self.game
        super().submit(move)
        self.turns += [before] * (before.match.to_play in before.players.people)


class SecondTryScreen(MatchScreen):
    depth = OVER_ANY_SCREEN

    def __init__(self, context: Context, game: Game, route: str) -> None:
        self._try, self.route = _SecondTry(game), route
        super().__init__(context, self._try)
        self.table.lay()  # an opening sweep is not shown again

    @property
    def can_undo(self) -> bool:
        return bool(self._try.turns)

    def undo(self) -> None:
        self._return_to(self._try.turns.pop())

    def retry(self) -> None:
        self._try.turns = []
        self._return_to(self._try.start)

    def _return_to(self, game: Game) -> None:
        self.context.close_dialogs()
        self._try.change(game)
        self.table.lay()

    def preferences(self) -> Preferences:
        return super().preferences()._replace(quick_play=False)

    def caption(self) -> str:
        return _("Just a try: not saved")

    def ways_on(self) -> Parts:
        return [
            button(_("Try again"), on(self.retry)),
            main_button(_("Back to the board"), on(self.context.back)),
        ]

    def pause_buttons(self) -> Parts:
        return [button(_("Restart"), on(self.retry)), button(_("Back to the board"), on(self.context.back))]
