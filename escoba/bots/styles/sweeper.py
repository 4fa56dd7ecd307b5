"""Can't resist a sweep."""

from escoba.engine.moves import Move, is_sweep
from escoba.engine.view import View


def choose(view: View, seed: int) -> Move:
    return max(view.legal_moves(), key=lambda move: (is_sweep(move, view.table), move.taken.bit_count()))
