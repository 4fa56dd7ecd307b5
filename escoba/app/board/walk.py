"""Where the board stands, and the plays that were tried to get there."""

from typing import NamedTuple

from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.view import View
from escoba.ui.table.selection import Selection


class Walk(NamedTuple):
    match: Match
    ahead: tuple[Move, ...] = ()  # the play that was made here, or the rest of an exact line
    behind: tuple["Walk", ...] = ()  # the position of each play that was tried
    selection: Selection = Selection()

    @property
    def view(self) -> View:
        """Of the seat to play."""
        return self.match.view(self.match.to_play or 0)

    @property
    def move(self) -> Move | None:
        return self.ahead[0] if self.ahead else None

    @property
    def played(self) -> Move | None:
        """The play that was really made here."""
        return None if self.behind else self.move

    def along(self, moves: tuple[Move, ...]) -> "Walk":
        return Walk(
            self.match.play(moves[0]), moves[1:], (*self.behind, self._replace(selection=Selection()))
        )
