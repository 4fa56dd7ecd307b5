"""The daily deal: one round whose cards, dealer and opponent follow from the date alone.

Friends compare results across releases, so none of this ever changes. docs/mining.md specifies it.
"""

from collections.abc import Iterable
from datetime import date
from functools import reduce
from hashlib import sha256

from escoba.engine.moves import Move
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.engine.rules import CLASSIC
from escoba.game.game import Game, drawn_game
from escoba.game.players import PLAYER, against

OWN_PLAYS = PLAYS_IN_A_ROUND // 2
_RULES = CLASSIC._replace(target=1)
# From Monday to Sunday.
_OPPONENTS = ("sweeper", "easy", "hoarder", "medium", "sevens", "counter", "master")


def opponent_on(day: date) -> str:
    return _OPPONENTS[day.weekday()]


def daily_game(day: date, moves: Iterable[Move] = ()) -> Game:
    seed = sha256(f"escoba/daily-deal/{day}".encode()).hexdigest()
    dealt = drawn_game(_RULES, against(opponent_on(day), 2), seed, f"{day}T00:00:00Z")
    return reduce(Game.play, moves, dealt)


def own_places(game: Game) -> list[int]:
    """The numbers, from 0, of the plays that the player has made."""
    position = game.match.round
    return [place for place in range(len(position.moves)) if position.seat_of_play(place) == PLAYER]
