"""Carries a room's events through all its relays at once."""

from collections.abc import Callable
from contextlib import suppress

from escoba.engine.errors import EscobaError
from escoba.online.nostr.events import News, Nostr, parse_event
from escoba.online.nostr.relay import Relay
from escoba.online.room.envelopes import has_expired
from escoba.online.room.messages import Signal
from escoba.online.room.participant import Participant
from escoba.online.room.presence import AWAY, HEARTBEAT, HELLO, HERE, Presence

# Ticks come every second, or every minute in a hidden tab. A longer gap means that the page was asleep.
_SLEEP, _HIDDEN_SLEEP = 15, 90
_LATE = 3
_LONGEST_REASON = 120


class RoomConnection:
    def __init__(self, participant: Participant, nostr: Nostr, now: Callable[[], int]) -> None:
        self._participant, self._now = participant, now
        topic, room = participant.envelopes.topic, participant.room
        self.relays = {url: Relay(url, nostr, topic, room.own_key) for url in room.invitation.relays}
        self._presence = Presence()
        self._signals_seen: set[str] = set()
        self._last_news = self._delivered_at = now()
        self._last_word, self._last_signal = AWAY, 0
        self._owed = ""  # a greeting, or the answer to one

    @property
    def is_online(self) -> bool:
        return any(relay.is_ready for relay in self.relays.values())

    @property
    def is_cut_off(self) -> bool:
        """Whether every relay has been tried in vain."""
        statuses = {relay.status for relay in self.relays.values()}
        return bool(statuses) and statuses <= {"silent", "refusing"}

    @property
    def is_late(self) -> bool:
        """Whether something that this device said is taking long to reach any relay."""
        return self._now() - self._delivered_at >= _LATE and not self._is_delivered()

    @property
    def connected(self) -> set[str]:
        return self._presence.connected(self._now()) if self.is_online else set()

    @property
    def reactions(self) -> dict[str, str]:
        return self._presence.reactions(self._now())

    def hear(self, batch: list[News], *, is_hidden: bool) -> bool:
        """True if the participant has news to settle."""
        now, has_news = self._now(), False
        has_slept = abs(now - self._last_news) > (_HIDDEN_SLEEP if is_hidden else _SLEEP)
        self._last_news = now
        for news in batch:
            if len(news) > 1 and (relay := self.relays.get(str(news[1]))):
                has_news |= self._hear_from(relay, news, now)
        if has_slept or ["wake"] in batch:
            for relay in self.relays.values():
                relay.wake(now, after_sleep=has_slept)
        return has_news or has_slept

    def keep_up(self, *, is_hidden: bool) -> None:
        now, room = self._now(), self._participant.room
        events = [event for event in room.log.newest_events() if not has_expired(event, now)]
        for relay in self.relays.values():
            relay.authors = list(room.people) if room.is_dealt else []
            relay.keep_up(events, now)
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
        if not self.is_online or room.stage == "full":
            return
        event = self._participant.envelopes.seal(Signal(word), now)
        self._signals_seen.add(event.id)
        self._presence.hear(room.own_key, word, now)
        self._last_word, self._last_signal, self._owed = word, now, ""
        for relay in self.relays.values():
            relay.signal(event, now)

    def close(self) -> None:
        self._say_goodbye()
        for relay in self.relays.values():
            relay.close()

    def _say_goodbye(self) -> None:
        if self._last_word != AWAY:
            self.signal(AWAY)

    def _is_delivered(self) -> bool:
        room = self._participant.room
        own = (event for event in room.log.newest_events() if event.pubkey == room.own_key)
        return all(any(event.id in relay.holds for relay in self.relays.values()) for event in own)

    def _hear_from(self, relay: Relay, news: News, now: int) -> bool:
        match news:
            case ["open", _]:
                relay.opened(now)
            case ["closed", _]:
                relay.fail(now)
            case ["event", _, data]:
                with suppress(EscobaError):
                    return self._receive(relay, data, now)
            case ["end", _]:
                was_ready = relay.is_ready
                relay.ended(now)
                self._owed = HELLO if relay.is_ready and not was_ready else self._owed
            case ["ok", _, event_id, is_accepted, reason]:
                relay.answered(
                    str(event_id), str(reason)[:_LONGEST_REASON], now, is_accepted=bool(is_accepted)
                )
            case ["denied", _, reason]:
                relay.denied(str(reason)[:_LONGEST_REASON], now)
        return False

    def _receive(self, relay: Relay, data: object, now: int) -> bool:
        event, envelopes = parse_event(data), self._participant.envelopes
        is_genuine = not has_expired(event, now) and envelopes.is_genuine(event)
        relay.saw(event, now, is_genuine=is_genuine)
        if not is_genuine:
            return False
        message = envelopes.read(event)
        if isinstance(message, Signal):
            # Some relays keep signals for a while, and so hand over stale ones at first.
            if event.id not in self._signals_seen and relay.is_ready:
                self._hear_signal(event.pubkey, message.word, now)
            self._signals_seen.add(event.id)
            return False
        is_news = self._participant.take(event)
        # A fresh play shows who is there, even through a relay that passes on no signals.
        if is_news and relay.is_ready and abs(now - event.created_at) < HEARTBEAT:
            self._presence.hear(event.pubkey, HERE, now)
        return is_news

    def _hear_signal(self, key: str, word: str, now: int) -> None:
        self._presence.hear(key, word, now)
        if word == HELLO:
            # Whoever arrives needs all that the relays may have lost.
            self._owed = self._owed or HERE
            for each in self.relays.values():
                each.read(now)
