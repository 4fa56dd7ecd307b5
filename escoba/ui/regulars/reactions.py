"""How the regulars take what has just happened in the open."""

from typing import NamedTuple

from escoba.engine.view import View
from escoba.game.players import Players
from escoba.ui.portraits import Mood


class Reaction(NamedTuple):
    mood: Mood = "calm"
    line: str = ""  # translated; usually empty


def reactions(view: View, players: Players) -> dict[int, Reaction]:
    """By seat. At most one has a line."""
    return {}


def parting(players: Players, seat: int, winner: int, totals: tuple[int, ...]) -> Reaction:
    """At the end of a match, which the side `winner` has won."""
    return Reaction("pleased" if players.side_of(seat) == winner else "rueful")
