"""What the menu says of the rooms, kept apart so that it need read none of them."""

from typing import NamedTuple

from escoba.engine.fields import as_object, check_format, required
from escoba.game.names import tidy_name
from escoba.game.record import parse_name
from escoba.storage.store import Store

# Each key is there only while it lists a room. web/shell/picture.js names them too.
UNSENT_KEY = "rooms-unsent"
_TURNS_KEY = "rooms-turns"
_FORMAT = 1


class RoomSummary(NamedTuple):
    turns: dict[str, str]  # by room, the friend who is to play; or no name, when it is this player
    unsent: dict[str, str]  # by room, "relay" or "link": the way that its news has yet to go


def _parse(data: object) -> dict[str, str]:
    saved = as_object(data, "rooms")
    check_format(saved, _FORMAT)
    rooms = as_object(required(saved, "rooms"), "rooms")
    return {room: tidy_name(parse_name(text)) for room, text in rooms.items()}


def load_summary(store: Store) -> RoomSummary:
    return RoomSummary(store.load(_TURNS_KEY, _parse) or {}, store.load(UNSENT_KEY, _parse) or {})


def save_summary(store: Store, summary: RoomSummary) -> None:
    for key, rooms, stored in zip((_TURNS_KEY, UNSENT_KEY), summary, load_summary(store), strict=True):
        if rooms and rooms != stored:
            store.save(key, {"format": _FORMAT, "rooms": rooms})
        elif stored and not rooms:
            store.remove(key)


def note_room(store: Store, room: str, *, turn: str | None = None, unsent: str | None = None) -> None:
    """With neither, the room is dropped."""
    summary = load_summary(store)
    for rooms, value in zip(summary, (turn, unsent), strict=True):
        if value is None:
            rooms.pop(room, None)
        else:
            rooms[room] = value
    save_summary(store, summary)
