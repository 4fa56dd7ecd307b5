"""One of the solver's lines, laid on the table a card at a time."""

from itertools import accumulate, pairwise

from escoba._language import _
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.features.studies.texts import goal_text, outcome_text
from escoba.game.analysis import choices
from escoba.game.players import DUEL, PLAYER
from escoba.ui.actions import Action, on
from escoba.ui.nodes import Node
from escoba.ui.table.moments import Moment, card_moment, leftovers_moment
from escoba.ui.table.selection import Prompt
from escoba.ui.widgets import button, main_button


class Walkthrough:
    def __init__(self, start: Match, first: Move, target: int) -> None:
        _first, margin, end = next(choice for choice in choices(start) if choice.move == first)
        positions = accumulate(end.moves[len(start.round.moves) :], Match.play, initial=start)
        self.step = 0

        def opening() -> Prompt:
            headline = _("This play keeps you on track") if margin >= target else _("The target is lost here")
            return Prompt(headline, _("See how it goes on if nobody slips."))

        def closing() -> Prompt:
            goal = _("Target: {goal}.").format(goal=goal_text(target))
            return Prompt(outcome_text(margin), goal, "ready" if margin >= target else "refused")

        views = [match.view(PLAYER) for match in positions]
        self.moments = (
            Moment(views[0], 0, 1 << first.card | first.taken, opening),
            *(card_moment(before, after, DUEL) for before, after in pairwise(views)),
            leftovers_moment(views[-2], views[-1], DUEL),
            Moment(views[-1], 0, 0, closing),
        )

    @property
    def is_at_end(self) -> bool:
        return self.step == len(self.moments) - 1

    def step_on(self) -> None:
        self.step += 1

    def step_back(self) -> None:
        self.step -= 1

    def buttons(self, leave: Action) -> list[Node]:
        onward = main_button(_("Next"), on(self.step_on))
        back = button(_("Back"), on(self.step_back), disabled=not self.step)
        return [back, main_button(_("Done"), leave) if self.is_at_end else onward]
