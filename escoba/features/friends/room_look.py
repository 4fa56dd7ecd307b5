"""What a drawing of a room depends on, so that it is drawn again only when that has changed."""

from escoba.online.room.connection import RoomConnection
from escoba.online.room.room import Room
from escoba.online.room.sealed_messages import Ledger, Pass, Sheet


def connection_look(connection: RoomConnection) -> object:
    return (
        [(relay.status, relay.refusal) for relay in connection.transport.relays.values()],
        connection.connected,
        connection.is_late,
        connection.has_caught_up,
        connection.is_too_slow,
        connection.is_presence_withheld,
        connection.is_clock_wrong,
    )


def room_look(room: Room) -> object:
    """Passes and sheets show only through the cards that they open."""
    said = [
        entry.message for entry in room.log.entries if not isinstance(entry.message, Pass | Sheet | Ledger)
    ]
    plays = room.progress and len(room.progress.moves)
    return said, room.stage, room.awaited, room.ending, room.deal.opened_cards, plays
