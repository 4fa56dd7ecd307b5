"""The solver's answers about a match's last hand."""

from collections.abc import Sequence
from typing import NamedTuple

from escoba._language import lazy
from escoba.bots.solver import WORK_LIMIT, Solver
from escoba.bots.worth import move_worth
from escoba.engine.errors import IllegalError
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.round import Round
from escoba.slices import Search, finish


class Choice(NamedTuple):
    """A play, and how the round ends if both sides play best after it."""

    move: Move
    margin: int
    end: Round

    def leads(self, side: int) -> dict[str, int]:
        return {category.name: category.lead(side) for category in self.end.score()}


def solver_for(match: Match, work_limit: int = WORK_LIMIT) -> Solver:
    if match.to_play is None:
        raise IllegalError(lazy("nobody is to play: no round is under way"))
    return Solver(match.view(match.to_play), match.round.hands, work_limit)


def margins(match: Match) -> dict[Move, int]:
    return finish(solver_for(match).margins())


def _ranked(found: dict[Move, int], position: Round) -> list[Move]:
    return sorted(found, key=lambda move: (-found[move], -move_worth(move, position.table, position.rules)))


def search_best_move(match: Match) -> Search[Move]:
    """Of equal plays the richest, as in the solver's lines."""
    return _ranked((yield from solver_for(match).margins()), match.round)[0]


def best_move(match: Match) -> Move:
    return finish(search_best_move(match))


def search_choice(match: Match, solver: Solver, first: Move, margin: int) -> Search[Choice]:
    end = match.round
    for move in (yield from solver.line(first, margin)):
        end = end.play(move)
    return Choice(first, margin, end)


def search_choices(match: Match, solver: Solver) -> Search[list[Choice]]:
    """Every legal play, best first."""
    found = yield from solver.margins()
    ranked = []
    for first in _ranked(found, match.round):
        ranked.append((yield from search_choice(match, solver, first, found[first])))
    return ranked


def choices(match: Match) -> list[Choice]:
    return finish(search_choices(match, solver_for(match)))


def deciding_categories(compared: Sequence[Choice]) -> list[str]:
    """Those that end differently after a worse play than after a best one, in the score sheet's order."""
    best = max(choice.margin for choice in compared)
    if all(choice.margin == best for choice in compared):
        return []
    leads = [choice.leads(0) for choice in compared]
    return [name for name in leads[0] if len({lead[name] for lead in leads}) > 1]


def temptation(compared: Sequence[Choice], position: Round) -> Choice:
    """The richest play that falls short of the best."""
    best = max(choice.margin for choice in compared)
    failing = (choice for choice in compared if choice.margin < best)
    return max(failing, key=lambda choice: move_worth(choice.move, position.table, position.rules))
