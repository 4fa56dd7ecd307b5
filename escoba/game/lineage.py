"""Which of two copies of a match came from the other, even after something was taken back."""

from binascii import crc32
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple


def digests(steps: Iterable[str]) -> list[str]:
    """One for each step, of it and all before it. Saves hold them, so this never changes."""
    sums = accumulate(steps, lambda before, step: crc32(step.encode(errors="replace"), before), initial=0)
    return [f"{number:08x}" for number in sums][1:]


class Lineage(NamedTuple):
    steps: list[str]  # the digests of the states that lead to the present one, which is the last
    abandoned: tuple[str, ...]  # those of the states that were undone or corrected, in that order

    def comes_from(self, other: "Lineage") -> bool:
        """Whether this copy is, or once was, as the other is."""
        shared, since = self.abandoned[: len(other.abandoned)], self.abandoned[len(other.abandoned) :]
        return shared == other.abandoned and other.steps[-1] in (*self.steps, *since)

    def abandoned_for(self, later: "Lineage") -> tuple[str, ...]:
        return (*self.abandoned, *(step for step in self.steps if step not in later.steps))
