"""One of the solver's lines, laid on the table a card at a time."""

from itertools import pairwise

from escoba._language import _
from escoba.app.match.stepper import Stepper
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.features.studies.texts import goal_text, outcome_text
from escoba.game.analysis import choices
from escoba.game.players import DUEL, PLAYER
from escoba.ui.table.moments import Moment, card_moment, leftovers_moment
from escoba.ui.table.selection import Prompt


class Walkthrough(Stepper):
    def __init__(self, start: Match, first: Move, target: int) -> None:
        _first, margin, end = next(choice for choice in choices(start) if choice.move == first)
        super().__init__(start, end.moves[len(start.round.moves) :], closing_steps=2)

        def opening() -> Prompt:
            headline = _("This play keeps you on track") if margin >= target else _("The target is lost here")
            return Prompt(headline, _("See how it goes on if nobody slips."))

        def closing() -> Prompt:
            goal = _("Target: {goal}.").format(goal=goal_text(target))
            return Prompt(outcome_text(margin), goal, "ready" if margin >= target else "refused")

        views = [match.view(PLAYER) for match in self.positions]
        self.moments = (
            Moment(views[0], 0, 1 << first.card | first.taken, opening),
            *(card_moment(before, after, DUEL) for before, after in pairwise(views)),
            leftovers_moment(views[-2], views[-1], DUEL),
            Moment(views[-1], 0, 0, closing),
        )
