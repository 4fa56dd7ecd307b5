"""A match that is played on this device, with Undo and the aids: the current one, or a second try."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Any

from escoba._language import _
from escoba.app.match.source import LocalMatch
from escoba.app.match.table import MatchTable
from escoba.app.match.table_screen import Parts, Paused
from escoba.app.screen import Context
from escoba.slices import Search, Task
from escoba.storage.preferences import Preferences
from escoba.ui.actions import Action, on
from escoba.ui.describe import practice_text, table_text
from escoba.ui.icons import icon_button
from escoba.ui.nodes import Node
from escoba.ui.table.play_area import cover_button, turn_buttons
from escoba.ui.table.scene import Scene
from escoba.ui.table.table import Table
from escoba.ui.timing import Due
from escoba.ui.widgets import button

if TYPE_CHECKING:
    from escoba.app.match.tutor import Tutor


class MatchScreen(MatchTable):
    def __init__(self, context: Context, source: LocalMatch) -> None:
        super().__init__(context)
        self._source = source
        self._table = Table(source, self.preferences)
        self._tutor: Tutor | None = None

    @property
    def source(self) -> LocalMatch:
        return self._source

    @property
    def table(self) -> Table:
        return self._table

    @property
    def can_undo(self) -> bool:
        return self.source.game.has_begun and not self.source.players.is_online

    @property
    def shows_unseen(self) -> bool:
        return "unseen" in self.context.saves.options.aids

    def preferences(self) -> Preferences:
        return self.context.saves.preferences

    @property
    def tutor(self) -> "Tutor | None":
        if "tutor" not in self.context.saves.options.aids or self.source.players.is_online:
            return None
        from escoba.app.match.tutor import Tutor  # only when used, to cost start-up nothing

        self._tutor = self._tutor or Tutor(self)
        return self._tutor

    def due(self) -> Due:
        play = self.source.latest_play
        return (play and self.tutor and self.tutor.due(play)) or super().due()

    def idle_work(self) -> Task[Any] | None:
        return self.tutor.idle_work() if self.tutor else None

    @abstractmethod
    def ways_on(self) -> Parts:
        """The buttons under a round's result."""

    @abstractmethod
    def pause_buttons(self) -> Parts: ...

    def shortcuts(self, value: str) -> list[Action]:
        """A result keeps the keys of the buttons that it leaves to a dialog."""
        keys = [on(self.pause), *[on(self.undo)] * self.can_undo] if self._table.scene.is_over else []
        return [*super().shortcuts(value), *keys]

    def controls(self, scene: Scene) -> Parts:
        if scene.is_over:
            return self.ways_on()
        undo = icon_button(_("Undo"), on(self.undo), disabled=not self.can_undo)
        hint = icon_button(_("Hint"), on(self.hint), disabled=scene.phase == "waiting")
        return (
            None if scene.players.is_online else undo,
            hint if "suggest" in self.context.saves.options.aids else None,
            *turn_buttons(self._table),
            cover_button(self._table),
        )

    def undo_button(self) -> Node | None:
        """For a dialog over a result."""
        return button(_("Undo"), on(self.undo)) if self.can_undo else None

    def paused(self) -> Paused:
        game, is_over = self.source.game, self._table.scene.is_over
        note = f" {practice_text(game.practice)}" if game.practice and not self.source.is_retry else ""
        about = f"{table_text(game.match.rules, game.players)}.{note}"
        return Paused(about, [self.undo_button() if is_over else None, *self.pause_buttons()], not is_over)

    def undo(self) -> None:
        self.context.close_dialogs()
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
