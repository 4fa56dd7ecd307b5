"""Chances as integers, which are the same on every platform."""

from functools import cache
from math import comb

CERTAIN = 10_000
# One step multiplies the odds by 65/64.
ODDS_STEP = (65, 64)
_MOST_STEPS = 640


@cache
def _chance(steps: int) -> int:
    more, less = (int(part ** abs(steps)) for part in ODDS_STEP)
    return CERTAIN * (more if steps > 0 else less) // (more + less)


def chance(steps: int) -> int:
    """The logistic curve: the chance whose odds lie that many steps from even."""
    return _chance(max(-_MOST_STEPS, min(steps, _MOST_STEPS)))


@cache
def holding_chances(unseen: int, hand_size: int) -> tuple[int, ...]:
    """By how many of the unseen cards would do, 0 to 4: the chance that a hand holds one."""
    hands = comb(unseen, hand_size) or 1
    return tuple(CERTAIN - CERTAIN * comb(max(unseen - good, 0), hand_size) // hands for good in range(5))


class Dice:
    """A 64-bit linear congruential generator. The standard library's may change between versions."""

    def __init__(self, seed: int, stream: int) -> None:
        self._state = seed * 64 + stream
        for _ in range(4):
            self.below(1)

    def below(self, limit: int) -> int:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) & 0xFFFF_FFFF_FFFF_FFFF
        return (self._state >> 32) * limit >> 32
