"""Where the board stands: on the line that was played, or on one that is being tried from it."""

from collections.abc import Sequence

from escoba.app.match.stepper import Stepper
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.view import View


class Walk:
    def __init__(self, start: Match, played: Sequence[Move] = (), step: int = 0) -> None:
        self.played = self.line = Stepper(start, played)
        self.played.step = step  # while another line is tried, it stays where that began

    @property
    def is_trying(self) -> bool:
        return self.line is not self.played

    @property
    def match(self) -> Match:
        return self.line.positions[self.line.step]

    @property
    def view(self) -> View:
        """Of the seat to play."""
        return self.match.view(self.match.to_play or 0)

    @property
    def move(self) -> Move | None:
        """The next one of the line."""
        return None if self.line.is_at_end else self.line.moves[self.line.step]

    def step_back(self) -> None:
        self.line.step_back()
        if self.line.step == self.played.step:
            self.come_back()

    def come_back(self) -> None:
        self.line = self.played

    def follow(self, moves: Sequence[Move]) -> None:
        """Makes the first, and has the others ready."""
        line, step = self.line, self.line.step
        if tuple(line.moves[step : step + len(moves)]) != tuple(moves):
            self.line = Stepper(line.positions[0], [*line.moves[:step], *moves])
        self.line.step = step + 1
