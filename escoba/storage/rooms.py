"""The saved rooms, and the notes that tell the menu of them."""

from escoba.storage.notes import RoomNotes
from escoba.storage.saved_room import SavedRoom
from escoba.storage.saves import Saves
from escoba.storage.schema import ROOM_TURNS, ROOMS, ROOMS_UNSENT


def save_room(saves: Saves, saved: SavedRoom) -> None:
    saves[ROOMS].put(saved, saved.invitation.id)
    _note(saves, {saved.invitation.id: saved})


def remove_room(saves: Saves, room_id: str) -> None:
    saves[ROOMS].remove(room_id)
    _note(saves, {room_id: None})


def load_rooms(saves: Saves, *, stale_before: int) -> list[SavedRoom]:
    """The newest first. Stale ones with no match under way are dropped: History has their results."""
    rooms = saves[ROOMS].every()
    for room_id, saved in list(rooms.items()):
        is_stale = all(event.created_at < stale_before for event in saved.events)
        if is_stale and saved.stage in ("over", "full") and not saved.has_unsent:
            saves[ROOMS].remove(room_id)
            del rooms[room_id]
    # A room may have been dropped or damaged since it was noted.
    _note(
        saves, {**dict.fromkeys([*saves[ROOM_TURNS].get().rooms, *saves[ROOMS_UNSENT].get().rooms]), **rooms}
    )
    return sorted(rooms.values(), key=lambda saved: saved.date, reverse=True)


def _note(saves: Saves, rooms: dict[str, SavedRoom | None]) -> None:
    turns = {room: saved.turn if saved and not saved.is_leaving else None for room, saved in rooms.items()}
    ways = {room: saved.way_out if saved else None for room, saved in rooms.items()}
    for shelf, news in ((saves[ROOM_TURNS], turns), (saves[ROOMS_UNSENT], ways)):
        notes = {room: note for room, note in {**shelf.get().rooms, **news}.items() if note is not None}
        shelf.put(RoomNotes(notes) if notes else None)
