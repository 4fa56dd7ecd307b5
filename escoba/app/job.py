"""Long work, done a slice at a time."""

from typing import Protocol


class Job(Protocol):
    @property
    def is_running(self) -> bool: ...

    def advance(self) -> bool:
        """Does a slice. True if there is news to draw."""
