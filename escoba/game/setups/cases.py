"""Imagined rounds, each weighed as the coach would weigh a real one, and the average of several."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from escoba.bots.master.playouts import distinct_plays
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.view import View
from escoba.game.coach.weighing import ERRORS, MOST_WEIGHED, Option, Weighing, is_open, sample, weigh
from escoba.slices import Search

# Five for each of the twelve stages that fit a hand of a given size.
CASES = 60
_PLAYS_IN_EACH = 2000


class Case(NamedTuple):
    view: View
    weighing: Weighing


def next_round(rounds: Iterator[Match | None]) -> Search[Match]:
    while not (match := next(rounds)):
        yield
    return match


def is_crowded(view: View) -> Search[bool]:
    """Then the solver would not choose the same plays to weigh in every case."""
    return sum(map(len, (yield from distinct_plays(view)))) > MOST_WEIGHED


def weigh_cases(rounds: Iterator[Match | None], seeds: range) -> Search[list[Case]]:
    cases = []
    for seed in seeds:
        view = (yield from next_round(rounds)).view(0)
        can_solve = is_open(view) and not (yield from is_crowded(view))
        search = weigh(view) if can_solve else sample(view, seed=seed, plays=_PLAYS_IN_EACH)
        cases.append(Case(view, (yield from search)))
    return cases


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def averaged(cases: Sequence[Case]) -> Weighing:
    if not cases[1:]:
        return cases[0].weighing
    by_move: dict[Move, list[Option]] = defaultdict(list)
    for case in cases:
        for option in case.weighing.options:
            by_move[option.move].append(option)
    ranked = sorted(by_move.values(), key=lambda found: -sum(option.margin for option in found))

    def mean_option(found: list[Option]) -> Option:
        gaps = [best.margin - own.margin for best, own in zip(ranked[0], found, strict=True)]
        variance = max(_mean([gap * gap for gap in gaps]) - _mean(gaps) ** 2, 0)
        return Option(
            found[0].move,
            tuple(map(_mean, zip(*(option.leads for option in found), strict=True))),
            ERRORS * sqrt(variance / (len(gaps) - 1)),
            _mean([option.sweeps for option in found]),
            _mean([option.last_capture for option in found]),
        )

    return Weighing(tuple(map(mean_option, ranked)), False, cases[0].view.rules)
