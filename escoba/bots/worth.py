"""What cards and plays are worth, in hundredths of a point.

Integers, because float sums differ between Python versions and a bot must choose alike everywhere.
"""

from escoba.engine.cards import COINS, SEVEN_OF_COINS, SEVENS, CardSet
from escoba.engine.moves import Move, is_sweep

SWEEP_WORTH = 100


def cards_worth(cards: CardSet) -> int:
    return (
        6 * cards.bit_count()
        + 16 * (cards & COINS).bit_count()
        + 33 * (cards & SEVENS).bit_count()
        + 100 * (cards >> SEVEN_OF_COINS & 1)
    )


def move_worth(move: Move, table: CardSet) -> int:
    """What a capture gains, or, as a negative number, what a card left on the table gives away."""
    if not move.taken:
        return -cards_worth(1 << move.card)
    return cards_worth(1 << move.card | move.taken) + SWEEP_WORTH * is_sweep(move, table)
