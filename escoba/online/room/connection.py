"""What a room sends through its relays and hears from them: its messages, and who is there."""

from collections.abc import Callable

from escoba.online.nostr.events import Event, News, Nostr
from escoba.online.nostr.relay import Subscription
from escoba.online.nostr.transport import RelayTransport
from escoba.online.room.envelopes import SIGNAL_KIND, STORED_KIND, has_expired
from escoba.online.room.messages import Signal
from escoba.online.room.participant import Participant
from escoba.online.room.presence import AWAY, HEARTBEAT, HELLO, HERE, Presence

_LATE = 3


class RoomConnection:
    def __init__(self, participant: Participant, nostr: Nostr, now: Callable[[], int]) -> None:
        self._participant, self._now = participant, now
        subscription, room = (
            Subscription(participant.envelopes.topic, STORED_KIND, SIGNAL_KIND),
            participant.room,
        )
        self.transport = RelayTransport(nostr, room.invitation.relays, subscription, room.own_key, now())
        self._presence = Presence()
        self._signals_seen: set[str] = set()
        self._delivered_at = now()
        self._last_word, self._last_signal = AWAY, 0
        self._owed = ""  # a greeting, or the answer to one

    @property
    def is_late(self) -> bool:
        """Whether something that this device said is taking long to reach any relay."""
        return self._now() - self._delivered_at >= _LATE and not self._is_delivered()

    @property
    def connected(self) -> set[str]:
        return self._presence.connected(self._now()) if self.transport.is_online else set()

    @property
    def reactions(self) -> dict[str, str]:
        return self._presence.reactions(self._now())

    def hear(self, batch: list[News], *, is_hidden: bool) -> bool:
        """True if the participant has news to settle."""
        return self.transport.hear(batch, self, self._now(), is_hidden=is_hidden)

    def is_genuine(self, event: Event) -> bool:
        return not has_expired(event, self._now()) and self._participant.envelopes.is_genuine(event)

    def receive(self, event: Event, *, is_live: bool) -> bool:
        message, now = self._participant.envelopes.read(event), self._now()
        if isinstance(message, Signal):
            # Some relays keep signals for a while, and so hand over stale ones at first.
            if event.id not in self._signals_seen and is_live:
                self._hear_signal(event.pubkey, message.word, now)
            self._signals_seen.add(event.id)
            return False
        is_news = self._participant.take(event)
        # A fresh play shows who is there, even through a relay that passes on no signals.
        if is_news and is_live and abs(now - event.created_at) < HEARTBEAT:
            self._presence.hear(event.pubkey, HERE, now)
        return is_news

    def relay_is_ready(self) -> None:
        self._owed = HELLO

    def keep_up(self, *, is_hidden: bool) -> None:
        now, room = self._now(), self._participant.room
        events = [event for event in room.log.newest_events() if not has_expired(event, now)]
        self.transport.keep_up(events, list(room.people) if room.is_dealt else [], now)
        if self._is_delivered():
            self._delivered_at = now
        if is_hidden:
            self._say_goodbye()
        elif self._last_word == AWAY:
            self.signal(HELLO)
        elif now - self._last_signal >= (1 if self._owed else HEARTBEAT):
            self.signal(self._owed or HERE)

    def signal(self, word: str) -> None:
        now, room = self._now(), self._participant.room
        if not self.transport.is_online or room.stage == "full":
            return
        event = self._participant.envelopes.seal(Signal(word), now)
        self._signals_seen.add(event.id)
        self._presence.hear(room.own_key, word, now)
        self._last_word, self._last_signal, self._owed = word, now, ""
        self.transport.signal(event, now)

    def close(self) -> None:
        self._say_goodbye()
        self.transport.close()

    def _say_goodbye(self) -> None:
        if self._last_word != AWAY:
            self.signal(AWAY)

    def _is_delivered(self) -> bool:
        room = self._participant.room
        own = (event for event in room.log.newest_events() if event.pubkey == room.own_key)
        return all(map(self.transport.is_held, own))

    def _hear_signal(self, key: str, word: str, now: int) -> None:
        self._presence.hear(key, word, now)
        if word == HELLO:
            # Whoever arrives needs all that the relays may have lost.
            self._owed = self._owed or HERE
            self.transport.read_again(now)
