"""Who or what a room is waiting for, in words."""

from collections.abc import Sequence

from escoba._language import _
from escoba.features.friends.open_room import OpenRoom
from escoba.game.phrasing import listed


def awaited_friends(opened: OpenRoom) -> list[int]:
    return [seat for seat in opened.room.awaited if seat != opened.room.seat]


def is_away(opened: OpenRoom, seat: int) -> bool:
    place = opened.room.places[seat]
    return (
        place is not None and opened.connection.is_there(place.key) is False and not opened.carrier.is_by_link
    )


def _names(opened: OpenRoom, seats: Sequence[int]) -> str:
    away, names = _("{name} (not connected)"), opened.room.players.name
    return listed([away.format(name=names(seat)) if is_away(opened, seat) else names(seat) for seat in seats])


def own_trouble(opened: OpenRoom) -> str:
    """If it is this device's connection that holds things up."""
    if opened.carrier.is_by_link:
        return ""
    if not opened.connection.has_caught_up:
        return _("Connecting…")
    return _("Sending…") if opened.connection.is_late else ""


def waiting_text(opened: OpenRoom) -> str:
    """Nothing if this device has only its own work to finish."""
    seats = awaited_friends(opened)
    names = _("Waiting for {names}.").format(names=_names(opened, seats)) if seats else ""
    return own_trouble(opened) or names
