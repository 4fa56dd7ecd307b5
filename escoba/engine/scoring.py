"""A round's points, category by category."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from escoba.engine.cards import COINS, SEVEN_OF_COINS, SEVENS, SUITS, Card, CardSet, cards_in, value_of
from escoba.engine.rules import Rules

# By value. The order of these points is also the ranking under `setenta`.
PRIME_POINTS = {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12, 8: 10, 9: 10, 10: 10}


class Category(NamedTuple):
    """One line of the score sheet. Both tuples go by side; a measure of 0 means "has none"."""

    name: str
    measures: tuple[int, ...]
    points: tuple[int, ...]

    def lead(self, side: int) -> int:
        """A side's points less the other's, where there are two sides."""
        return self.points[side] - self.points[1 - side]


def prime_points(card: Card) -> int:
    return PRIME_POINTS[value_of(card)]


@cache
def _best_of(suit: CardSet) -> Card:
    return max(cards_in(suit), key=prime_points)


def prime_of(pile: CardSet) -> list[Card]:
    """The best card of each suit, best first; empty when a suit is missing."""
    if not all(pile & suit for suit in SUITS):
        return []
    best = [_best_of(pile & suit) for suit in SUITS]
    return sorted(best, key=prime_points, reverse=True)


def _fourth_measure(fourth: str, pile: CardSet) -> int:
    if fourth == "sevens":
        return (pile & SEVENS).bit_count()
    points = [prime_points(card) for card in prime_of(pile)]
    if fourth == "setenta-points":
        return sum(points)
    # As the digits of one number, so that comparing numbers compares card by card.
    return int.from_bytes(bytes(points), "big")


def _majority(name: str, measures: list[int], rules: Rules) -> Category:
    most = max(measures)
    awarded = most > 0 and (rules.ties == "all" or measures.count(most) == 1)
    return Category(name, tuple(measures), tuple(int(awarded and measure == most) for measure in measures))


def score(rules: Rules, piles: Sequence[CardSet], sweeps: Sequence[int]) -> tuple[Category, ...]:
    return (
        Category("sweeps", tuple(sweeps), tuple(sweeps)),
        _majority("seven-of-coins", [pile >> SEVEN_OF_COINS & 1 for pile in piles], rules),
        _majority("cards", [pile.bit_count() for pile in piles], rules),
        _majority("coins", [(pile & COINS).bit_count() for pile in piles], rules),
        _majority(rules.fourth, [_fourth_measure(rules.fourth, pile) for pile in piles], rules),
    )


def points_of(categories: Sequence[Category]) -> tuple[int, ...]:
    return tuple(map(sum, zip(*(category.points for category in categories), strict=True)))
