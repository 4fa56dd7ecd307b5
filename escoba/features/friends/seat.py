"""This device's seat in a saved room, with its store and its relays, whether or not the room is on show."""

from escoba.app.screen import Context, date_now
from escoba.features.friends.room_store import RoomStore
from escoba.online.find.room import StrangersRoom
from escoba.online.nostr.events import Nostr
from escoba.online.room.connection import RoomConnection
from escoba.online.room.envelopes import Envelopes
from escoba.online.room.participant import Participant
from escoba.online.room.room import Room
from escoba.online.sealed.arithmetic import Arithmetic
from escoba.online.sealed.participant import SealedParticipant
from escoba.online.sealed.room import SealedRoom
from escoba.storage.saved_room import SavedRoom


class RoomSeat:
    def __init__(self, context: Context, saved: SavedRoom, nostr: Nostr) -> None:
        self.context, self._device, self.nostr = context, context.device, nostr
        self.participant = self._participant(saved)
        self.room = self.participant.room
        self._store = RoomStore(self.participant, context.saves, saved)
        self.connection = RoomConnection(self.participant, nostr, self._now)

    @property
    def saved(self) -> SavedRoom:
        return self._store.saved

    def close(self) -> None:
        self.connection.close()
        self.nostr.listen(None)

    def _participant(self, saved: SavedRoom) -> Participant:
        envelopes, key = Envelopes(self.nostr, saved.invitation, saved.private_key), saved.private_key
        terms = saved.invitation, envelopes.own_key, lambda: self._date_of_match(saved)
        if not saved.invitation.is_sealed:
            return Participant(Room(*terms), envelopes, key, self._now)
        sealed = *terms, key, Arithmetic(self.nostr)
        if not saved.stranger:
            return SealedParticipant(SealedRoom(*sealed), envelopes, key, self._now)
        room = StrangersRoom(*sealed, saved.stranger)
        # The stranger has waited at most since this device last spoke, if that got through.
        spoke_at = (event.created_at for event in saved.events if event.pubkey == envelopes.own_key)
        room.clock.resume(self._now(), 0 if saved.unsent else max(spoke_at, default=self._now()))
        return SealedParticipant(room, envelopes, key, self._now)

    def _note_delivery(self) -> bool:
        """True if a relay has taken something that is saved as unsent."""
        return self._store.note_sent(filter(self.connection.transport.is_held, self.participant.own_newest))

    def _date_of_match(self, saved: SavedRoom) -> str:
        is_under_way = saved.match == self.room.number and saved.totals
        return saved.date if is_under_way else date_now(self.context)

    def _now(self) -> int:
        return int(self._device.now().timestamp())
