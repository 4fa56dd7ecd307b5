"""The patio's regulars: the characters who play the computer's levels."""

from collections.abc import Iterable
from typing import NamedTuple

from escoba.game.phrasing import team_text


class Regular(NamedTuple):
    level: str
    name: str  # the same in every language
    portrait: str


# By level, from the weakest to the strongest.
REGULARS = {
    regular.level: regular
    for regular in (
        Regular("beginner", "Nico", "nico"),
        Regular("sweeper", "Lola", "lola"),
        Regular("easy", "Paco", "paco"),
        Regular("hoarder", "Amparo", "amparo"),
        Regular("medium", "Inés", "ines"),
        Regular("sevens", "Curro", "curro"),
        Regular("counter", "Samir", "samir"),
        Regular("master", "Rosa", "rosa"),
    )
}
# For people to choose from, and for a computer whose regular already has a seat.
GUEST_PORTRAITS = tuple(f"guest-{number}" for number in range(1, 11))


def names_of(levels: Iterable[str]) -> str:
    """Of one regular, or of a pair."""
    return team_text([REGULARS[level].name for level in levels])
