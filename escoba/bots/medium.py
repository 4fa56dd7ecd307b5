"""The baseline, less the counted risk that the next seat sweeps what is left."""

from collections.abc import Callable
from math import comb

from escoba.bots.worth import SWEEP_WORTH, move_worth
from escoba.engine.cards import all_of_value, total_of
from escoba.engine.moves import FIFTEEN, Move
from escoba.engine.seats import HAND_SIZE
from escoba.engine.view import View


def next_hand_size(view: View) -> int:
    held = view.hand_sizes[(view.seat + 1) % view.players]
    return held or (HAND_SIZE if view.stock_size else 0)


def careful_worth(view: View) -> Callable[[Move], int]:
    unseen, hand_size = view.unseen, next_hand_size(view)
    possible_hands = comb(unseen.bit_count(), hand_size)

    def scaled_worth(move: Move) -> int:
        # Scaled by the number of possible hands, so that the chance needs no division.
        left = view.table ^ (move.taken or 1 << move.card)
        sweepers = all_of_value(FIFTEEN - total_of(left))
        sweeping_hands = possible_hands - comb((unseen & ~sweepers).bit_count(), hand_size)
        return move_worth(move, view.table, view.rules) * possible_hands - SWEEP_WORTH * sweeping_hands

    return scaled_worth


def choose(view: View, seed: int) -> Move:
    return max(view.legal_moves(), key=careful_worth(view))
