"""One study on the table: its attempt, hints and walkthrough. Every change is saved at once."""

from escoba._language import N_, _
from escoba.app.screen import Context
from escoba.engine.moves import Move
from escoba.engine.notation import parse_move
from escoba.engine.view import View
from escoba.features.studies.attempt import Attempt, attempt_after
from escoba.features.studies.catalogue import Study
from escoba.features.studies.walkthrough import Walkthrough, walkthrough
from escoba.game.analysis import best_move, search_best_move
from escoba.game.players import COMPUTER, DUEL
from escoba.storage.study_progress import HINTS, MOST_SLIPS, Progress, Solved
from escoba.ui.categories import last_capture_text
from escoba.ui.table.scene import Scene
from escoba.ui.table.selection import Prompt
from escoba.ui.table.source import COMPUTERS_PAUSE_MS, Step
from escoba.ui.table.table import Table


def _target_lost(_scene: Scene) -> Prompt:
    return Prompt(_("The target is already lost"), _("Undo, and try another play. No hint spent."), "refused")


def _no_hints(_scene: Scene) -> Prompt:
    return Prompt(_("No hints left"), _("Both hints for this study are spent."), "refused")


def _last_capture(scene: Scene) -> Prompt:
    return Prompt(_("Your turn"), last_capture_text(scene.view, DUEL))


class OpenStudy:
    """It is its table's `MoveSource`."""

    players = DUEL
    is_finished = False  # a study ends with its round, and so never as a match does
    walkthrough: Walkthrough | None

    def __init__(self, context: Context, study: Study) -> None:
        self._context, self._saved, self.study = context, context.saves.study_progress, study
        self._load()
        self.table = Table(self)

    @property
    def scene(self) -> Scene:
        scene, shown = self.table.scene, self.walkthrough
        if shown:
            return scene._replace(moments=shown.steps[shown.place :])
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
        scene = self.table.scene
        # A double tap must not spend both hints on one play.
        if scene.phase != "your-turn" or (scene.note and scene.prompt.tone == "ready"):
            return
        is_lost = self.attempt.is_lost
        if is_lost or not self.hints_left:
            self.table.note(_target_lost if is_lost else _no_hints)
            return
        move = best_move(self.attempt.match)
        advice = (
            N_("Hint: this capture keeps the target.")
            if move.taken
            else N_("Hint: leave this card on the table.")
        )
        self.table.advise(move, lambda: _(advice))
        self._save(self.progress._replace(hints=self.progress.hints + 1))

    def refutation(self) -> None:
        if slip := self.attempt.slip():
            self.walkthrough = walkthrough(*slip, self.study.target)

    def show_line(self, first: str) -> None:
        self._context.close_dialogs()
        self.walkthrough = walkthrough(self.study.start, parse_move(first), self.study.target)

    def step_on(self) -> None:
        self.walkthrough = self.walkthrough and self.walkthrough.stepped(1)

    def step_back(self) -> None:
        self.walkthrough = self.walkthrough and self.walkthrough.stepped(-1)

    def end_walkthrough(self) -> None:
        self.walkthrough = None

    def _load(self) -> None:
        study = self.study
        self.progress = self._saved.get_checked(study.name, lambda moves: attempt_after(study, moves))
        self.attempt = attempt_after(study, self.progress.moves)
        self.walkthrough = None

    def _change(self, after: Attempt) -> None:
        before, progress = self.attempt, self.progress
        self.attempt, self.walkthrough = after, None
        if after.moves == before.moves:
            return
        if after.is_lost and not before.is_lost:
            progress = progress._replace(slips=min(progress.slips + 1, MOST_SLIPS))
        if after.is_solved and not progress.solved:
            solved = Solved(self._context.device.today(), progress.hints, progress.slips)
            progress = progress._replace(solved=solved)
        self._save(progress._replace(moves=after.moves))
        self._context.device.keep_storage()

    def _save(self, progress: Progress) -> None:
        self.progress = progress
        self._saved.put(self.study.name, progress)
