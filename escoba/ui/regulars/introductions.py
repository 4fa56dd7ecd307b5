"""Who each regular is, and how they play."""

from typing import NamedTuple


class Introduction(NamedTuple):
    who: str
    style: str


def introduction(level: str) -> Introduction:
    return Introduction("Nine years old", "Overlooks the long captures.")
