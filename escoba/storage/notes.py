"""The small things that the game notes for itself."""

from typing import NamedTuple


class Tips(NamedTuple):
    shown: frozenset[str] = frozenset()
    ended: bool = False


class Reminder(NamedTuple):
    offered_at: int = 0  # how much play there was when installing or a backup was last offered


class Experience(NamedTuple):
    already_played: bool = False  # a newcomer's answer, which sets where the ladder begins


class Beaten(NamedTuple):
    """So that the menu need read no match."""

    beaten: frozenset[str] = frozenset()


class RoomNotes(NamedTuple):
    """So that the menu need read no room. Of turns, the friend who is awaited, or no name for this player.
    Of unsent news, "relay" or "link": the way that it has yet to go."""

    rooms: dict[str, str] = {}


class WatchedRooms(NamedTuple):
    """By room, the time until which the game listens to its relays from any screen."""

    until: dict[str, int] = {}


class MarkWords(NamedTuple):
    """By key, from the match least lately judged. Each text has a word for each play, empty if unjudged."""

    matches: dict[str, str] = {}
