"""Judges the plays of a match soon after they are made, and keeps the ladder up with the ratings."""

from escoba.app.late_imports import COACH, import_in_slices
from escoba.slices import Search, Task
from escoba.storage.saves import Saves


class IdleJudge:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._task: Task[None] | None = None
        self._catching_up: Task[None] | None = None

    def chore(self) -> Task[None] | None:
        """Gives the ladder the ratings that are already stored."""
        if self._saves.ladder.needs_ratings:
            self._saves.ladder.needs_ratings, self._catching_up = False, Task(self._catch_up())
        return self._catching_up if self._catching_up and self._catching_up.is_running else None

    def _catch_up(self) -> Search[None]:
        from escoba.storage.well_played import catch_up

        yield from catch_up(self._saves)

    def due(self) -> Task[None] | None:
        if not (self._task and self._task.is_running):
            self._task = Task(self._judge()) if self._saves.matches.to_judge else None
        return self._task

    def _judge(self) -> Search[None]:
        yield from import_in_slices(COACH)
        from escoba.app.judging import summarise

        while self._saves.matches.to_judge:
            yield from summarise(self._saves, self._saves.matches.to_judge.pop())
