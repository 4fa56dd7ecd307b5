"""How good a play was, judged only on what its player could see."""

from typing import NamedTuple

from escoba.bots.master.playouts import play_kind
from escoba.engine.moves import Move
from escoba.engine.view import View
from escoba.game.coach.marks import FAULTS
from escoba.game.coach.weighing import Option, Weighing, weigh
from escoba.slices import Search, Task

# A loss is called a fault only if this much of it is left after taking away the noise of sampling.
_LEAST_LOSS = 0.1
_MISTAKE_IN_TENTHS = 5


class Verdict(NamedTuple):
    grade: str
    is_exact: bool
    played: Option
    best: Option
    options: tuple[Option, ...] = ()  # all that were weighed, the best first

    @property
    def is_fault(self) -> bool:
        return self.grade in FAULTS

    @property
    def costs_match(self) -> bool:
        """The best play wins or saves the match, and this one does not."""
        return self.played.result < self.best.result

    @property
    def lost(self) -> int:
        """In tenths of a point, however few. These add up to a measure of skill."""
        return max(self.best.tenths - self.played.tenths, 0)

    @property
    def loss(self) -> float:
        """In points, and only for a fault."""
        return self.lost / 10 if self.is_fault else 0


def verdict_on(view: View, weighing: Weighing, move: Move) -> Verdict:
    """The move must be among those that were weighed."""
    played, best = weighing.option_for(move), weighing.options[0]
    assert played is not None
    if (played.result, played.margin) >= (best.result, best.margin):
        is_only = not weighing.options[1:] and not view.legal_moves()[1:]
        grade, best = "forced" if is_only else "best", played
    elif weighing.is_exact:
        grade = "mistake"
    elif best.margin - played.margin - played.noise < _LEAST_LOSS:
        grade = "close"
    else:
        grade = "mistake" if best.tenths - played.tenths >= _MISTAKE_IN_TENTHS else "inaccuracy"
    kind = play_kind(move, view.rules)
    options = tuple(played if play_kind(one.move, view.rules) == kind else one for one in weighing.options)
    return Verdict(grade, weighing.is_exact, played, best, options)


def judge(view: View, played: Move) -> Search[Verdict]:
    """The verdict on a play of the view's own seat."""
    return verdict_on(view, (yield from weigh(view, played)), played)


def judge_after(weighing: Task[Weighing], view: View, played: Move) -> Search[Verdict]:
    """As `judge`, from a weighing that was begun before the play. On a crowded table that may lack it."""
    while weighing.is_running:
        weighing.advance()
        yield
    if weighing.answer and weighing.answer.option_for(played):
        return verdict_on(view, weighing.answer, played)
    return (yield from judge(view, played))
