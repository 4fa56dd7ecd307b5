"""A room as it is stored."""

from typing import Annotated, NamedTuple

from escoba.engine.cards import DECK_SIZE, Card
from escoba.engine.codec import SpacedMoves
from escoba.engine.errors import MalformedError
from escoba.engine.notation import format_card, parse_card
from escoba.game.names import tidy_name
from escoba.game.record import parse_date
from escoba.online.codes import parse_code
from escoba.online.nostr.events import GROUP_ORDER, Event, Hex, HexOrEmpty, parse_event
from escoba.online.room.invitation import Invitation, parse_invitation
from escoba.online.room.outcome import Ending
from escoba.online.room.sealed_messages import MOST_MATCHES

_SHUT = "-"
_Name = Annotated[str, tidy_name]
_Invitation = Annotated[
    Invitation, lambda text: parse_invitation(parse_code(text))[0], lambda one: one.code().text
]
_OpenedCards = Annotated[
    dict[int, Card],
    lambda text: {
        place: parse_card(code) for place, code in enumerate(text.split()[:DECK_SIZE]) if code != _SHUT
    },
    lambda cards: " ".join(
        format_card(cards[place]) if place in cards else _SHUT for place in range(DECK_SIZE)
    ),
]


class SavedRoom(NamedTuple):
    invitation: _Invitation
    private_key: Hex
    name: _Name
    date: Annotated[str, parse_date]  # when the match, or else the room, began
    by_link: bool = False
    events: tuple[Annotated[Event, parse_event, Event._asdict], ...] = ()
    match: Annotated[int, range(MOST_MATCHES + 1)] = 0
    moves: SpacedMoves = ()  # every seat's, as checked or worked out here
    seating: HexOrEmpty = ""  # a digest of the lineup, in case the host sends another
    rounds_shown: Annotated[int, range(1, 10**6)] = 1
    filed: Annotated[int, range(-1, 10**6)] = -1  # the plays that the match had when it went to History
    ending: Annotated[Ending, tuple] | None = None  # as it was filed
    # For the list of rooms, which reads no event.
    stage: Annotated[str, ("lobby", "full", "shuffling", "playing", "checking", "over", "stopped")] = "lobby"
    friends: tuple[_Name, ...] = ()
    totals: tuple[int, ...] = ()  # this seat's side first
    turn: _Name | None = None  # the friend who is awaited; or no name, when it is this player
    unsent: tuple[Hex, ...] = ()  # the ids of this key's events that nothing has taken
    is_leaving: bool = False  # the player has left. It is kept until that is sent, and any result is in
    is_link_a_stopgap: bool = False  # `by_link` lasts only until a relay is back
    watched_until: int = 0  # the game listens to its relays from any screen until then
    is_restored: bool = False  # it came from a backup, and has yet to catch up
    # Only a sealed room has these.
    opened: tuple[_OpenedCards, ...] = ()  # by round and place. All but the last round are checked
    stranger: HexOrEmpty = ""  # if found by a search
    is_muted: bool = False
    free_at: int = 0  # these two are the stranger's clock's
    late_at: Annotated[int, range(-1, 10**6)] = -1

    def checked(self) -> "SavedRoom":
        has_twins = any(len(set(cards.values())) < len(cards) for cards in self.opened)
        has_gaps = any(len(cards) < DECK_SIZE for cards in self.opened[:-1])
        if has_twins or has_gaps or not 0 < int(self.private_key, 16) < GROUP_ORDER:
            raise MalformedError
        return self

    @property
    def has_unsent(self) -> bool:
        return (self.is_leaving and self.stage != "checking") or bool(self.unsent)

    @property
    def listing(self) -> object:
        """All that the menu and the list of rooms show of it."""
        return self.stage, self.friends, self.totals, self.turn, self.way_out, self.is_restored

    @property
    def way_out(self) -> str | None:
        """By which its news has yet to go."""
        return ("relay" if self.invitation.relays else "link") if self.has_unsent else None

    @property
    def extent(self) -> tuple[int, ...]:
        """How far it has got."""
        opened = len(self.opened), sum(map(len, self.opened))
        return self.match, len(self.moves), *opened, self.rounds_shown, self.filed, bool(self.ending)


def merge_rooms(one: SavedRoom, other: SavedRoom) -> SavedRoom:
    """The copy that is further on, with the events of both. One that was sent may be sent again."""

    def claim(room: SavedRoom) -> tuple[object, ...]:
        return room.private_key, room.extent, room.is_leaving, repr(room._replace(events=(), unsent=()))

    further = max(one, other, key=claim)
    if one == other or one.private_key != other.private_key:
        return further
    events, unsent = {*one.events, *other.events}, {*one.unsent, *other.unsent}
    return further._replace(events=tuple(sorted(events)), unsent=tuple(sorted(unsent)))
