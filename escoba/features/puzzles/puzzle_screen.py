"""One puzzle after another: at the player's level, on a theme, or as a run."""

from escoba._language import _, ngettext
from escoba.app.screen import Context
from escoba.features.puzzles.choosing import at_level, from_matches, next_in_run
from escoba.features.puzzles.exercise import Exercise
from escoba.features.puzzles.pool import pool_of
from escoba.features.puzzles.solving import SolvingScreen
from escoba.game.coach.puzzle_log import MISSES_IN_A_RUN, Answer, Run
from escoba.game.players import DUEL, PLAYER
from escoba.game.puzzle import Puzzle
from escoba.storage.schema import PUZZLES
from escoba.ui.actions import on
from escoba.ui.coach.habit_words import habit_title
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import main_button
from escoba.ui.words import signed


def run_text(run: Run) -> str:
    text = _("Solved: {solved} · Misses: {missed} of {most}")
    return text.format(solved=run.solved, missed=run.missed, most=MISSES_IN_A_RUN)


def best_run_text(count: int) -> str:
    return _("Your best run: {count}").format(count=count)


def _now(context: Context) -> int:
    return int(context.device.now().timestamp())


def new_run(context: Context) -> None:
    """Unless another tab has begun one."""
    context.saves[PUZZLES].update(lambda log: log.with_new_run(_now(context)))
    context.go("puzzles/run")


class PuzzleScreen(SolvingScreen):
    """Puzzles at the player's level."""

    parents = ("", "puzzles")
    puzzle: Puzzle | None = None
    is_run = False

    def __init__(self, context: Context, route: str, theme: str = "") -> None:
        super().__init__(context)
        self.route, self._theme, self._pool = route, theme, pool_of(context.device)
        self._saved = context.saves[PUZZLES]
        self.progress = self._saved.get()
        self._start = 0 if self.progress.answers else from_matches(context.saves)[0]
        self._gain = 0

    @property
    def rating(self) -> int:
        return self.progress.standing.rating if self.progress.answers else self._start

    @property
    def state(self) -> str:
        return "waiting" if self._pool.is_fetching else super().state

    def enter(self) -> None:
        if self._pool.puzzles:
            self.ask()
        else:
            self.fetch()

    def fetch(self) -> None:
        self._pool.fetch(self.ask)

    def ask(self) -> None:
        self.progress = self._saved.get()
        self.puzzle = puzzle = self._choose() if self._pool.puzzles else None
        self.exercise = puzzle and Exercise(puzzle.start().view(PLAYER), DUEL, self._record, puzzle.answers())

    def refresh(self) -> bool:
        if self.state == "round-over" or self._saved.get() == self.progress:
            return False
        self.progress = self._saved.get()
        if not self._pool.puzzles or self._choose() == self.puzzle:
            return False
        self.ask()
        return True

    def title(self) -> str:
        return habit_title(self._theme) if self._theme else _("Puzzles")

    def standing(self) -> str:
        return _("Your puzzle rating: {number}").format(number=self.rating)

    def outcome(self) -> tuple[str, str]:
        assert self.puzzle is not None
        theme = self._theme if self._theme in self.puzzle.themes else self.puzzle.themes[0]
        about = _("Theme: {theme}. Difficulty: {number}.")
        return self._news(), about.format(theme=habit_title(theme), number=self.puzzle.rating)

    def without_exercise(self) -> list[Node | None]:
        if self._pool.is_fetching:
            return [h("p", _("Loading the puzzles…"), role="status")]
        trouble = _("The puzzles could not be loaded. Check your connection, and try again.")
        return [
            h("p.outcome", trouble, role="alert", data_error=True),
            main_button(_("Try again"), on(self.fetch)),
        ]

    def _news(self) -> str:
        return f"{self.standing()} ({signed(self._gain)})" if self._gain else self.standing()

    def _choose(self) -> Puzzle | None:
        themed = [one for one in self._pool.puzzles if self._theme in one.themes]
        return at_level(themed or self._pool.puzzles, self.progress, self.rating)

    def _record(self, is_right: bool) -> None:
        assert self.puzzle is not None
        before, answer = self.rating, Answer(_now(self.context), self.puzzle.id, is_right, self.puzzle.rating)
        self._saved.update(lambda log: log.after(answer, before, in_run=self.is_run))
        self.progress = self._saved.get()
        self._gain = self.rating - before


class RunScreen(PuzzleScreen):
    is_run = True

    def title(self) -> str:
        return _("A run of puzzles")

    def standing(self) -> str:
        return run_text(self.progress.run)

    def without_exercise(self) -> list[Node | None]:
        run, best = self.progress.run, self.progress.best_run
        if not run.is_over:
            return super().without_exercise()
        solved = ngettext("{count} puzzle solved", "{count} puzzles solved", run.solved)
        return [
            h("h2", _("The run is over")),
            h("p.figure", solved.format(count=run.solved)),
            h("p", _("That is your best run.") if run.solved == best else best_run_text(best))
            if best
            else None,
            main_button(_("Start a run"), on(new_run, self.context)),
        ]

    def _news(self) -> str:
        return self.standing()

    def _choose(self) -> Puzzle | None:
        return None if self.progress.run.is_over else next_in_run(self._pool.puzzles, self.progress)
