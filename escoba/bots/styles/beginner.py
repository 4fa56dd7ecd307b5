"""A child's play: overlooks long captures."""

from escoba.bots.worth import move_worth
from escoba.engine.moves import Move
from escoba.engine.view import View


def choose(view: View, seed: int) -> Move:
    def appeal(move: Move) -> tuple[bool, int]:
        return move.taken.bit_count() <= 1, move_worth(move, view.table, view.rules)

    return max(view.legal_moves(), key=appeal)
