"""The quick player that stands in for everyone in a playout: medium's idea, made fast.

The master gains nothing measurable if its own plays here weigh the cards that they expose, set up sweeps,
or follow who leads in each category.
"""

from escoba.bots.master.odds import CERTAIN, holding_chances
from escoba.bots.worth import SWEEP_WORTH, cards_worth
from escoba.engine.cards import ALL_CARDS, DECK_SIZE, Card, CardSet, all_of_value, value_of
from escoba.engine.moves import FIFTEEN
from escoba.engine.rules import Rules

# How much a player fears giving a sweep, in hundredths of a point. Others may be careless or careful.
OWN_CAUTION = SWEEP_WORTH
OTHERS_CAUTION = SWEEP_WORTH // 2

_VALUES = tuple(map(value_of, range(DECK_SIZE)))
_SWEEPERS = tuple(all_of_value(FIFTEEN - total) for total in range(FIFTEEN))


def sweepers(total: int) -> CardSet:
    """The cards that sweep a table of this total."""
    return _SWEEPERS[total] if total < FIFTEEN else 0


class Policy:
    def __init__(self, rules: Rules) -> None:
        self._worths = [cards_worth(1 << card, rules) for card in range(DECK_SIZE)]
        # By table, then total: the richest set, as its worth above its members, so that sets compare and add.
        self._richest: dict[CardSet, dict[int, int]] = {0: {0: 0}}
        self.work = 0  # plays made, and sets tried on tables not met before, at about equal cost

    def _richest_sets(self, table: CardSet) -> dict[int, int]:
        card = table.bit_length() - 1
        rest = table ^ 1 << card
        without = self._richest.get(rest) or self._richest_sets(rest)
        sets = self._richest[table] = without.copy()
        value, member = _VALUES[card], self._worths[card] << DECK_SIZE | 1 << card
        for total, entry in without.items():
            total += value
            if total < FIFTEEN and entry + member > sets.get(total, 0):
                sets[total] = entry + member
        self.work += 1
        return sets

    def best(
        self, hand: CardSet, table: CardSet, total: int, unseen: CardSet, next_hand: int, caution: int
    ) -> tuple[int, Card, CardSet]:
        """The best play's rating, card and capture. `total` is the table's; `next_hand` is a size."""
        self.work += 1
        sets = self._richest.get(table) or self._richest_sets(table)
        risks = holding_chances(unseen.bit_count(), next_hand)
        best = (-CERTAIN, 0, 0)
        while hand:
            card = hand.bit_length() - 1
            hand ^= 1 << card
            wanted = FIFTEEN - _VALUES[card]
            entry = sets.get(wanted, 0)
            if entry:
                left = total - wanted
                rating = (entry >> DECK_SIZE) + self._worths[card] + (0 if left else SWEEP_WORTH)
            else:
                left, rating = total + _VALUES[card], -self._worths[card]
            if left < FIFTEEN:
                rating -= caution * risks[(unseen & _SWEEPERS[left]).bit_count()] // CERTAIN
            if rating >= best[0]:
                best = (rating, card, entry & ALL_CARDS)
        return best
