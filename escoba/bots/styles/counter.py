"""Counts every card: he weighs each reply that the unseen ones allow, and plays a last hand exactly."""

from contextlib import suppress

from escoba.bots.master.playouts import candidates
from escoba.bots.solver import QUICK_WORK_LIMIT, Solver
from escoba.bots.styles.foresight import card_worths, prospects
from escoba.bots.worth import move_worth
from escoba.engine.errors import WorkLimitError
from escoba.engine.moves import Move
from escoba.engine.view import View
from escoba.slices import Search


def choose(view: View, seed: int) -> Search[Move]:
    moves = yield from candidates(view)
    if len(moves) == 1:
        return moves[0]
    if view.players == 2 and not view.stock_size:
        # With no stock, the unseen cards are the other hand.
        hands = [view.hand if seat == view.seat else view.unseen for seat in range(2)]
        with suppress(WorkLimitError):
            margins = yield from Solver(view, hands, QUICK_WORK_LIMIT).margins()
            return max(margins, key=lambda move: (margins[move], move_worth(move, view.table, view.rules)))
    rated = yield from prospects(view, moves, card_worths(view))
    return max(rated, key=rated.__getitem__)
