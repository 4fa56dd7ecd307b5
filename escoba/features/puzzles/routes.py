"""`puzzles/SERIES/ID` is one puzzle, and the series says which comes next. Either part may be left out."""

from escoba._language import lazy
from escoba.app.screen import Context, Screen
from escoba.app.training.parts import refuse
from escoba.app.training.pools import with_pool
from escoba.app.training.themes import THEMES
from escoba.engine.errors import quote
from escoba.features.puzzles.choosing import next_in_run
from escoba.features.puzzles.puzzle_screen import MissedScreen, PuzzleScreen, RunScreen, ThemeScreen
from escoba.game.coach.habits import HABITS
from escoba.game.puzzle import Puzzle, parse_puzzles
from escoba.storage.schema import PUZZLES

# A theme's series may be named by the theme, or by one of its habits.
_THEMED = {habit: (habit,) for habit in HABITS} | {
    name: theme.habits for name, theme in THEMES.items() if theme.habits
}


def _screen(context: Context, pool: list[Puzzle], series: str, first: Puzzle | None) -> Screen:
    """A puzzle that is no part of the series here, as in somebody else's link, opens by itself."""
    log = context.saves[PUZZLES].get()
    if series == "run" and (
        first is None
        or log.was_last_in_run(first.id)
        or (first == next_in_run(pool, log) and not log.run.is_over)
    ):
        return RunScreen(context, pool)
    if series == "missed" and (first is None or first.id in log.standing.tries):
        return MissedScreen(context, pool, first)
    habits = _THEMED.get(series, ())
    if habits and (first is None or set(habits) & set(first.themes)):
        return ThemeScreen(context, pool, first, series, habits)
    return PuzzleScreen(context, pool, first)


def _opened(context: Context, puzzles: dict[int, Puzzle], text: str) -> Screen | str:
    series, _slash, number = text.partition("/")
    if series not in ("next", "run", "missed", *_THEMED):
        series, number = "next", text
    first = next((one for one in puzzles.values() if str(one.id) == number), None)
    if number and first is None:
        refuse(context, lazy("there is no puzzle {name}", name=quote(number)))
        return "train"
    return _screen(context, list(puzzles.values()), series, first)


def open(context: Context, path: str) -> Screen | str:
    text = path.partition("/")[2]
    return with_pool(context, path, "puzzles", parse_puzzles, lambda pool: _opened(context, pool, text))
