"""Work on many matches, with a dialog that shows its progress if it takes a while."""

from collections.abc import Callable
from typing import Generic, TypeVar

from escoba._language import _
from escoba.app.screen import Context, Dialog
from escoba.slices import Search, Task
from escoba.storage.backups import Tell
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.timing import Due
from escoba.ui.widgets import main_button
from escoba.ui.words import grouped

# Enough that a few matches are done before anything is drawn. A slice is about a round.
_SLICES_AT_ONCE = 40
_SLICES_BETWEEN_REDRAWS = 150
_Answer = TypeVar("_Answer")


class Job(Dialog, Generic[_Answer]):
    """Closing the dialog drops the work."""

    def __init__(
        self,
        context: Context,
        title: str,
        work: Callable[[Tell], Search[_Answer]],
        then: Callable[[_Answer], None] = lambda _answer: None,
    ) -> None:
        """`title` is untranslated."""
        super().__init__(context)
        self._title, self._done, self._total = title, 0, 0
        self._work = work(self._note)
        self._task = Task(self._working(then), _SLICES_BETWEEN_REDRAWS)
        self.is_shown = False

    def start(self) -> None:
        if self._task.run(_SLICES_AT_ONCE).is_running:
            self.is_shown = True
            self.context.show(self)

    def close(self) -> None:
        self._work.close()
        if self.is_shown:
            super().close()
        self.context.refresh()

    def due(self) -> Due:
        return self._task

    def view(self) -> list[Node]:
        count = _("Matches: {done} of {total}").format(done=grouped(self._done), total=grouped(self._total))
        body = [
            h("p", _("Keep the game open until it is done."), role="status"),
            h("progress", max=self._total or 1, value=self._done, aria_label=_(self._title)),
            h("small", count) if self._total else None,
        ]
        return self.frame(_(self._title), body, main_button(_("Stop"), on(self.close)))

    def _note(self, done: int, total: int) -> None:
        self._done, self._total = done, total

    def _working(self, then: Callable[[_Answer], None]) -> Search[None]:
        answer = yield from self._work
        self.close()
        then(answer)
