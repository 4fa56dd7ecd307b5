"""A round's points, category by category."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from escoba.engine.cards import (
    ALL_CARDS,
    COINS,
    SEVEN_OF_COINS,
    SEVENS,
    SUITS,
    Card,
    CardSet,
    all_of_value,
    cards_in,
    set_of,
    value_of,
)
from escoba.engine.rules import Rules

# By value. The order of these points is also the ranking under `setenta`.
PRIME_POINTS = {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12, 8: 10, 9: 10, 10: 10}
COUNTBACK_VALUES = (7, 6, 1, 5)
TEN_CARDS = 10


class Category(NamedTuple):
    """One line of the score sheet. Both tuples go by side; a measure of 0 means "has none"."""

    name: str
    measures: tuple[int, ...]
    points: tuple[int, ...]

    @property
    def rule(self) -> "CategoryRule":
        return CATEGORIES[self.name]

    def lead(self, side: int) -> int:
        """A side's points less the other's, where there are two sides."""
        return whole_margin(self.points, side)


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


class CategoryRule(ABC):
    """A way to score. The score sheet, the solver, the bots and the coach loop over these."""

    def __init__(self, name: str, cards: CardSet) -> None:
        self.name = name
        self.cards = cards  # those that can affect it

    @abstractmethod
    def measures(self, piles: Sequence[CardSet], sweeps: Sequence[int]) -> list[int]:
        """What each side has. A further card never lowers it, which the solver relies on."""

    def award(self, measures: list[int], rules: Rules) -> list[int]:
        """A point for the highest measure."""
        most = max(measures)
        is_awarded = most > 0 and (rules.ties == "all" or measures.count(most) == 1)
        return [int(is_awarded and measure == most) for measure in measures]

    def kind(self, card: Card) -> int:
        """Equal for cards that do the same for this category."""
        return self.cards >> card & 1

    def deciding_cards(self, ours: CardSet, theirs: CardSet) -> CardSet:
        """Those that can still affect it, given two sides' piles."""
        return self.cards


class Sweeps(CategoryRule):
    def measures(self, piles: Sequence[CardSet], sweeps: Sequence[int]) -> list[int]:
        return list(sweeps)

    def award(self, measures: list[int], rules: Rules) -> list[int]:
        return measures


class Count(CategoryRule):
    """Won by capturing the most of its cards."""

    def measures(self, piles: Sequence[CardSet], sweeps: Sequence[int]) -> list[int]:
        return [(pile & self.cards).bit_count() for pile in piles]


class OneCard(Count):
    """Won by capturing its only card."""

    @property
    def card(self) -> Card:
        return self.cards.bit_length() - 1


class Prime(CategoryRule):
    """Won by the best card of each suit, their points added up."""

    def measures(self, piles: Sequence[CardSet], sweeps: Sequence[int]) -> list[int]:
        return [self._combined([prime_points(card) for card in prime_of(pile)]) for pile in piles]

    def kind(self, card: Card) -> int:
        return card

    def deciding_cards(self, ours: CardSet, theirs: CardSet) -> CardSet:
        """The uncaptured cards that would better either side's best card of their suit."""
        raisers = 0
        for suit in SUITS:
            weaker = min(max(map(prime_points, cards_in(pile & suit)), default=0) for pile in (ours, theirs))
            raisers |= set_of(
                card for card in cards_in(suit & ~ours & ~theirs) if prime_points(card) > weaker
            )
        return raisers

    def _combined(self, points: list[int]) -> int:
        return sum(points)


class RankedPrime(Prime):
    """Won by the best card of each suit, compared card by card."""

    def _combined(self, points: list[int]) -> int:
        # As the digits of one number, so that comparing numbers compares card by card.
        return int.from_bytes(bytes(points), "big")


class Countback(CategoryRule):
    """Won by the most sevens; if level, by the most sixes, then aces, then fives."""

    def __init__(self, name: str) -> None:
        self.ranks = tuple(map(all_of_value, COUNTBACK_VALUES))
        super().__init__(name, sum(self.ranks))

    def counts(self, pile: CardSet) -> list[int]:
        """In the order that they are compared."""
        return [(pile & cards).bit_count() for cards in self.ranks]

    def measures(self, piles: Sequence[CardSet], sweeps: Sequence[int]) -> list[int]:
        return [int.from_bytes(bytes(self.counts(pile)), "big") for pile in piles]


class Bonus(Count):
    """A point on top of the ordinary ones, for a count that is out of the ordinary. Most rounds have none."""


class WholeSet(Bonus):
    """Won by capturing every one of its cards."""

    def award(self, measures: list[int], rules: Rules) -> list[int]:
        return [int(measure == self.cards.bit_count()) for measure in measures]


class UnderTen(Bonus):
    """Won by the only side to capture ten cards."""

    def award(self, measures: list[int], rules: Rules) -> list[int]:
        reached = [int(measure >= TEN_CARDS) for measure in measures]
        return reached if sum(reached) == 1 else [0] * len(measures)


SWEEPS = Sweeps("sweeps", 0)
MOST_CARDS = Count("cards", ALL_CARDS)
_ALWAYS_SCORED = (SWEEPS, OneCard("seven-of-coins", 1 << SEVEN_OF_COINS), MOST_CARDS, Count("coins", COINS))
_FOURTHS = (
    Count("sevens", SEVENS),
    RankedPrime("setenta", ALL_CARDS),
    Prime("setenta-points", ALL_CARDS),
    Countback("countback"),
)
_BONUSES = (WholeSet("all-coins", COINS), WholeSet("all-sevens", SEVENS), UnderTen("under-ten", ALL_CARDS))
CATEGORIES = {rule.name: rule for rule in (*_ALWAYS_SCORED, *_FOURTHS, *_BONUSES)}


@lru_cache(maxsize=8)
def categories_of(rules: Rules) -> tuple[CategoryRule, ...]:
    """In the score sheet's order, which begins with the sweeps."""
    fourth = () if rules.fourth == "none" else (rules.fourth,)
    return (*_ALWAYS_SCORED, *(CATEGORIES[name] for name in (*fourth, *rules.bonuses)))


def score(rules: Rules, piles: Sequence[CardSet], sweeps: Sequence[int]) -> tuple[Category, ...]:
    lines = []
    for rule in categories_of(rules):
        measures = rule.measures(piles, sweeps)
        lines.append(Category(rule.name, tuple(measures), tuple(rule.award(measures, rules))))
    return tuple(lines)


def points_of(categories: Sequence[Category]) -> tuple[int, ...]:
    return tuple(map(sum, zip(*(category.points for category in categories), strict=True)))


def margin(points: Sequence[int], side: int) -> float:
    """A side's points less the other's, or less the mean of the others'."""
    return points[side] - (sum(points) - points[side]) / (len(points) - 1)


def whole_margin(points: Sequence[int], side: int) -> int:
    """Rounded up, for the bots, which count in integers. With two sides it is exact."""
    return ceil(margin(points, side))


def winner_of(rules: Rules, totals: Sequence[int]) -> int | None:
    """The side that has won the match, if one has."""
    most = max(totals)
    return totals.index(most) if most >= rules.target and totals.count(most) == 1 else None
