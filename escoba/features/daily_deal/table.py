"""The daily deal on the table. It has no Undo and no Hint, and only the first try is saved."""

from collections.abc import Callable

from escoba._language import _
from escoba.app.match.source import LocalMatch
from escoba.app.match.table import MatchTable
from escoba.app.match.table_screen import Parts, Paused, Result
from escoba.app.screen import Context, Screen
from escoba.features.daily_deal.open_day import OpenDay, day_route, table_route
from escoba.features.daily_deal.texts import deal_title
from escoba.game.daily_deal import daily_game
from escoba.game.game import Game
from escoba.slices import Task
from escoba.ui.actions import on
from escoba.ui.nodes import h
from escoba.ui.score_sheet import leftovers_row, points_sheet
from escoba.ui.table.play_area import turn_buttons
from escoba.ui.table.scene import Scene
from escoba.ui.table.table import Table
from escoba.ui.widgets import button, main_button


class _FirstTry(LocalMatch):
    def __init__(self, opened: OpenDay) -> None:
        opened.begin()
        super().__init__(opened.kept.game or daily_game(opened.day))
        self._opened = opened

    def change(self, game: Game) -> None:
        super().change(game)
        self._opened.keep(self._opened.kept._replace(moves=game.match.round.moves))


class DealTable(MatchTable):
    def __init__(
        self, context: Context, opened: OpenDay, page: Callable[[], Screen], *, counts: bool
    ) -> None:
        """`page` makes the day's page, which goes on with the judging that was begun here."""
        super().__init__(context)
        self._opened, self._page, self._counts = opened, page, counts
        self._source = _FirstTry(opened) if counts else LocalMatch(daily_game(opened.day))
        self._table = Table(self.source, lambda: context.saves.preferences)
        self.route = table_route(opened.day) if counts else day_route(context, opened.day)
        self.parents = ("", "train", day_route(context, opened.day))

    @property
    def source(self) -> LocalMatch:
        return self._source

    @property
    def table(self) -> Table:
        return self._table

    def idle_work(self) -> Task[None] | None:
        return self._opened.judging()

    def refresh(self) -> bool:
        before, saved = self.source.game, self._opened.kept.game
        if not self._counts or saved is None or saved is before or saved.match == before.match:
            return False
        self.source.change(saved)
        self._table.deal()
        return True

    @property
    def shows_unseen(self) -> bool:
        return "unseen" in self.context.saves.options.aids

    def caption(self) -> str:
        return _("Daily deal") if self._counts else _("This try does not count")

    def controls(self, scene: Scene) -> Parts:
        leave = main_button(_("My result") if self._counts else _("Close"), on(self.leave))
        return [leave] if scene.is_over else turn_buttons(self._table)

    def result(self, scene: Scene) -> Result:
        title = h("h2", _("End of the round") if self._counts else _("This try does not count"))
        sheet = points_sheet(scene.view, scene.players, _("Total"))
        return Result([title, sheet], [leftovers_row(self.source.game.match.round, scene.players)])

    def paused(self) -> Paused:
        rule = _("Every play is saved, and none can be undone") if self._counts else self.caption()
        return Paused(f"{deal_title(self._opened.day)}. {rule}.", [button(_("Standings"), on(self.leave))])

    def leave(self) -> None:
        self.context.show(self._page())
