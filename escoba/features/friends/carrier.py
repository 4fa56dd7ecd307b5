"""How a room's news travels: through its relays, or in links that the players send."""

from escoba.features.friends.room_store import RoomStore
from escoba.online.codes import Code
from escoba.online.room.connection import RoomConnection
from escoba.online.room.participant import Participant
from escoba.online.shared import turn_links


class Carrier:
    """A saved room with a shared deck may have both. Its relays are tried while it goes by link."""

    def __init__(self, participant: Participant, connection: RoomConnection, store: RoomStore) -> None:
        self._participant, self._connection, self._store = participant, connection, store
        self._room = participant.room

    @property
    def is_by_link(self) -> bool:
        is_live = self._connection.connected & self._room.friends.keys()
        return self._store.saved.by_link and turn_links.can_use_links(self._room) and not is_live

    @property
    def can_be_heard(self) -> bool:
        return self._store.saved.by_link or self._connection.transport.is_online

    @property
    def is_in_step(self) -> bool:
        """Whether this device has all that there is to hear, and has been heard. A link is all there is."""
        return self.is_by_link or self._connection.is_in_step

    @property
    def code(self) -> Code:
        """What there is to send by hand."""
        return turn_links.turn_code(self._participant) if self.is_by_link else self._room.invitation.code()

    def note_link_opened(self) -> None:
        self._store.saved = self._store.saved._replace(by_link=True)

    def use_links(self) -> None:
        # Friends who are here without links came through a relay, and can be met there again.
        saved = self._store.saved
        is_stopgap = bool(self._room.friends) and not (saved.by_link or self._connection.is_working)
        self._store.saved = saved._replace(by_link=True, is_link_a_stopgap=is_stopgap)

    def return_to_relays(self) -> bool:
        """Links end once the friend is heard through a relay, or once the outage that they covered has."""
        connection, saved = self._connection, self._store.saved
        is_heard = (connection.connected | connection.heard_from) & self._room.friends.keys()
        is_mended = saved.is_link_a_stopgap and connection.is_working
        if does_return := saved.by_link and bool(is_heard or is_mended) and not saved.is_restored:
            self._store.saved = saved._replace(by_link=False, is_link_a_stopgap=False)
        return does_return
