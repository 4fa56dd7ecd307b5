"""Hoards Coins: she takes as many as she can, even before a sweep, and parts with none if she can help it."""

from escoba.bots.medium import careful_worth
from escoba.engine.cards import COINS, SEVEN_OF_COINS, holds
from escoba.engine.moves import Move
from escoba.engine.view import View


def choose(view: View, seed: int) -> Move:
    worth = careful_worth(view)

    def appeal(move: Move) -> tuple[int, int, int]:
        cards, sign = 1 << move.card | move.taken, 1 if move.taken else -1
        return sign * holds(cards, SEVEN_OF_COINS), sign * (cards & COINS).bit_count(), worth(move)

    return max(view.legal_moves(), key=appeal)
