"""A day of the daily deal: the player's first try, and the results that friends sent."""

from datetime import date
from functools import lru_cache
from typing import Annotated, NamedTuple
from unicodedata import normalize

from escoba.engine.errors import MalformedError
from escoba.engine.moves import Move
from escoba.game.daily_deal import daily_game, own_places
from escoba.game.game import Game
from escoba.game.names import cut_name, parse_name
from escoba.game.players import COMPUTER, PLAYER

MOST_DAYS = 100
MOST_FRIENDS = 30
_MOST_MERGED = 4 * MOST_FRIENDS
MOST_MARGIN = 30
MOST_LOST = 999
# Longer than a seat's, since a chat tells two Marías apart by their surnames.
_LONGEST_NAME = 20
_MOST_ORIGINS = 4 * _MOST_MERGED
OWN = ""  # the name of the player's row


def friends_name(text: object) -> str:
    return cut_name(parse_name(text), _LONGEST_NAME).rstrip()


def senders_name(text: object) -> str:
    """Longer still, since two senders may differ only in their last surname."""
    return cut_name(parse_name(text), 2 * _LONGEST_NAME).rstrip()


def likeness(name: str) -> str:
    """Equal for two spellings of one name."""
    return normalize("NFKC", name).casefold()


def is_same_name(one: str, other: str) -> bool:
    return likeness(one) == likeness(other)


_Lost = Annotated[int, range(MOST_LOST + 1)]  # in tenths of a point


class Signature(NamedTuple):
    name: Annotated[str, friends_name] = ""  # in the player's messages
    changed_at: dict[str, int] = {}


class Result(NamedTuple):
    name: Annotated[str, friends_name]
    margin: Annotated[int, range(-MOST_MARGIN, MOST_MARGIN + 1)]
    lost: _Lost

    @property
    def merit(self) -> tuple[int, int]:
        """Lower is better: by margin, and then by fewest points lost."""
        return -self.margin, self.lost


class Origin(NamedTuple):
    """A message that gave a row its result, so that the same friend is known again by either name."""

    name: Annotated[str, friends_name]  # of the row
    sender: Annotated[str, senders_name]  # as the chat had it
    signed: Annotated[str, friends_name]


class Fault(NamedTuple):
    place: int  # the play's number in the round
    lost: _Lost


class Judgement(NamedTuple):
    lost: _Lost  # by all the player's plays
    costly: tuple[Annotated[Fault, tuple], ...]


@lru_cache(512)  # room for every play of a week
def _game_after(day: date, moves: tuple[Move, ...]) -> Game:
    return _game_after(day, moves[:-1]).play(moves[-1]) if moves else daily_game(day)


class DealDay(NamedTuple):
    day: date
    moves: tuple[Move, ...] | None = None  # both sides' in the first try, once its cards are shown
    judged: Judgement | None = None
    friends: tuple[Annotated[Result, tuple], ...] = ()
    begun_at: int = 0
    origins: tuple[Annotated[Origin, tuple], ...] = ()

    def checked(self) -> "DealDay":
        places = own_places(self.game) if self.game else []
        if self.judged and (
            self.margin is None or any(one.place not in places for one in self.judged.costly)
        ):
            raise MalformedError
        return self.with_friends().with_origins()

    @property
    def game(self) -> Game | None:
        return None if self.moves is None else _game_after(self.day, self.moves[:99])

    @property
    def margin(self) -> int | None:
        """Once the round is over."""
        points = self.game.match.points if self.game else ()
        return points[0][PLAYER] - points[0][COMPUTER] if points else None

    @property
    def is_unfinished(self) -> bool:
        return self.moves is not None and self.margin is None

    @property
    def results(self) -> list[Result]:
        """The player's and their friends', from best to worst."""
        return sorted([*filter(None, [self.own_result(OWN)]), *self.friends], key=lambda one: one.merit)

    def with_friends(self, *results: Result) -> "DealDay":
        by_name = {likeness(friend.name): friend for friend in sorted((*self.friends, *results))}
        return self._replace(friends=tuple(sorted(by_name.values())[:_MOST_MERGED]))

    def with_origins(self, *origins: Origin) -> "DealDay":
        rows = {OWN, *(friend.name for friend in self.friends)}
        kept = {one for one in (*self.origins, *origins) if one.name in rows and (one.sender or one.signed)}
        return self._replace(origins=tuple(sorted(kept)[:_MOST_ORIGINS]))

    def without(self, name: str) -> "DealDay":
        return self._replace(friends=tuple(one for one in self.friends if one.name != name)).with_origins()

    def yielding_to(self, own: "DealDay") -> "DealDay":
        is_same_try = not own.moves or (self.moves or ())[: len(own.moves)] == own.moves
        new_friends = tuple(one for one in self.friends if not own.friend(one.name))
        return (
            (self if is_same_try else own)._replace(friends=new_friends, origins=self.origins).with_origins()
        )

    def own_result(self, name: str) -> Result | None:
        margin = self.margin
        return None if margin is None or self.judged is None else Result(name, margin, self.judged.lost)

    def friend(self, name: str) -> Result | None:
        return next((one for one in self.friends if is_same_name(one.name, name)), None)


def merge_days(one: DealDay, other: DealDay) -> DealDay:
    """All the friends, and the try that is further on. Of two that are finished, the first stands."""

    def claim(day: DealDay) -> tuple[object, ...]:
        return day.moves is not None, len(day.moves or ()), -day.begun_at, day.moves or (), day.judged or ()

    merged = max(one, other, key=claim).with_friends(*one.friends, *other.friends)
    return merged.with_origins(*one.origins, *other.origins)
