"""The master's move."""

from contextlib import suppress

from escoba.bots.master.finale import match_outcomes
from escoba.bots.master.match_odds import MatchOdds, could_end
from escoba.bots.master.outlook import Outlook
from escoba.bots.master.playouts import Ending, candidates, try_moves
from escoba.bots.solver import QUICK_WORK_LIMIT, Solver
from escoba.bots.worth import move_worth
from escoba.engine.errors import WorkLimitError
from escoba.engine.moves import Move
from escoba.engine.scoring import whole_margin
from escoba.engine.view import View
from escoba.slices import Search

# Simulated for each decision, by players. More seats cost more to deal to, and more plays help little.
_PLAYS = {2: 5000, 3: 4000, 4: 4000}
# By sides. The match's odds take longer to judge than a margin, and far longer with four totals.
_PERCENT_FOR_THE_MATCH = {2: 80, 3: 80, 4: 40}


def _solve(view: View) -> Search[dict[Move, tuple[int, int]] | None]:
    """Each move's exact effect on the match (1, 0 or -1) and its margin, or None if they cannot be known."""
    if view.players != 2 or view.stock_size:
        return None
    # With no stock, the unseen cards are the other hand.
    hands = [view.hand if seat == view.seat else view.unseen for seat in range(2)]
    if could_end(view):
        with suppress(WorkLimitError):
            return (yield from match_outcomes(view, hands))
    with suppress(WorkLimitError):
        margins = yield from Solver(view, hands, QUICK_WORK_LIMIT).margins()
        return {move: (0, found) for move, found in margins.items()}
    return None


def _margins(view: View, seed: int, moves: list[Move]) -> Search[list[int]]:
    outlook, side = Outlook(view), view.side

    def judge(ending: Ending) -> int:
        return whole_margin(list(map(sum, zip(*outlook.points(ending), strict=True))), side)

    results = yield from try_moves(view, seed, moves, _PLAYS[view.players], judge)
    return [sum(weight * margins[place] for weight, margins in results) for place in range(len(moves))]


def _match_odds(view: View, seed: int, moves: list[Move]) -> Search[list[int]]:
    outlook, odds = Outlook(view), MatchOdds(view, view.side)
    plays = _PLAYS[view.players] * _PERCENT_FOR_THE_MATCH[len(view.piles)] // 100
    results = yield from try_moves(view, seed, moves, plays, lambda end: (end.sweeps, outlook.points(end)))
    totals = [0] * len(moves)
    for weight, endings in results:
        for place, (sweeps, points) in enumerate(endings):
            totals[place] += weight * (yield from odds.worth(sweeps, points))
    return totals


def choose(view: View, seed: int) -> Search[Move]:
    exact = yield from _solve(view)
    if exact:
        # Of equal plays the richest, which does best against anything but perfect play.
        return max(exact, key=lambda move: (exact[move], move_worth(move, view.table, view.rules)))
    moves = yield from candidates(view)
    if len(moves) == 1:
        return moves[0]
    totals = yield from (_match_odds if could_end(view) else _margins)(view, seed, moves)
    return moves[totals.index(max(totals))]
