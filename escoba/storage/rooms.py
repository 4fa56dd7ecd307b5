"""The saved rooms, and the notes that tell the menu of them."""

from escoba.online.room.envelopes import LIFETIME
from escoba.storage.notes import RoomNotes, WatchedRooms
from escoba.storage.saved_room import SavedRoom, merge_rooms
from escoba.storage.saves import Saves
from escoba.storage.schema import ROOM_TURNS, ROOMS, ROOMS_UNSENT, ROOMS_WATCHED


def save_room(saves: Saves, saved: SavedRoom) -> None:
    saves[ROOMS].put(saved, saved.invitation.id)
    _note(saves, {saved.invitation.id: saved})


def remove_room(saves: Saves, room_id: str) -> None:
    saves[ROOMS].remove(room_id)
    _note(saves, {room_id: None})


def restore_room(saves: Saves, saved: SavedRoom) -> bool:
    """From a backup, since when its seat may have played on. True if it brought anything."""
    own = saves[ROOMS].find(saved.invitation.id)
    if own and (own.private_key != saved.private_key or own.is_leaving or own.extent >= saved.extent):
        return False
    save_room(saves, merge_rooms(own or saved, saved)._replace(is_restored=True, turn=None))
    return True


def load_rooms(saves: Saves, now: int) -> list[SavedRoom]:
    """The newest first. Stale ones with no match under way are dropped: History has their results."""
    rooms = saves[ROOMS].every()
    for room_id, saved in list(rooms.items()):
        is_stale = all(event.created_at < now - LIFETIME for event in saved.events)
        if is_stale and (saved.stage in ("over", "full") or saved.is_leaving) and not saved.has_unsent:
            saves[ROOMS].remove(room_id)
            del rooms[room_id]
    # A room may have been dropped or damaged since it was noted.
    noted = (
        *saves[ROOM_TURNS].get().rooms,
        *saves[ROOMS_UNSENT].get().rooms,
        *saves[ROOMS_WATCHED].get().until,
    )
    lapsed = {
        room: saved._replace(turn=None) for room, saved in rooms.items() if 0 < saved.watched_until <= now
    }
    _note(saves, {**dict.fromkeys(noted), **rooms, **lapsed})
    return sorted(rooms.values(), key=lambda saved: saved.date, reverse=True)


def _note(saves: Saves, rooms: dict[str, SavedRoom | None]) -> None:
    turns = {room: saved.turn if saved and not saved.is_leaving else None for room, saved in rooms.items()}
    ways = {room: saved.way_out if saved else None for room, saved in rooms.items()}
    for shelf, news in ((saves[ROOM_TURNS], turns), (saves[ROOMS_UNSENT], ways)):
        notes = {room: note for room, note in {**shelf.get().rooms, **news}.items() if note is not None}
        shelf.put(RoomNotes(notes) if notes else None)
    times = {room: saved.watched_until if saved else 0 for room, saved in rooms.items()}
    until = {room: time for room, time in {**saves[ROOMS_WATCHED].get().until, **times}.items() if time}
    saves[ROOMS_WATCHED].put(WatchedRooms(until) if until else None)
