"""The card backs and cloths that stars earn."""

from typing import NamedTuple

USUAL = "classic"


class Prize(NamedTuple):
    kind: str  # the preference that it is a value of
    name: str
    stars: int


PRIZES = (
    Prize("back", USUAL, 0),
    Prize("cloth", USUAL, 0),
    Prize("back", "tiles", 3),
    Prize("cloth", "wine", 6),
    Prize("back", "oranges", 9),
    Prize("cloth", "indigo", 12),
    Prize("back", "gold", 18),
    Prize("cloth", "shawl", 21),
)


def names_of(kind: str) -> tuple[str, ...]:
    return tuple(prize.name for prize in PRIZES if prize.kind == kind)
