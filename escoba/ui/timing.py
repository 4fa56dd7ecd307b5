"""What the page waits for when it is not waiting for the player."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from escoba.slices import Task


class Timer(NamedTuple):
    wait_ms: int  # at the normal pace
    advance: Callable[[], bool]  # true if there is news to draw
    subject: object  # while it stays equal, a redraw does not start the wait again


Due: TypeAlias = Task[Any] | Timer | None
