"""What cards and plays are worth, in hundredths of a point.

Integers, because float sums differ between Python versions and a bot must choose alike everywhere.
"""

from functools import lru_cache

from escoba.engine.cards import ALL_CARDS, COINS, SEVEN_OF_COINS, SEVENS, CardSet, all_of_value
from escoba.engine.moves import Move, is_sweep
from escoba.engine.rules import CLASSIC, Rules
from escoba.engine.scoring import categories_of

SWEEP_WORTH = 100
# By category, what it adds to each of some cards. Bonuses add little, since most rounds have none.
_SHARES: dict[str, dict[CardSet, int]] = {
    "seven-of-coins": {1 << SEVEN_OF_COINS: 100},
    "cards": {ALL_CARDS: 6},
    "coins": {COINS: 16},
    "sevens": {SEVENS: 33},
    "setenta": {SEVENS: 33},
    "setenta-points": {SEVENS: 33},
    "countback": {SEVENS: 33, all_of_value(6): 12, all_of_value(1): 4, all_of_value(5): 2},
    "all-coins": {COINS: 1},
    "all-sevens": {SEVENS: 12},
    "under-ten": {ALL_CARDS: 1},
}


@lru_cache(maxsize=8)
def _shares(rules: Rules) -> list[tuple[CardSet, int]]:
    return [share for rule in categories_of(rules)[1:] for share in _SHARES[rule.name].items()]


def cards_worth(cards: CardSet, rules: Rules = CLASSIC) -> int:
    worth = 0
    for members, share in _shares(rules):
        worth += share * (cards & members).bit_count()
    return worth


def move_worth(move: Move, table: CardSet, rules: Rules) -> int:
    """What a capture gains, or, as a negative number, what a card left on the table gives away."""
    if not move.taken:
        return -cards_worth(1 << move.card, rules)
    return cards_worth(1 << move.card | move.taken, rules) + SWEEP_WORTH * is_sweep(move, table)
