"""The pause at a table on this device."""

from collections.abc import Callable, Sequence

from escoba._language import _
from escoba.app.match.source import MatchSource
from escoba.app.pickers.options_editor import saved_options
from escoba.app.screen import Context, TableDialog, link
from escoba.ui.actions import on
from escoba.ui.describe import practice_text, table_text
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, main_button


class PauseDialog(TableDialog):
    def paused(self, about: str, extras: Sequence[Node], buttons: Sequence[Node | None]) -> list[Node]:
        context = self.context
        # Under the body, so that they never scroll out of sight.
        ways_out = (
            button(_("Menu"), link(context, "")),
            button(_("Settings"), link(context, "settings")),
            button(_("History & backup"), link(context, "history")),
            main_button(_("Resume"), on(self.close)),
        )
        pace = saved_options(context.saves).pace_choice()
        body = [h("p.paused", about), pace, *extras, h("div.actions", *buttons)]
        return self.frame(_("Paused"), body, *ways_out)


class MatchPause(PauseDialog):
    def __init__(
        self, context: Context, source: MatchSource, buttons: Callable[[], list[Node | None]]
    ) -> None:
        super().__init__(context)
        self._source, self._buttons = source, buttons

    def view(self) -> list[Node]:
        game = self._source.game
        note = f" {practice_text(game.practice)}" if game.practice and not self._source.is_retry else ""
        about = f"{table_text(game.match.rules, game.players)}.{note}"
        return self.paused(about, saved_options(self.context.saves).aids_choice(), self._buttons())
