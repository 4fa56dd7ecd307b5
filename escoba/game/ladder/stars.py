"""A regular's three stars: for a win, for a full match, and for one that was also played at their level."""

from escoba.engine.rules import RULE_SETS, Rules
from escoba.game.summary import Summary

ANY_WIN, FULL_WIN, WELL_PLAYED = STARS = 1, 2, 3
# By level, the coach's rating of the match that the third star asks for. `escoba.cli.rate_stars` tests them.
BARS = {
    "beginner": 800,
    "sweeper": 900,
    "easy": 1050,
    "hoarder": 1110,
    "medium": 1140,
    "sevens": 1190,
    "counter": 1230,
    "master": 1260,
}
_FULL_TARGET = 15


def full_target(rules: Rules) -> int:
    """The least that makes a full match."""
    return min(RULE_SETS[rules.base].target, _FULL_TARGET)


def at_full_length(rules: Rules) -> Rules:
    return (
        rules if rules.target >= full_target(rules) else rules._replace(target=RULE_SETS[rules.base].target)
    )


def is_full(result: Summary) -> bool:
    """It goes by the score, since a cleared match's result has no target."""
    return result.rounds > 1 and max(result.totals) >= full_target(result.rules)


def is_own(result: Summary) -> bool:
    """Whether one person played it to its end against computers, unaided."""
    players = result.players
    return result.winner is not None and not (result.is_practice or players.is_shared or players.is_online)


def is_won(result: Summary) -> bool:
    return result.winner == result.players.sides[0]


def rival_of(result: Summary) -> str | None:
    """The level that was faced, at a table for two."""
    seats = result.players.seats
    return (seats[0].level or seats[1].level) if len(seats) == 2 else None


def star_name(level: str, star: int) -> str:
    return f"{level}/{star}"


def stars_for(result: Summary, rating: int = 0) -> list[str]:
    """The names of those that a match deserves. `rating` is the coach's, if it has been judged."""
    level = rival_of(result)
    if not (level and is_own(result) and is_won(result)):
        return []
    count = ANY_WIN if not is_full(result) else WELL_PLAYED if rating >= BARS[level] else FULL_WIN
    return [star_name(level, star) for star in STARS[:count]]
