"""A rating on the ladder's scale, from the points that a player's plays lose. Master is the yardstick."""

from collections.abc import Sequence

from escoba.bots.ratings import rating_at
from escoba.bots.registry import BOTS
from escoba.game.habits import HABITS
from escoba.game.skill import MatchSkill


def rating_from(lost: int, rounds: int, players: int = 2, sides: int = 2) -> int:
    """For one seat, whose plays lost that many tenths of a point in that many rounds at such a table."""
    return rating_at(-lost / 10 / rounds, BOTS["master"].rating)


def nearest_level(rating: int) -> str:
    return min(BOTS, key=lambda level: abs(BOTS[level].rating - rating))


def current_rating(skills: Sequence[MatchSkill]) -> int | None:
    """`skills` run from the oldest."""
    rounds = sum(skill.rounds for skill in skills)
    return rating_from(sum(skill.lost for skill in skills), rounds) if rounds else None


def costliest_habit(skills: Sequence[MatchSkill]) -> str | None:
    """Of late. `skills` run from the oldest."""
    lost = [sum(column) for column in zip(*(skill.habits for skill in skills), strict=True)]
    return HABITS[lost.index(max(lost))] if any(lost) else None
