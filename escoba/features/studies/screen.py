"""One study on the table: its attempt, hints and walkthrough. Every change is saved at once."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from escoba._language import _
from escoba.app.comparison import Comparison
from escoba.engine.notation import parse_move
from escoba.features.studies.attempt import Attempt, attempt_after
from escoba.features.studies.catalogue import Study
from escoba.features.studies.walkthrough import Walkthrough, walkthrough
from escoba.game.analysis import best_move
from escoba.game.players import DUEL
from escoba.storage.study_progress import HINTS, MOST_SLIPS, Solved, StudyProgress
from escoba.ui.categories import last_capture_text
from escoba.ui.table.selection import Prompt, Selection
from escoba.ui.table.table import Table


def _target_lost() -> Prompt:
    return Prompt(_("The target is already lost"), _("Undo, and try another play. No hint spent."), "refused")


def _no_hints() -> Prompt:
    return Prompt(_("No hints left"), _("Both hints for this study are spent."), "refused")


class Sitting:
    def __init__(self, study: Study, study_progress: StudyProgress, today: Callable[[], date]) -> None:
        self.study = study
        self._study_progress = study_progress
        self._today = today
        self.progress = study_progress.get_checked(study.name, lambda moves: attempt_after(study, moves))
        self.table = Table(attempt_after(study, self.progress.moves))
        self.walkthrough: Walkthrough | None = None

    @property
    def attempt(self) -> Attempt:
        return self.table.game

    @property
    def shown_table(self) -> Table[Attempt]:
        table, shown = self.table, self.walkthrough
        if shown:
            return Table(self.attempt, shown.steps[shown.place :])
        if table.phase == "your-turn" and not (table.selection.cards or table.note):
            return replace(table, note=Prompt(_("Your turn"), last_capture_text(table.view, DUEL)))
        return table

    @property
    def hints_left(self) -> int:
        return HINTS - self.progress.hints

    @property
    def offers_undo(self) -> bool:
        return self.table.note == _target_lost()

    def comparison(self) -> Comparison:
        return Comparison(self.study.start, self.attempt.moves[0], DUEL)

    def act(self, action: str, value: str = "", *, auto_select: bool = False) -> None:
        is_over = self.table.phase == "round-over"
        match action:
            case "restart":
                self._lay(Table(attempt_after(self.study, ())))
            case "hint":
                self._hint()
            case "refutation" if is_over and (slip := self.attempt.slip()):
                self.walkthrough = walkthrough(*slip, self.study.target)
            case "show-line" if is_over:
                self.walkthrough = walkthrough(self.study.start, parse_move(value), self.study.target)
            case "step-on" | "step-back" if self.walkthrough:
                self.walkthrough = self.walkthrough.stepped(1 if action == "step-on" else -1)
            case "end-walkthrough":
                self.walkthrough = None
            case _ if not self.walkthrough:
                self._lay(self.table.acted(action, value, auto_select=auto_select))

    def _hint(self) -> None:
        table = self.table
        # A double tap must not spend both hints on one play.
        if table.phase != "your-turn" or (table.note and table.note.tone == "ready"):
            return
        is_lost = self.attempt.is_lost
        if is_lost or not self.hints_left:
            self.table = replace(table, refusal="", note=_target_lost() if is_lost else _no_hints())
            return
        move = best_move(self.attempt.match)
        hinted = Table(self.attempt, selection=Selection.of(move))
        advice = (
            _("Hint: this capture keeps the target.")
            if move.taken
            else _("Hint: leave this card on the table.")
        )
        self.table = replace(hinted, note=Prompt(hinted.prompt.headline, advice, "ready"))
        self.progress = self.progress._replace(hints=self.progress.hints + 1)
        self._study_progress.put(self.study.name, self.progress)

    def _lay(self, table: Table[Attempt]) -> None:
        before, after, progress = self.attempt, table.game, self.progress
        self.table, self.walkthrough = table, None
        if after.moves == before.moves:
            return
        if after.is_lost and not before.is_lost:
            progress = progress._replace(slips=min(progress.slips + 1, MOST_SLIPS))
        if after.is_solved and not progress.solved:
            progress = progress._replace(solved=Solved(self._today(), progress.hints, progress.slips))
        self.progress = progress._replace(moves=after.moves)
        self._study_progress.put(self.study.name, self.progress)
