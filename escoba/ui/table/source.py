"""Where a table's cards and plays come from: a match, a room, a study or the tutorial."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from escoba.engine.moves import Move
from escoba.engine.view import View
from escoba.game.players import Players
from escoba.slices import Search

# The pause before a computer plays, so that its turn can be told from the last.
COMPUTERS_PAUSE_MS = 550


class Step(NamedTuple):
    """A play that is not made at this device's table."""

    pause_ms: int
    think: Callable[[], Search[Move]]


def known(move: Move) -> Search[Move]:
    """For a step that needs no thought."""
    yield from ()
    return move


class MoveSource(Protocol):
    @property
    def players(self) -> Players: ...

    @property
    def is_finished(self) -> bool:
        """Whether the match has ended, by points or by a resignation."""

    def view(self, seat: int) -> View: ...

    def submit(self, move: Move) -> None:
        """Makes and saves a play. To turn a person's down, it raises an IllegalError that says why."""

    def next_step(self) -> Step | None:
        """None while the next play is a person's, or has yet to arrive."""
