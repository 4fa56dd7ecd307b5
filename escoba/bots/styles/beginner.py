"""A child's play: he sees only the short captures, and likes the one with the most cards."""

from escoba.engine.cards import SEVEN_OF_COINS, holds, value_of
from escoba.engine.moves import Move
from escoba.engine.view import View

# From the table. He cannot add up more in his head.
MOST_CARDS_SEEN = 2


def _appeal(move: Move) -> tuple[int, ...]:
    count = move.taken.bit_count()
    if 0 < count <= MOST_CARDS_SEEN:
        return 1, holds(1 << move.card | move.taken, SEVEN_OF_COINS), count
    # He means to leave the card on the table. If it does capture, the rules make him take something.
    return 0, move.card != SEVEN_OF_COINS, -value_of(move.card), -count


def choose(view: View, seed: int) -> Move:
    return max(view.legal_moves(), key=_appeal)
