"""Puts Coins first."""

from escoba.bots.worth import move_worth
from escoba.engine.cards import COINS
from escoba.engine.moves import Move
from escoba.engine.view import View


def choose(view: View, seed: int) -> Move:
    def appeal(move: Move) -> tuple[int, int]:
        wanted = ((1 << move.card | move.taken) & COINS).bit_count()
        return wanted if move.taken else -wanted, move_worth(move, view.table, view.rules)

    return max(view.legal_moves(), key=appeal)
