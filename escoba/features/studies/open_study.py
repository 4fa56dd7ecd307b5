"""One study on the table: its attempt, hints and walkthrough. Every change is saved at once."""

from contextlib import suppress

from escoba._language import N_, _
from escoba.app.screen import Context
from escoba.engine.errors import IllegalError
from escoba.engine.moves import Move
from escoba.engine.notation import parse_move
from escoba.engine.view import View
from escoba.features.studies.attempt import Attempt, attempt_after
from escoba.features.studies.catalogue import Study
from escoba.features.studies.daily import is_daily
from escoba.features.studies.walkthrough import Walkthrough
from escoba.game.analysis import best_move, margins, search_best_move
from escoba.game.players import COMPUTER, DUEL
from escoba.game.studies import HINTS, MOST_SLIPS, Solved, StudyNotes, StudyProgress
from escoba.storage.schema import STUDIES, STUDY_NOTES
from escoba.ui.categories import last_capture_text
from escoba.ui.table.scene import Scene
from escoba.ui.table.selection import Prompt
from escoba.ui.table.source import COMPUTERS_PAUSE_MS, Step
from escoba.ui.table.table import Table


def _target_lost(_scene: Scene) -> Prompt:
    return Prompt(_("The target is out of reach"), _("Undo, and try another play. No hint spent."), "refused")


def _no_hints(_scene: Scene) -> Prompt:
    return Prompt(_("No hints left"), _("You have used both for this study."), "refused")


def _last_capture(scene: Scene) -> Prompt:
    return Prompt(_("Your turn"), last_capture_text(scene.view, DUEL))


class OpenStudy:
    """It is its table's `MoveSource`."""

    players = DUEL
    is_finished = False  # a study ends with its round, and so never as a match does
    walkthrough: Walkthrough | None

    def __init__(self, context: Context, study: Study) -> None:
        self._context, self._saved, self.study = context, context.saves[STUDIES], study
        self._notes = context.saves[STUDY_NOTES]
        self._load()
        self.table = Table(self)

    @property
    def scene(self) -> Scene:
        scene, shown = self.table.scene, self.walkthrough
        if shown:
            return scene._replace(moments=shown.moments[shown.step :])
        return scene if scene.selection.cards or scene.note else scene._replace(note=_last_capture)

    @property
    def hints_left(self) -> int:
        return HINTS - self.progress.hints

    @property
    def offers_undo(self) -> bool:
        return self.table.scene.note is _target_lost

    def view(self, seat: int) -> View:
        return self.attempt.match.view(seat)

    def submit(self, move: Move) -> None:
        self._change(self.attempt.play(move))

    def next_step(self) -> Step | None:
        match = self.attempt.match
        return (
            Step(COMPUTERS_PAUSE_MS, lambda: search_best_move(match)) if match.to_play == COMPUTER else None
        )

    def refresh(self) -> bool:
        """True if another tab or a backup has changed its progress."""
        if self._saved.get(self.study.name) == self.progress:
            return False
        self._load()
        self.table.lay()
        return True

    def undo(self) -> None:
        self._change(self.attempt.undone())
        self.table.lay()

    def restart(self) -> None:
        self._context.close_dialogs()
        self.begin_again()

    def begin_again(self) -> None:
        self._change(attempt_after(self.study, ()))
        self.table.lay()

    def hint(self) -> None:
        """A hint is spent only where a play can still go wrong, and only once in each position."""
        attempt = self.attempt
        if self.table.scene.phase != "your-turn":
            return
        if attempt.is_lost:
            self.table.note(_target_lost)
            return
        move, outcomes = best_move(attempt.match), margins(attempt.match).values()
        if len(outcomes) == 1:
            advice = N_("This is your only play. No hint spent.")
        elif min(outcomes) >= self.study.target:
            advice = N_("Any play will do. No hint spent.")
        elif not self._pay_for_hint():
            self.table.note(_no_hints)
            return
        elif move.taken:
            advice = N_("Hint: this capture keeps you on track.")
        else:
            advice = N_("Hint: leave this card on the table.")
        self.table.advise(move, lambda: _(advice))

    def show_solution(self) -> None:
        """Puts a solved daily study's winning line back, in place of a later attempt."""
        with suppress(IllegalError):
            solved = attempt_after(self.study, self._notes.get(self.study.name).solution)
            if solved.is_solved and not self.attempt.is_solved:
                self._change(solved)
                self.table.lay()

    def refutation(self) -> None:
        if slip := self.attempt.slip():
            self.walkthrough = Walkthrough(*slip, self.study.target)

    def show_line(self, first: str) -> None:
        self._context.close_dialogs()
        self.walkthrough = Walkthrough(self.study.start, parse_move(first), self.study.target)

    def end_walkthrough(self) -> None:
        self.walkthrough = None

    def _pay_for_hint(self) -> bool:
        name, line = self.study.name, self.attempt.moves
        if self.progress.hints and line in self._notes.get(name).hinted:
            return True
        if not self.hints_left:
            return False
        self._save(self.progress._replace(hints=self.progress.hints + 1))
        self._notes.add(StudyNotes(hinted=frozenset([line])), name)
        return True

    def _load(self) -> None:
        self.progress, self.walkthrough = self._saved.get(self.study.name), None
        try:
            self.attempt = attempt_after(self.study, self.progress.moves)
        except IllegalError as error:
            # All but the attempt is kept.
            self._saved.set_aside(error, self.study.name)
            self._save(self.progress._replace(moves=()))
            self.attempt = attempt_after(self.study, ())

    def _change(self, after: Attempt) -> None:
        before, progress = self.attempt, self.progress
        self.attempt, self.walkthrough = after, None
        if after.moves == before.moves:
            return
        if before.is_solved and is_daily(self.study.name):
            self._notes.update(lambda notes: notes._replace(solution=before.moves), self.study.name)
        if after.is_lost and not before.is_lost:
            progress = progress._replace(slips=min(progress.slips + 1, MOST_SLIPS))
        if after.is_solved and not progress.solved:
            solved = Solved(self._context.device.today(), progress.hints, progress.slips)
            progress = progress._replace(solved=solved)
        self._save(progress._replace(moves=after.moves))

    def _save(self, progress: StudyProgress) -> None:
        self._saved.put(progress, self.study.name)
        self.progress = self._saved.get(self.study.name)
