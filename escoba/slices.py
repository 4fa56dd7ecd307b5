"""Work done in slices. A caller pauses a search by waiting, and cancels it by dropping it."""

from collections.abc import Generator
from typing import Generic, Self, TypeAlias, TypeVar

_Answer = TypeVar("_Answer")
Search: TypeAlias = Generator[None, None, _Answer]


def finish(search: Search[_Answer]) -> _Answer:
    """Runs a search to its end, without pausing."""
    try:
        while True:
            next(search)
    except StopIteration as stop:
        answer: _Answer = stop.value
        return answer


class Task(Generic[_Answer]):
    """A search that the page runs between taps."""

    def __init__(self, search: Search[_Answer], redraw_every: int = 0) -> None:
        """`redraw_every` is in slices, for a search whose progress is on show."""
        self._search, self._redraw_every = search, redraw_every
        self.slices = 0
        self.is_running = True
        self.answer: _Answer | None = None

    def advance(self) -> bool:
        """Does a slice. True if there is an answer, or progress worth drawing."""
        self.slices += 1
        try:
            next(self._search)
        except StopIteration as stop:
            self.answer, self.is_running = stop.value, False
            return True
        return bool(self._redraw_every) and self.slices % self._redraw_every == 0

    def run(self, slices: int) -> Self:
        """A head start, so that a short search is done before anything is drawn."""
        while self.is_running and self.slices < slices:
            self.advance()
        return self
