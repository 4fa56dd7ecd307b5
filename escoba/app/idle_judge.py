"""Judges the plays of a match soon after they are made, with nothing on show."""

from importlib import import_module

from escoba.slices import Search, Task
from escoba.storage.saves import Saves

# Importing the coach in one go would hold up a tap.
_IMPORT_STEPS = (
    "bots.solver",
    "bots.master.standings",
    "bots.master.fitted",
    "bots.master.playouts",
    "bots.master.match_odds",
    "game.coach.weighing",
    "game.coach.skill",
    "storage.skill_lines",
    "storage.coaching",
    "storage.recent_marks",
    "storage.well_played",
    "storage.feats",
)


class IdleJudge:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._task: Task[None] | None = None

    def due(self) -> Task[None] | None:
        if not (self._task and self._task.is_running):
            self._task = Task(self._judge()) if self._saves.matches.to_judge else None
        return self._task

    def _judge(self) -> Search[None]:
        for module in _IMPORT_STEPS:
            import_module(f"escoba.{module}")
            yield
        from escoba.app.judging import summarise

        while self._saves.matches.to_judge:
            yield from summarise(self._saves, self._saves.matches.to_judge.pop())
