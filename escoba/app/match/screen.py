"""A match that is played on this device, with Undo and the aids: the current one, or a second try."""

from abc import abstractmethod

from escoba._language import _
from escoba.app.match.source import LocalMatch
from escoba.app.match.table import match_parts, score, unseen
from escoba.app.screen import Context, Screen, link
from escoba.slices import Search
from escoba.ui.actions import on
from escoba.ui.icons import icon_button
from escoba.ui.nodes import Node, h
from escoba.ui.table.play_area import cover_button, toolbar, turn_buttons
from escoba.ui.table.table import Table


class MatchScreen(Screen):
    def __init__(self, context: Context, source: LocalMatch) -> None:
        super().__init__(context)
        self.source = source
        self._table = Table(source, lambda: context.saves.preferences.quick_play and not source.is_retry)

    @property
    def table(self) -> Table:
        return self._table

    @property
    def can_undo(self) -> bool:
        return self.source.game.has_begun

    @abstractmethod
    def ways_on(self) -> list[Node]:
        """The buttons under a round's result."""

    @abstractmethod
    def pause_buttons(self) -> list[Node | None]: ...

    def tip(self) -> Node | None:
        return None

    def view(self) -> Node:
        context, source = self.context, self.source
        with_unseen = "unseen" in context.saves.options.aids
        tools = toolbar(
            (_("Pause"), on(self.pause)),
            (_("Score & cards"), on(score, context, source)),
            *([(_("Unseen"), on(unseen, context))] if with_unseen else []),
            (_("Help"), link(context, "help")),
            more=cover_button(self._table),
        )
        parts = match_parts(context, source, self._table, tip=self.tip())
        return h("main.game", *parts, self._controls(), tools, data_players=source.game.match.players)

    def _controls(self) -> Node:
        scene, saves = self._table.scene, self.context.saves
        undo = icon_button(_("Undo"), on(self.undo), disabled=not self.can_undo)
        if scene.is_over:
            others = self.ways_on()
            is_crowded = len(others) > 2
        else:
            aids = saves.options.aids
            others = turn_buttons(self._table, is_quick=saves.preferences.quick_play)
            if "suggest" in aids:
                others.insert(0, icon_button(_("Hint"), on(self.hint), disabled=scene.phase == "waiting"))
            is_crowded = "suggest" in aids or "unseen" in aids or scene.players.is_shared
        return h("div.controls", None if scene.players.is_online else undo, *others, data_crowded=is_crowded)

    def undo(self) -> None:
        self.source.change(self.source.game.undone())
        self._table.lay()

    def hint(self) -> None:
        if self.state == "your-turn":
            self.source.change(self.source.game.as_practice("suggestion"))
            self._table.work_out(self._suggestion())

    def _suggestion(self) -> Search[None]:
        # Only when used, to cost start-up nothing.
        from escoba.game.coach.weighing import weigh
        from escoba.ui.coach.reasons import why_suggested

        yield
        view = self._table.scene.position
        move = yield from self.source.game.think()
        weighing = yield from weigh(view, move)
        self._table.advise(move, lambda: why_suggested(view, weighing, move), "reason")

    def pause(self) -> None:
        from escoba.app.dialogs.pause import MatchPause  # only when used, to cost start-up nothing

        self.context.show(MatchPause(self.context, self.source, self.pause_buttons))
