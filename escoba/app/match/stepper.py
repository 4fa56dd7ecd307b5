"""A line of play, gone through a step at a time: a study's refutation, or the proof of a review's verdict."""

from collections.abc import Sequence
from itertools import accumulate

from escoba._language import _
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.ui.actions import Action, on
from escoba.ui.nodes import Node
from escoba.ui.widgets import button, main_button


class Stepper:
    def __init__(self, start: Match, moves: Sequence[Move], closing_steps: int = 0) -> None:
        """There is a step for each position, and then any closing ones."""
        self.moves = moves
        self.positions = list(accumulate(moves, Match.play, initial=start))  # before each play, and the end
        self.step, self._last = 0, len(moves) + closing_steps

    @property
    def is_at_end(self) -> bool:
        return self.step == self._last

    def step_on(self) -> None:
        self.step += 1

    def step_back(self) -> None:
        self.step -= 1

    def buttons(self, leave: Action) -> list[Node]:
        back = button(_("Back"), on(self.step_back), disabled=not self.step)
        return [
            back,
            main_button(_("Done"), leave) if self.is_at_end else main_button(_("Next"), on(self.step_on)),
        ]
