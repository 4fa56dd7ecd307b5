"""The daily deal on the table. It has no Undo and no Hint, and only the first try is saved."""

from collections.abc import Callable

from escoba._language import _
from escoba.app.dialogs.pause import PauseDialog
from escoba.app.match.seat_portraits import seat_portraits
from escoba.app.match.source import LocalMatch
from escoba.app.match.table import match_parts, score, unseen
from escoba.app.screen import Context, Screen, link
from escoba.features.daily_deal.open_day import OpenDay, day_route, table_route
from escoba.features.daily_deal.texts import deal_title
from escoba.game.daily_deal import daily_game
from escoba.game.game import Game
from escoba.slices import Task
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.score_sheet import leftovers_row, points_sheet, result_part
from escoba.ui.table.play_area import toolbar, turn_buttons
from escoba.ui.table.standing import standing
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


class DealTable(Screen):
    def __init__(
        self, context: Context, opened: OpenDay, page: Callable[[], Screen], *, counts: bool
    ) -> None:
        """`page` makes the day's page, which goes on with the judging that was begun here."""
        super().__init__(context)
        self._opened, self._page, self._counts = opened, page, counts
        self.source = _FirstTry(opened) if counts else LocalMatch(daily_game(opened.day))
        self._table = Table(self.source, lambda: context.saves.preferences.quick_play)
        self.route = table_route(opened.day) if counts else day_route(context, opened.day)
        self.parents = ("", "train", day_route(context, opened.day))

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

    def view(self) -> Node:
        context, source, table = self.context, self.source, self._table
        with_unseen = "unseen" in context.saves.options.aids
        tools = toolbar(
            (_("Pause"), on(self.pause)),
            (_("Score & cards"), on(score, context)),
            *([(_("Unseen"), on(unseen, context))] if with_unseen else []),
            (_("Help"), link(context, "help")),
        )
        if table.scene.is_over:
            parts = self._count()
            buttons = [main_button(_("My result") if self._counts else _("Close"), on(self.leave))]
        else:
            caption = _("Daily deal") if self._counts else _("This try does not count")
            parts = match_parts(context, source, table, caption=caption)
            buttons = turn_buttons(table, is_quick=table.scene.is_quick)
        return h(
            "main.game", *parts, h("div.controls", *buttons, data_crowded=with_unseen), tools, data_players=2
        )

    def _count(self) -> list[Node | None]:
        view, players = self._table.scene.view, self.source.players
        title = h("h2", _("End of the round") if self._counts else _("This try does not count"))
        sheet = result_part(title, points_sheet(view, players, _("Total")))
        notes = result_part(leftovers_row(self.source.game.match.round, players))
        return [
            h("h1.unseen", "Escoba"),
            standing(view, players, (), seat_portraits(self.context, players)),
            h("section.result.paper", sheet, notes, aria_label=_("Result")),
        ]

    def leave(self) -> None:
        self.context.show(self._page())

    def pause(self) -> None:
        self.context.show(DealPause(self))

    @property
    def about(self) -> str:
        rule = (
            _("Every play is saved, and none can be undone") if self._counts else _("This try does not count")
        )
        return f"{deal_title(self._opened.day)}. {rule}."


class DealPause(PauseDialog):
    def __init__(self, table: DealTable) -> None:
        super().__init__(table.context)
        self._table = table

    def view(self) -> list[Node]:
        return self.paused(self._table.about, [], [button(_("Standings"), on(self._table.leave))])
