"""Goes on sending what no relay has taken, for the rooms that are not on show."""

from weakref import WeakKeyDictionary

from escoba.app.screen import Context
from escoba.features.friends.seat import RoomSeat
from escoba.online.nostr.events import News, Nostr
from escoba.storage.rooms import remove_room
from escoba.storage.schema import ROOMS, ROOMS_UNSENT


class _Delivery(RoomSeat):
    """It shows no presence, and hangs up as soon as a relay has everything."""

    def start(self) -> None:
        self.nostr.listen(self._hear)
        self._settle()
        self.connection.keep_up(is_hidden=True)

    def _hear(self, batch: list[News]) -> bool:
        before = self.saved
        has_news = self.connection.hear(batch, is_hidden=self._device.is_hidden)
        has_news |= self._store.follow_other_tabs()
        if self._note_delivery() or has_news:
            self._settle()
        if self.saved.is_leaving and not (self.saved.unsent or self._store.is_gone):
            self._store.forget()
        if self._store.is_gone or not self.saved.unsent:
            _outbox(self.context).stop(self.room.invitation.id)
        else:
            self.connection.keep_up(is_hidden=True)
        has_changed = self._store.is_gone or self.saved != before
        if has_changed:
            self.context.refresh()
        return has_changed

    def _settle(self) -> None:
        self.participant.settle()
        if self.saved.is_leaving:
            self.participant.leave()
        self._store.save()


class _Outbox:
    def __init__(self) -> None:
        self.deliveries: dict[str, _Delivery] = {}
        self.on_show = ""  # that room sends for itself

    def stop(self, room_id: str) -> None:
        if delivery := self.deliveries.pop(room_id, None):
            delivery.close()


# One for each tab. It outlives every screen, and the session knows no feature, so it is kept here.
_OUTBOXES: "WeakKeyDictionary[Context, _Outbox]" = WeakKeyDictionary()


def _outbox(context: Context) -> _Outbox:
    return _OUTBOXES.setdefault(context, _Outbox())


def _neglected(context: Context) -> list[str]:
    outbox, unsent = _outbox(context), context.saves[ROOMS_UNSENT].get().rooms
    busy = (outbox.on_show, *outbox.deliveries)
    return [room_id for room_id, way in unsent.items() if way == "relay" and room_id not in busy]


def resume(context: Context) -> None:
    """With nothing unsent, it loads and contacts nothing."""

    def start(nostr: Nostr | None) -> None:
        for room_id in _neglected(context):
            saved = context.saves[ROOMS].find(room_id)
            if saved is None:
                remove_room(context.saves, room_id)
            elif nostr:
                delivery = _outbox(context).deliveries[room_id] = _Delivery(context, saved, nostr.another())
                delivery.start()

    if _neglected(context):
        context.device.load_nostr(start)


def show_room(context: Context, room_id: str) -> None:
    _outbox(context).on_show = room_id
    _outbox(context).stop(room_id)


def hide_room(context: Context) -> None:
    _outbox(context).on_show = ""
    resume(context)
