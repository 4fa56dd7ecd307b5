"""The match that the main button offers."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, TypeVar

from escoba.game.ladder.championship import HOLDER, series_after_each
from escoba.game.ladder.honours import Honours
from escoba.game.ladder.stars import ANY_WIN, STARS
from escoba.game.regulars import REGULARS

# Where the climb begins: for a learner, and for someone who came knowing the game.
FIRST_FOR_A_LEARNER, FIRST_FOR_A_PLAYER = "beginner", "easy"
_Step = TypeVar("_Step")


class NextMatch(NamedTuple):
    level: str
    star: int = 0  # the one that is at stake, if any
    is_final: bool = False  # it belongs to the championship


def step_above(steps: Sequence[_Step], beaten: Collection[_Step]) -> _Step | None:
    """The one above the highest win. None at the top."""
    above = max((number for number, step in enumerate(steps, 1) if step in beaten), default=0)
    return steps[above] if steps[above:] else None


def next_match(honours: Honours, first: str = FIRST_FOR_A_LEARNER, near: str = HOLDER) -> NextMatch:
    """`first` is where the climb begins, and `near` the level that is nearest to the player's rating."""
    levels, final = list(REGULARS), NextMatch(HOLDER, is_final=True)
    # Someone who has lost the championship is offered stars first, rather than Rosa again and again.
    has_just_lost = any(series.is_decided for series in series_after_each(honours.finals)[-1:])
    if honours.may_enter and not has_just_lost:
        return final
    if level := step_above(levels[levels.index(first) :], honours.beaten):
        return NextMatch(level, ANY_WIN)
    # From the strongest, and none so strong that the button would lead to one loss after another.
    in_reach = [level for level in levels[levels.index(near) + 1 :: -1] if honours.stars(level) < len(STARS)]
    if in_reach:
        # One lucky round against Rosa leads to a full match against her, and not back down the ladder.
        is_unproven = HOLDER in in_reach and honours.stars(HOLDER) == ANY_WIN
        level = HOLDER if is_unproven else min(in_reach, key=honours.stars)
        return NextMatch(level, honours.stars(level) + 1)
    return final if honours.may_enter else NextMatch(near)
