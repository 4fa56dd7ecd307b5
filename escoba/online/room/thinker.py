"""The computers' thinking, which is done in slices while the game gets on with other things."""

from escoba.engine.moves import Move
from escoba.engine.view import View
from escoba.game.game import Game
from escoba.slices import Task


class Thinker:
    def __init__(self) -> None:
        self._question: tuple[str, View] | None = None
        self._task: Task[Move] | None = None
        self.has_news = False  # whoever takes it in clears this

    @property
    def is_thinking(self) -> bool:
        return self._task is not None and self._task.is_running

    def move(self, game: Game) -> Move | None:
        """Of the computer whose turn it is. None until that is worked out."""
        question = game.seed, game.match.view(game.match.to_play or 0)
        if self._task is None or question != self._question:
            self._question, self._task = question, Task(game.think())
        return self._task.answer

    def advance(self) -> None:
        if self._task and self._task.is_running:
            self.has_news |= self._task.advance()
