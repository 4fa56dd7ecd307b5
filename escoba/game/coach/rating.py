"""A rating on the ladder's scale, from the points that a player's plays lose. Master is the yardstick.

Wherever `skills` are given, they run from the oldest. `escoba.cli.rate_skill` measures the constants.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from escoba.bots.ratings import RATING_PER_POINT, rating_at
from escoba.bots.registry import BOTS
from escoba.game.coach.habits import HABITS
from escoba.game.coach.skill import MatchSkill

RECENT_MATCHES = 100  # no older one counts
PROVISIONAL_ROUNDS = 20
_HALF_LIFE = 100  # in rounds
_LOWEST = 100
# By players and sides: what a point lost there stands for with two players, where a seat has more plays.
_TABLE_FACTORS = {(2, 2): 1.0, (3, 3): 1.5, (4, 2): 2.0, (4, 4): 2.0}
# A round's loss varies more as it grows. This is its variance over its mean, in points.
_SPREAD = 1.2
# A short run of good plays proves little, so the spread is reckoned with a few ordinary rounds added.
_ORDINARY_ROUNDS, _ORDINARY_LOSS = 3, 1.0
_ERRORS = 1.96


class Estimate(NamedTuple):
    rating: int
    reach: int  # half of the 95% interval
    rounds: int  # that it draws on

    @property
    def is_provisional(self) -> bool:
        return self.rounds < PROVISIONAL_ROUNDS


def points_per_tenth(players: int, sides: int) -> float:
    """Turns a loss at such a table into points on the two-player scale."""
    return _TABLE_FACTORS[players, sides] / 10


def _rating(loss: float) -> int:
    return max(rating_at(-loss, BOTS["master"].rating), _LOWEST)


def rating_from(lost: int, rounds: int, players: int = 2, sides: int = 2) -> int:
    """For one seat, whose plays lost that many tenths of a point in that many rounds at such a table."""
    return _rating(lost * points_per_tenth(players, sides) / rounds)


def nearest_level(rating: int) -> str:
    return min(BOTS, key=lambda level: abs(BOTS[level].rating - rating))


def _weighted(skills: Sequence[MatchSkill]) -> Iterator[tuple[MatchSkill, float, float]]:
    """Each recent match, with the weight of one of its rounds and its points per tenth."""
    later = 0
    for skill in reversed(skills[-RECENT_MATCHES:]):
        yield skill, 0.5 ** (later / _HALF_LIFE), points_per_tenth(skill.players, skill.sides)
        later += skill.rounds


def estimate(skills: Sequence[MatchSkill]) -> Estimate | None:
    rounds, weights, lost, squares = 0, 0.0, 0.0, 0.0
    for skill, weight, scale in _weighted(skills):
        rounds += skill.rounds
        weights += weight * skill.rounds
        lost += weight * skill.lost * scale
        # Fewer plays say less, so a larger table's factor widens the interval too.
        squares += weight * weight * skill.rounds * scale * 10
    if not rounds:
        return None
    usual = (lost + _ORDINARY_ROUNDS * _ORDINARY_LOSS) / (weights + _ORDINARY_ROUNDS)
    reach = _ERRORS * RATING_PER_POINT * sqrt(_SPREAD * usual * squares) / weights
    return Estimate(_rating(lost / weights), max(round(reach / 10) * 10, 10), rounds)


def current_rating(skills: Sequence[MatchSkill]) -> int | None:
    found = estimate(skills)
    return found.rating if found else None


def habit_losses(skills: Sequence[MatchSkill]) -> dict[str, float]:
    """In points a round, weighted as the rating is. They add up to its distance from Master."""
    weights, lost = 0.0, [0.0] * len(HABITS)
    for skill, weight, scale in _weighted(skills):
        weights += weight * skill.rounds
        lost = [total + weight * scale * tenths for total, tenths in zip(lost, skill.habits, strict=True)]
    return {habit: total / (weights or 1) for habit, total in zip(HABITS, lost, strict=True)}


def costliest_habit(skills: Sequence[MatchSkill]) -> str | None:
    """Of late."""
    losses = habit_losses(skills)
    return max(losses, key=losses.__getitem__) if any(losses.values()) else None
