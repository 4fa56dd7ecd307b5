"""The small things that the game notes for itself."""

from typing import Annotated, NamedTuple

from escoba.bots.levels import LEVELS


class Tips(NamedTuple):
    shown: frozenset[str] = frozenset()
    ended: bool = False


class Reminder(NamedTuple):
    offered_at: int = 0  # how much play there was when installing or a backup was last offered


class Experience(NamedTuple):
    already_played: bool = False  # a newcomer's answer, which sets where the ladder begins


class ClimbNotes(NamedTuple):
    near: Annotated[str, LEVELS] | None = None  # the level nearest to the player's rating, for the menu
    read: dict[str, int] = {}  # by month, a digest of the matches that have been searched for feats


def merge_climb_notes(one: ClimbNotes, other: ClimbNotes) -> ClimbNotes:
    """Either will do, since they are worked out again."""
    return max(one, other, key=lambda notes: (notes.near or "", sorted(notes.read.items())))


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
