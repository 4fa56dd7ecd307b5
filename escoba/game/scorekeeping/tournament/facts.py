"""What is stored of a tournament. Tables, winners and standings are worked out from it.

Each fact begins with when it was set, so that of two copies of it the greater is the later.
"""

import re
from typing import Annotated, NamedTuple, TypeAlias

from escoba._language import lazy
from escoba.engine.errors import MalformedError
from escoba.engine.rules import Rules
from escoba.game.names import parse_name
from escoba.game.record import parse_date

ALL_AGAINST_ALL, KNOCKOUT, SWISS = SYSTEMS = ("all", "knockout", "swiss")
SINGLES, PAIRS, DRAWN_PAIRS = TEAMS = ("singles", "pairs", "drawn")
HERE, AWAY, REMOVED = "here", "away", "removed"
FEWEST_ENTRANTS, MOST_ENTRANTS = 3, 32
MOST_SWISS_ROUNDS = 7
NOBODY = ""  # in the place of a rival, for someone who rests

Names: TypeAlias = tuple[str, ...]  # a player's or a team's name, or the two of a pair
Pair: TypeAlias = tuple[str, str]  # entrants' keys


class Entrant(NamedTuple):
    at: int
    lot: int  # the place that the draw gave. Late arrivals come after the rest
    names: tuple[Annotated[str, parse_name], ...]
    presence: Annotated[str, (HERE, AWAY, REMOVED)] = HERE


class Draw(NamedTuple):
    at: int
    pairs: tuple[Pair, ...]  # by table
    away: tuple[str, ...] = ()  # who had gone home by then


class Score(NamedTuple):
    at: int
    points: tuple[Annotated[int, range(1000)], ...]  # none, if the result was taken back


class Ending(NamedTuple):
    at: int = 0
    is_early: bool = False


class Tournament(NamedTuple):
    id: str
    date: Annotated[str, parse_date]
    rules: Rules
    system: Annotated[str, SYSTEMS]
    swiss_rounds: Annotated[int, range(MOST_SWISS_ROUNDS + 1)]
    entrants: dict[str, Annotated[Entrant, tuple]]
    draws: dict[str, Annotated[Draw, tuple]]  # by round. A knockout's later rounds follow from its first
    scores: dict[str, Annotated[Score, tuple]] = {}  # by `match_name`
    ending: Annotated[Ending, tuple] = Ending()

    def checked(self) -> "Tournament":
        places = len(self.draws["1"].pairs) if "1" in self.draws else 0
        if not (
            (places.bit_count() == 1 if self.system == KNOCKOUT else places)
            and all(re.fullmatch("[0-9a-f]+", key) for key in self.entrants)
            and all(len(one.names) in (1, 2) for one in self.entrants.values())
            and all(self._are_entrants(sum(draw.pairs, ())) for draw in self.draws.values())
            and all(self._is_result(name, score.points) for name, score in self.scores.items())
        ):
            raise MalformedError(lazy("its players, tables and results do not agree"))
        return self

    def _are_entrants(self, places: tuple[str, ...]) -> bool:
        keys = [key for key in places if key != NOBODY]
        return len(self.entrants.keys() & keys) == len(keys)

    def _is_result(self, name: str, points: tuple[int, ...]) -> bool:
        sides = sides_in(name)
        is_match = NOBODY < sides[0] < sides[1] and self._are_entrants(sides)
        return is_match and (not points or len(set(points)) == len(points) == 2)

    def match_name(self, number: int, sides: Pair) -> str:
        """Two meet only once in a knockout, where a late arrival may put a round before the first."""
        return "-".join([str(0 if self.system == KNOCKOUT else number), *sorted(sides)])


def sides_in(match_name: str) -> Pair:
    _round, first, second = match_name.split("-")
    return first, second


class Form(NamedTuple):
    """The next tournament, as far as it is filled in. What has not been chosen follows from the list."""

    text: str = ""
    teams: Annotated[str, TEAMS] | None = None
    system: Annotated[str, SYSTEMS] | None = None
    swiss_rounds: int = 0
    rules: Rules | None = None
    changed_at: dict[str, int] = {}
