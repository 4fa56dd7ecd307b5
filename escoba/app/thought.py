"""A move being thought out, a slice at a time."""

from escoba.bots.search import Search
from escoba.engine.moves import Move


class Thought:
    def __init__(self, search: Search[Move]) -> None:
        self._search = search
        self.move: Move | None = None
        # The simple levels are done at once.
        self.advance()

    @property
    def is_running(self) -> bool:
        return self.move is None

    def advance(self) -> bool:
        """Always false: there is nothing to draw until the table has taken the move."""
        try:
            next(self._search)
        except StopIteration as stop:
            self.move = stop.value
        return False
