"""Which of the things that a setup leaves out could change its best play."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeAlias

from escoba.engine.errors import IllegalError
from escoba.engine.moves import Move
from escoba.engine.scoring import points_of
from escoba.engine.view import View
from escoba.game.coach.facts import ending_of
from escoba.game.coach.grading import verdict_on
from escoba.game.coach.weighing import Option, weigh
from escoba.game.setups.cases import CASES, Case, averaged, weigh_cases
from escoba.game.setups.imagining import imagined
from escoba.game.setups.setup import Setup
from escoba.slices import Search

# By "last-hand", "turn", "last-capturer", "piles" or "totals": the play that could then be clearly better.
Hinges: TypeAlias = dict[str, Move]

# The piles are said to matter if they change the best play in this share of the cases.
_TELLING_SHARE = 0.1


def _overruling(cases: Sequence[Case], move: Move) -> Move | None:
    """The best play in those cases, if the move is a fault there."""
    weighing = averaged(cases)
    if cases[1:]:
        # A needless caution does less harm than a missing one, so chance is allowed half its usual room.
        options = tuple(option._replace(noise=option.noise / 2) for option in weighing.options)
        weighing = weighing._replace(options=options)
    verdict = verdict_on(cases[0].view, weighing, move)
    return verdict.best.move if verdict.is_fault else None


def _in_the_last_hand(setup: Setup, best: Move) -> Search[Move | None]:
    """The earlier deals are much alike. The last varies so much that it needs cases of its own."""
    with suppress(IllegalError):
        rounds = imagined(setup._replace(deal=setup.deals - 1))
        return _overruling((yield from weigh_cases(rounds, range(CASES))), best)
    return None


def _at_other_totals(view: View, best: Option) -> Search[Move | None]:
    """It tries those at which the best line just fails to win the match, or just loses it."""
    own, other = points_of(ending_of(view, best).score())
    target = view.rules.target
    for totals in ((target - own - 1, 0), (0, target - other), (target - own - 1, target - other - 1)):
        close = view._replace(totals=tuple(min(max(total, 0), target - 1) for total in totals))
        if move := _overruling([Case(close, (yield from weigh(close, best.move)))], best.move):
            return move
    return None


def find_hinges(setup: Setup, cases: Sequence[Case], best: Option) -> Search[Hinges]:
    found: dict[str, Move | None] = {}
    kinds: dict[str, Callable[[View], object]] = {"turn": lambda view: view.dealer}
    if not any(case.view.stock_size for case in cases):
        kinds["last-capturer"] = lambda view: view.last_capturer
    elif not all(case.view.stock_size for case in cases):
        found["last-hand"] = yield from _in_the_last_hand(setup, best.move)
    unexplained = [case for case in cases if case.view.stock_size or not found.get("last-hand")]
    for name, kind in kinds.items():
        for value in dict.fromkeys(kind(case.view) for case in cases):
            yield
            if move := _overruling([case for case in cases if kind(case.view) == value], best.move):
                found[name] = move
                unexplained = [case for case in unexplained if kind(case.view) != value]
    others = [move for case in unexplained if (move := _overruling([case], best.move))]
    if len(others) >= _TELLING_SHARE * len(cases):
        found["piles"] = max(others, key=others.count)
    if best.line and setup.totals is None:
        found["totals"] = yield from _at_other_totals(cases[0].view, best)
    return {name: move for name, move in found.items() if move}
