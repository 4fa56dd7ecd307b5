"""Puts sevens first."""

from escoba.bots.worth import move_worth
from escoba.engine.cards import SEVENS
from escoba.engine.moves import Move
from escoba.engine.view import View


def choose(view: View, seed: int) -> Move:
    def appeal(move: Move) -> tuple[int, int]:
        wanted = ((1 << move.card | move.taken) & SEVENS).bit_count()
        return wanted if move.taken else -wanted, move_worth(move, view.table, view.rules)

    return max(view.legal_moves(), key=appeal)
