"""How good a play was, judged only on what its player could see."""

from collections.abc import Sequence
from contextlib import suppress
from math import sqrt
from operator import mul
from typing import NamedTuple

from escoba.bots.master.finale import match_outcomes
from escoba.bots.master.match_odds import could_end
from escoba.bots.master.outlook import POINT, Outlook
from escoba.bots.master.playouts import Ending, candidates, try_moves
from escoba.bots.search import Search, WorkLimitError
from escoba.bots.solver import QUICK_WORK_LIMIT, Solver
from escoba.bots.worth import move_worth
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.scoring import whole_margin
from escoba.engine.view import View
from escoba.game.analysis import search_choice

_PLAYS = 10_000
_PLAYS_WITH_NO_CHOICE = 2000
# A loss is named only if this much of it is left after taking away three standard errors.
_LEAST_LOSS = 0.1
_ERRORS = 3
_MISTAKE = 0.5


class Option(NamedTuple):
    move: Move
    leads: tuple[float, ...]  # the expected margin in each category, in the score sheet's order

    @property
    def margin(self) -> float:
        return sum(self.leads)


def _loss(played: Option, best: Option) -> float:
    """In whole tenths, as it is shown, so that its grade and every total follow from the figure on screen."""
    return round(max(best.margin - played.margin, 0), 1)


class Verdict(NamedTuple):
    grade: str  # "forced", "best", "close", "inaccuracy" or "mistake"
    is_exact: bool
    played: Option
    best: Option
    noise: float = 0  # how far sampling may have moved the difference between the two
    costs_match: bool = False  # the best play wins or saves the match, and this one does not

    @property
    def is_fault(self) -> bool:
        return self.grade in ("inaccuracy", "mistake")

    @property
    def loss(self) -> float:
        return _loss(self.played, self.best) if self.is_fault else 0


def _exact(match: Match, view: View, played: Move) -> Search[Verdict]:
    # With two players and no stock, the unseen cards are the other hand.
    hands = [view.hand if seat == view.seat else view.unseen for seat in range(2)]
    solver = Solver(view, hands, QUICK_WORK_LIMIT)
    margins = yield from solver.margins()
    results = dict.fromkeys(margins, 0)
    if could_end(view):
        with suppress(WorkLimitError):
            results = {move: result for move, (result, _) in (yield from match_outcomes(view, hands)).items()}
    best = max(
        margins,
        key=lambda move: (
            results[move],
            margins[move],
            move == played,
            move_worth(move, view.table, view.rules),
        ),
    )
    options = {}
    for move in {played, best}:
        choice = yield from search_choice(match, solver, move, margins[move])
        options[move] = Option(move, tuple(choice.leads(view.seat).values()))
    grade = "forced" if len(margins) == 1 else "best" if best == played else "mistake"
    return Verdict(grade, True, options[played], options[best], costs_match=results[played] < results[best])


def _mean(weights: Sequence[int], values: Sequence[float]) -> float:
    return float(sum(map(mul, weights, values))) / sum(weights) / POINT


def estimate(view: View, played: Move, seed: int = 0, plays: int = _PLAYS) -> Search[Verdict]:
    moves = [played, *(move for move in (yield from candidates(view)) if move != played)]
    outlook, side = Outlook(view), view.side

    def leads(ending: Ending) -> list[int]:
        return [whole_margin(points, side) for points in outlook.points(ending)]

    results = yield from try_moves(view, seed, moves, plays if moves[1:] else _PLAYS_WITH_NO_CHOICE, leads)
    weights = [weight for weight, _ in results]
    options = []
    for place, move in enumerate(moves):
        yield
        by_category = zip(*(judged[place] for _, judged in results), strict=True)
        options.append(Option(move, tuple(_mean(weights, values) for values in by_category)))
    best = max(range(len(moves)), key=lambda place: options[place].margin)
    # The same deals serve both plays, so it is the gap that has to be steady.
    gaps = [sum(judged[best]) - sum(judged[0]) for _, judged in results]
    loss = _mean(weights, gaps)
    variance = max(_mean(weights, [gap * gap / POINT for gap in gaps]) - loss * loss, 0)
    noise = _ERRORS * sqrt(variance / (sum(weights) - 1))
    if loss - noise >= _LEAST_LOSS:
        grade = "mistake" if _loss(options[0], options[best]) >= _MISTAKE else "inaccuracy"
    else:
        grade = "close" if best else "best" if view.legal_moves()[1:] else "forced"
    return Verdict(grade, False, options[0], options[best], noise)


def judge(match: Match, played: Move) -> Search[Verdict]:
    """The verdict on a play of the seat whose turn it is."""
    assert match.to_play is not None
    view = match.view(match.to_play)
    if view.players == 2 and not view.stock_size:
        with suppress(WorkLimitError):
            return (yield from _exact(match, view, played))
    return (yield from estimate(view, played))
