"""One position with one play to make, and the coach's verdict on it. It knows only the solver's view."""

from collections.abc import Callable, Sequence

from escoba._language import _
from escoba.engine.moves import Move
from escoba.engine.view import View
from escoba.game.coach.grading import Verdict, judge_after
from escoba.game.coach.weighing import Weighing, is_open, weigh
from escoba.game.players import Players
from escoba.slices import Search, Task
from escoba.ui.table.moments import Moment
from escoba.ui.table.scene import Scene
from escoba.ui.table.selection import Prompt, Selection
from escoba.ui.table.table import Table
from escoba.ui.timing import Due
from escoba.ui.words import card_name, sum_text


class Exercise:
    """It is the table's source. The play is never made, so the position stays to be explained."""

    is_finished = False

    def __init__(
        self,
        position: View,
        players: Players,
        record: Callable[[bool], None],
        answers: Sequence[Move] = (),
        earlier: Move | None = None,
    ) -> None:
        """With no `answers`, any play that is no fault is right. `earlier` is what was played in a match."""
        self.position, self.players, self.answers, self.earlier = position, players, answers, earlier
        self._record = record
        self.needs_counting = is_open(position) and bool(position.unseen)
        self.move: Move | None = None
        self.is_right: bool | None = None
        self.verdict: Verdict | None = None
        self.table = Table(self)
        self.table.lay()  # an opening sweep is not shown again
        self._marked: Scene | None = None
        # It is weighed while the player thinks, so that the verdict need not be waited for.
        self._weighing = Task(weigh(position, earlier))
        self._judging: Task[None] | None = None

    @property
    def scene(self) -> Scene:
        return self._marked or self.table.scene

    @property
    def weighing(self) -> Weighing:
        assert self._weighing.answer is not None
        return self._weighing.answer

    def due(self) -> Due:
        task = self._judging or self._weighing
        return task if task.is_running else None

    def view(self, _seat: int) -> View:
        return self.position

    def next_step(self) -> None:
        return None

    def submit(self, move: Move) -> None:
        self.move = move
        self.table.lay()
        if self.answers:
            self._settle(move if move in self.answers else self.answers[0], is_right=move in self.answers)
        else:
            self._mark(move, lambda: _("Your play"))
        self._judging = Task(self._judge(move)).run(1)

    def _judge(self, move: Move) -> Search[None]:
        self.verdict = yield from judge_after(self._weighing, self.position, move)
        if not self.answers:
            self._settle(self.verdict.best.move, is_right=not self.verdict.is_fault)

    def _settle(self, best: Move, *, is_right: bool) -> None:
        self.is_right = is_right
        self._record(is_right)
        self._mark(best, lambda: _("The best play"))

    def _mark(self, move: Move, title: Callable[[], str]) -> None:
        def words() -> Prompt:
            left = _("Leave {card}").format(card=card_name(move.card))
            return Prompt(title(), sum_text(Selection.of(move).cards) if move.taken else left, "ready")

        moment = Moment(self.position, 0, 1 << move.card | move.taken, words)
        self._marked = Scene(self.position, self.players, moments=(moment,))
