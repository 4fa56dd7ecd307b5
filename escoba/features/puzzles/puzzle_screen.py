"""One puzzle after another: at the player's level, on a theme, of those that were missed, or as a run."""

from escoba._language import _, ngettext
from escoba.app.screen import Context, link
from escoba.app.training.parts import BACK_TO_TRAIN, sketch
from escoba.app.training.runs import best_run_text, new_run
from escoba.app.training.themes import theme_of, theme_title
from escoba.features.puzzles.choosing import at_level, next_in_run
from escoba.features.puzzles.exercise import Exercise
from escoba.features.puzzles.solving import SolvingScreen
from escoba.game.coach.puzzle_log import MISSES_IN_A_RUN, Answer
from escoba.game.players import DUEL, PLAYER
from escoba.game.puzzle import Puzzle
from escoba.storage.coaching import puzzle_rating
from escoba.storage.schema import PUZZLES
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import main_button
from escoba.ui.words import signed


class PuzzleScreen(SolvingScreen):
    """Puzzles at the player's level."""

    parents: tuple[str, ...] = BACK_TO_TRAIN
    series = ""  # its part of the address
    puzzle: Puzzle | None

    def __init__(self, context: Context, pool: list[Puzzle], first: Puzzle | None = None) -> None:
        super().__init__(context)
        self._pool, self._saved = pool, context.saves[PUZZLES]
        self._gain: int | None = None  # of the last answer, if it was a first try
        self._read()
        self._set(first or self._choose())

    def ask(self) -> None:
        self._read()
        self._set(self._choose())

    def refresh(self) -> bool:
        before = self.progress
        if self.state == "round-over" or self._saved.get() == before:
            return False
        self._read()
        if self.puzzle and self._still_stands(self.puzzle, before.standing.tries[self.puzzle.id]):
            return False
        self.ask()
        return True

    def title(self) -> str:
        return _("Puzzles")

    def standing(self) -> str:
        return self._rating_text()

    def outcome(self) -> tuple[str, str]:
        assert self.puzzle is not None
        about = _("Puzzle {id}. Theme: {theme}. Difficulty: {number}.").format(
            id=self.puzzle.id, theme=self._theme_of(self.puzzle), number=self.puzzle.rating
        )
        return self._news(), about

    def without_exercise(self) -> list[Node | None]:
        return [
            sketch("puzzle"),
            h("h2", _("No missed puzzles are left")),
            main_button(_("Solve a puzzle"), link(self.context, "puzzles")),
        ]

    def _read(self) -> None:
        self.progress, self.rating = self._saved.get(), puzzle_rating(self.context.saves)

    def _choose(self) -> Puzzle | None:
        return at_level(self._pool, self.progress, self.rating)

    def _set(self, puzzle: Puzzle | None) -> None:
        self.puzzle = puzzle
        self.exercise = puzzle and Exercise(puzzle.start().view(PLAYER), DUEL, self._record, puzzle.answers())
        self.route = "/".join(filter(None, ["puzzles", self.series, str(puzzle.id) if puzzle else ""]))

    def _still_stands(self, puzzle: Puzzle, tries_before: int) -> bool:
        """After another tab has answered something."""
        return self.progress.standing.tries[puzzle.id] == tries_before

    def _theme_of(self, puzzle: Puzzle) -> str:
        return theme_title(theme_of(puzzle.themes[0]))

    def _rating_text(self) -> str:
        return _("Your puzzle rating: {number}").format(number=self.rating)

    def _news(self) -> str:
        if self._gain is None:
            return _("Only a first try moves your rating")
        return f"{self._rating_text()} ({signed(self._gain)})" if self._gain else self._rating_text()

    def _record(self, is_right: bool) -> None:
        assert self.puzzle is not None
        self._read()
        now, before = int(self.context.device.now().timestamp()), self.rating
        answer = Answer(now, self.puzzle.id, is_right, self.puzzle.rating)
        self._saved.update(lambda log: log.after(answer, before, in_run=self.series == "run"))
        self._read()
        self._gain = self.rating - before if self.progress.standing.tries[answer.puzzle] == 1 else None


class ThemeScreen(PuzzleScreen):
    parents = (*BACK_TO_TRAIN, "practice")

    def __init__(
        self, context: Context, pool: list[Puzzle], first: Puzzle | None, series: str, habits: tuple[str, ...]
    ) -> None:
        self.series, self._theme = series, theme_of(habits[0])
        themed = [one for one in pool if any(habit in one.themes for habit in habits)]
        super().__init__(context, themed or pool, first)

    def title(self) -> str:
        return theme_title(self._theme)

    def _theme_of(self, _puzzle: Puzzle) -> str:
        return self.title()


class MissedScreen(PuzzleScreen):
    series = "missed"

    def title(self) -> str:
        return _("Missed puzzles")

    def standing(self) -> str:
        return _("Left to put right: {count}").format(count=len(self.progress.missed))

    def _choose(self) -> Puzzle | None:
        by_id = {one.id: one for one in self._pool}
        return next((by_id[number] for number in self.progress.missed if number in by_id), None)


class RunScreen(PuzzleScreen):
    series = "run"

    def title(self) -> str:
        return _("A run of puzzles")

    def standing(self) -> str:
        run, text = self.progress.run, _("Solved: {solved} · Misses: {missed} of {most}")
        return text.format(solved=run.solved, missed=run.missed, most=MISSES_IN_A_RUN)

    def outcome(self) -> tuple[str, str]:
        news, about = super().outcome()
        return f"{self.standing()} · {news}", about

    def without_exercise(self) -> list[Node | None]:
        run, best = self.progress.run, self.progress.best_run
        solved = ngettext("{count} puzzle solved", "{count} puzzles solved", run.solved)
        record = _("That is your best run.") if run.solved == best else best_run_text(best)
        return [
            sketch("puzzle"),
            h("h2", _("The run is over")),
            h("p.figure", solved.format(count=run.solved)),
            h("p", record) if best else None,
            h("p", self._rating_text()),
            main_button(_("Start a run"), on(new_run, self.context)),
        ]

    def _choose(self) -> Puzzle | None:
        return None if self.progress.run.is_over else next_in_run(self._pool, self.progress)

    def _still_stands(self, puzzle: Puzzle, _tries_before: int) -> bool:
        return puzzle == self._choose()
