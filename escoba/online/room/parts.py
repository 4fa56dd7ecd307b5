"""The two parts that a room is given: a way to deal, and its company."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from escoba.engine.cards import Card
from escoba.engine.moves import Move
from escoba.engine.view import View
from escoba.game.players import Players
from escoba.online.room import seating
from escoba.online.room.live_match import LiveMatch
from escoba.online.room.log import LogEntry
from escoba.online.room.messages import (
    Denial,
    Pledge,
    Stored,
    Timeout,
)
from escoba.online.room.outcome import Findings, Words
from escoba.online.room.thinker import Thinker

if TYPE_CHECKING:
    from escoba.online.room.room import Room


class Deal(ABC):
    """How the cards of a room's match are dealt and its plays are proved."""

    can_go_by_link = False
    progress: LiveMatch | None  # once there are cards

    def __init__(self) -> None:
        self.thinker = Thinker()
        self.begin_again()

    @property
    def has_news(self) -> bool:
        """Whether work has been finished that `follow` has yet to take in."""
        return self.thinker.has_news

    @property
    def is_busy(self) -> bool:
        return self.thinker.is_thinking or self.has_news

    @property
    def opened_cards(self) -> tuple[dict[int, Card], ...]:
        """By round and place, where cards have to be opened."""
        return ()

    def take_news(self) -> None:
        self.thinker.has_news = False

    def begin_again(self) -> None:
        self.progress = None

    def stand_in(self) -> None:  # noqa: B027
        """Deals cards that nobody saw, for the record of a match that a foul ended before any was open."""

    def as_seen(self, view: View, index: int) -> View:
        """A view of that round, less any of its hand that this device cannot see yet."""
        return view

    @abstractmethod
    def recall(self, moves: Sequence[Move], opened: Sequence[dict[int, Card]]) -> None:
        """What this device checked or worked out earlier, for the next `follow`."""

    @abstractmethod
    def follow(self, room: "Room") -> Findings:
        """Carries the match as far as the log and the finished work go."""

    @abstractmethod
    def play(self, room: "Room", move: Move) -> Stored | None:
        """Gives what must be said for it, unless `words` will."""

    @abstractmethod
    def words(self, room: "Room", pledge: Pledge) -> Iterable[Stored]:
        """All that this device stands by just now. `pledge` is what it has pledged so far."""

    @abstractmethod
    def needs(self, room: "Room", entry: LogEntry) -> bool: ...

    @abstractmethod
    def is_behind(self, room: "Room") -> bool:
        """Whether this seat has gone further elsewhere than this device can follow."""


class Company:
    """Friends, who choose their names and seats, and have no clock."""

    has_clock = False

    def players(self, room: "Room") -> Players:
        return seating.players_of(room.places, room.seat).under(room.invitation.rules)

    def faces(self, room: "Room") -> dict[int, str]:
        """By seat, those that were chosen. They go into no key or seed."""
        return {seat: room.claims[key].portrait for key, seat in room.people.items() if key in room.claims}

    def admits(self, room: "Room", entry: LogEntry) -> bool:
        return not isinstance(entry.message, Timeout | Denial)

    def begin_again(self) -> None:
        """For a rematch."""

    def on_the_clock(self, room: "Room") -> Words:
        return Words()

    def words(self, room: "Room") -> Iterable[Stored]:
        return ()
