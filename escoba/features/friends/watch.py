"""Keeps the seats in the rooms that are not on show: their news goes out, and a turn is noticed."""

from weakref import WeakKeyDictionary

from escoba.app.rooms import rooms_to_watch
from escoba.app.routes import resume_work
from escoba.app.screen import Context
from escoba.features.friends.seat import RoomSeat
from escoba.online.nostr.events import News, Nostr
from escoba.storage.rooms import remove_room
from escoba.storage.schema import ROOMS


class _WatchedSeat(RoomSeat):
    """It shows no presence."""

    def start(self) -> None:
        self.nostr.listen(self._hear)
        self.settle()

    def _hear(self, batch: list[News]) -> bool:
        before = self.saved
        self.hear(batch)
        saved = self.saved
        is_owed = saved.unsent or (self._now() < saved.watched_until and not self._is_done)
        if saved.is_leaving and not (is_owed or self.is_gone):
            self.forget()
        if self.is_gone or not is_owed:
            _watch(self.context).stop(saved.invitation.id)
        has_changed = self.is_gone or saved.listing != before.listing
        if has_changed:
            self.context.refresh()
        return has_changed

    @property
    def _is_done(self) -> bool:
        """Whoever has left stays only to hear how their match ended."""
        return self.saved.is_leaving and self.room.stage != "checking"


class _Watch:
    def __init__(self) -> None:
        self.seats: dict[str, _WatchedSeat] = {}
        self.on_show = ""  # that room listens for itself

    def stop(self, room_id: str) -> None:
        if seat := self.seats.pop(room_id, None):
            seat.close()


# One for each tab. It outlives every screen, and the session knows no feature, so it is kept here.
_WATCHES: "WeakKeyDictionary[Context, _Watch]" = WeakKeyDictionary()


def _watch(context: Context) -> _Watch:
    return _WATCHES.setdefault(context, _Watch())


def resume(context: Context, nostr: Nostr) -> None:
    watch, wanted = _watch(context), rooms_to_watch(context)
    for room_id in watch.seats.keys() - set(wanted):
        watch.stop(room_id)
    for room_id in wanted:
        if room_id == watch.on_show or room_id in watch.seats:
            continue
        if saved := context.saves[ROOMS].find(room_id):
            seat = watch.seats[room_id] = _WatchedSeat(context, saved, nostr.another())
            seat.start()
        else:
            remove_room(context.saves, room_id)


def show_room(context: Context, room_id: str) -> None:
    _watch(context).on_show = room_id
    _watch(context).stop(room_id)


def hide_room(context: Context) -> None:
    _watch(context).on_show = ""
    resume_work(context)
