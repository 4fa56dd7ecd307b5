"""Where each of the puzzles' routes leads."""

from escoba.app.screen import Context, Screen
from escoba.features.puzzles.overview import Overview
from escoba.features.puzzles.puzzle_screen import PuzzleScreen, RunScreen
from escoba.game.coach.habits import HABITS


def open(context: Context, path: str) -> Screen:
    kind = path.partition("/")[2]
    if kind in HABITS:
        return PuzzleScreen(context, path, kind)
    if kind == "next":
        return PuzzleScreen(context, path)
    return RunScreen(context, path) if kind == "run" else Overview(context)
