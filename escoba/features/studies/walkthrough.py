"""One of the solver's lines, laid on the table a card at a time."""

from typing import NamedTuple

from escoba._language import _
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.features.studies.texts import goal_text, outcome_text
from escoba.game.analysis import Choice, choices
from escoba.game.players import DUEL, PLAYER
from escoba.ui.table.moments import Moment, card_moment, leftovers_moment
from escoba.ui.table.selection import Prompt


class Walkthrough(NamedTuple):
    start: Match
    choice: Choice
    target: int
    place: int = 0

    @property
    def steps(self) -> tuple[Moment, ...]:
        """Made afresh, so that they follow a change of language."""
        start, (first, margin, end) = self.start, self.choice
        keeps_target = margin >= self.target
        opening = Prompt(
            _("This play keeps the target") if keeps_target else _("The target is lost here"),
            _("Step through best play by both sides."),
        )
        steps, match = [Moment(start.view(PLAYER), 0, 1 << first.card | first.taken, opening)], start
        for move in end.moves[len(start.round.moves) :]:
            before, match = match, match.play(move)
            steps.append(card_moment(before, match, DUEL))
        goal = _("Target: {goal}.").format(goal=goal_text(self.target))
        closing = Prompt(outcome_text(margin), goal, "ready" if keeps_target else "refused")
        return (*steps, leftovers_moment(before, match, DUEL), Moment(match.view(PLAYER), 0, 0, closing))

    @property
    def is_at_end(self) -> bool:
        return self.place == len(self.steps) - 1

    def stepped(self, distance: int) -> "Walkthrough":
        return self._replace(place=min(max(self.place + distance, 0), len(self.steps) - 1))


def walkthrough(start: Match, first: Move, target: int) -> Walkthrough:
    return Walkthrough(start, next(choice for choice in choices(start) if choice.move == first), target)
