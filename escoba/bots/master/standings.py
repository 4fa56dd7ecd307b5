"""Where each side stands when a hand ends, as the terms that the fitted weights multiply."""

from functools import cache
from math import isqrt
from typing import NamedTuple

from escoba.bots.master.odds import CERTAIN, holding_chances
from escoba.bots.master.policy import sweepers
from escoba.engine.cards import ALL_CARDS, SEVENS, CardSet, cards_in, value_of
from escoba.engine.rules import Rules
from escoba.engine.scoring import PRIME_POINTS, TEN_CARDS, Bonus, CategoryRule, Prime, UnderTen, WholeSet
from escoba.engine.seats import HAND_SIZE

UNIT = 1000
# A suit's best card, by value, with 0 for none. Primes compared card by card need steep steps.
_STRENGTHS = {
    "setenta": {7: 640, 6: 240, 1: 100, 5: 50, 4: 25, 3: 12, 2: 6, 8: 0, 9: 0, 10: 0, 0: -500},
    "setenta-points": {value: 40 * points for value, points in PRIME_POINTS.items()} | {0: -100},
}
# Keeps a prime that looks settled from looking certain, since strengths only approximate its rule.
_LEAST_PRIME_VARIANCE = 400
_SUIT = 0b11_1111_1111


class Race(NamedTuple):
    """One category that is still open."""

    measures: tuple[int, ...]  # by side
    variance: int  # of what is still to come; for a count, the cards left
    on_table: int


def places(sides: int, dealer: int) -> list[int]:
    """By side, its place in the order of play, which is the same in every hand of a round."""
    return [(side - dealer - 1) % sides for side in range(sides)]


def count_race(cards: CardSet, piles: tuple[CardSet, ...], table: CardSet) -> Race:
    counts = tuple([(pile & cards).bit_count() for pile in piles])
    return Race(counts, cards.bit_count() - sum(counts), (table & cards).bit_count())


@cache
def _suit_prospect(fourth: str, held: CardSet, left: CardSet, sides: int) -> tuple[int, int]:
    """The mean and variance of a side's best card in a suit, if each card left may go to any side."""
    strengths = _STRENGTHS[fourth]
    mean = best = max((strengths[value_of(card)] for card in cards_in(held)), default=strengths[0])
    square = best * best
    for strength in sorted(strengths[value_of(card)] for card in cards_in(left)):
        if strength > best:
            mean += (strength - mean) // sides
            square += (strength * strength - square) // sides
    return mean, max(square - mean * mean, 0)


def _prime_race(fourth: str, piles: tuple[CardSet, ...], table: CardSet) -> Race:
    left, sides = ALL_CARDS ^ sum(piles), len(piles)
    means, variance = [0] * sides, _LEAST_PRIME_VARIANCE
    for shift in (0, 10, 20, 30):
        for side, pile in enumerate(piles):
            mean, spread = _suit_prospect(fourth, pile >> shift & _SUIT, left >> shift & _SUIT, sides)
            means[side] += mean
            variance += spread
    return Race(tuple(means), variance, (table & SEVENS).bit_count() * 100)


def race_for(rule: CategoryRule, piles: tuple[CardSet, ...], table: CardSet) -> Race:
    if isinstance(rule, Prime):
        return _prime_race(rule.name, piles, table)
    return count_race(rule.cards, piles, table)


def _settled_bonus(rule: Bonus, race: Race, side: int, rules: Rules) -> bool | None:
    """It is settled if it goes the same way whichever side takes all the cards left."""
    outcomes = set()
    for taker in range(len(race.measures)):
        counts = list(race.measures)
        counts[taker] += race.variance
        outcomes.add(rule.award(counts, rules)[side])
    return bool(outcomes.pop()) if len(outcomes) == 1 else None


def settled(rule: CategoryRule, race: Race, side: int, rules: Rules) -> bool | None:
    """Whether the side scores a counted category, if the cards left cannot change that."""
    if isinstance(rule, Prime):
        return None
    if isinstance(rule, Bonus):
        return _settled_bonus(rule, race, side, rules)
    ties_score = rules.ties == "all"
    lead = race.measures[side] - max(race.measures[:side] + race.measures[side + 1 :]) + ties_score
    return True if lead > race.variance else False if lead <= -race.variance else None


def race_terms(rule: CategoryRule, race: Race, side: int, rules: Rules) -> tuple[int, ...]:
    """A bonus has a curve of its own, so that the master plays both for one and against one."""
    if isinstance(rule, WholeSet):
        # Each card that is still needed divides the odds.
        return race.variance * UNIT, race.on_table * UNIT, UNIT
    rivals, own = race.measures[:side] + race.measures[side + 1 :], race.measures[side]
    spread = isqrt(race.variance * UNIT * UNIT)
    if isinstance(rule, UnderTen):
        leads = (TEN_CARDS - max(rivals), TEN_CARDS - min(rivals), race.variance, race.on_table, 1)
    else:
        leads = (own - max(rivals), own - min(rivals), 1 if rules.ties == "all" else -1, race.on_table, 1)
    return (*(lead * UNIT * UNIT // spread for lead in leads), UNIT)


def sweep_terms(stock: CardSet, total: int) -> tuple[int, ...]:
    """The stock's size, and the chance that the next hand's leader sweeps the table."""
    size = stock.bit_count()
    risk = holding_chances(size, HAND_SIZE)[(stock & sweepers(total)).bit_count()]
    return UNIT, size * UNIT // 30, risk * UNIT // CERTAIN
