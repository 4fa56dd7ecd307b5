"""What a room sends through its relays and hears from them: its messages, and who is there."""

from collections import deque
from collections.abc import Callable

from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.online.nostr.events import Event, News, Nostr
from escoba.online.nostr.refusals import Pause, blames_the_clock
from escoba.online.nostr.relay import Relay, Subscription
from escoba.online.nostr.transport import RelayTransport
from escoba.online.room.envelopes import SIGNAL_KIND, STORED_KIND, has_expired
from escoba.online.room.messages import Signal
from escoba.online.room.participant import Participant
from escoba.online.room.presence import AWAY, HEARTBEAT, HELLO, HERE, REACTIONS, Presence

_LATE = 3
# With nobody to hear it, the heartbeat only makes up for a greeting that was lost.
_LONE_HEARTBEAT = 160
# Relays that connect within this time get the same greeting, which friends answer once.
_ONE_GREETING = 10
# A stored event shows that its author is there if its date is this close to the present.
_FRESH = 20
# Relays refuse a signal that is a minute old, but take one some minutes early, so a slow clock gets a lead.
_LEADS = (0, 120, 600)
# For the slower relays to answer too, once one has.
_CATCHING_UP = 10
# What nobody is waiting for is held back for a while, to go with the next play, by a device that has sent
# this many events in a minute.
_BUSY, _MINUTE, _LONGEST_HOLD = 4, 60, 15


class RoomConnection:
    def __init__(self, participant: Participant, nostr: Nostr, now: Callable[[], int]) -> None:
        self._participant, self._now = participant, now
        subscription, room = (
            Subscription((participant.envelopes.topic,), STORED_KIND, SIGNAL_KIND),
            participant.room,
        )
        self.transport = RelayTransport(nostr, room.invitation.relays, subscription, room.own_key, now())
        self.heard_from: set[str] = set()  # the authors of the news in the latest batch
        self._presence = Presence()
        self._signals_seen: set[str] = set()
        self._delivered_at = now()
        self._last_word, self._last_signal = AWAY, 0
        self._owed = ""  # a greeting, or the answer to one
        self._greeting: tuple[Event, Pause] | None = None
        self._present: set[str] = set()  # the others
        self._lead = 0
        self._do_clocks_agree = True
        self._offline_at = now()
        self._released: set[str] = set()  # the ids of this device's own events that are not held back
        self._release_times: deque[int] = deque(maxlen=_BUSY)
        self._holding_since: int | None = None

    @property
    def is_delivered(self) -> bool:
        return all(map(self.transport.is_held, self._participant.own_newest))

    @property
    def is_working(self) -> bool:
        """Whether a relay answers, and all that this device has said has reached one."""
        return self.transport.is_online and self.is_delivered

    @property
    def has_caught_up(self) -> bool:
        """Whether it has read what the relays hold, since it was last asleep or cut off."""
        have_all_answered = all(relay.is_ready or relay.failures for relay in self.transport.relays.values())
        is_overdue = abs(self._now() - self._offline_at) > _CATCHING_UP
        return self.transport.is_online and (have_all_answered or is_overdue)

    @property
    def is_in_step(self) -> bool:
        """Whether the relays also hold all that this device has said about the match."""
        return self.has_caught_up and all(
            map(self.transport.is_held, self._participant.own_words_on_the_match)
        )

    @property
    def is_too_slow(self) -> bool:
        return self.transport.is_too_slow(self._now())

    @property
    def is_late(self) -> bool:
        """Whether something that this device said is taking long to reach any relay."""
        return abs(self._now() - self._delivered_at) >= _LATE and not self.is_delivered

    @property
    def connected(self) -> set[str]:
        return self._presence.connected(self._now()) if self.transport.is_online else set()

    @property
    def is_presence_withheld(self) -> bool:
        """Whether the relays in reach take no heartbeats, so that a friend's silence means nothing."""
        relays, now = self.transport.relays.values(), self._now()
        return self.transport.is_online and not any(relay.takes_presence(now) for relay in relays)

    @property
    def is_clock_wrong(self) -> bool:
        """Whether it keeps friends from seeing that this device is there."""
        return self.is_presence_withheld and self._lead == _LEADS[-1] and bool(self._blaming_the_clock())

    @property
    def reactions(self) -> dict[str, str]:
        return self._presence.reactions(self._now())

    def is_there(self, key: str) -> bool | None:
        """None if there is no telling."""
        return key in self.connected or (None if self.is_presence_withheld else False)

    def hear(self, batch: list[News], *, is_hidden: bool) -> bool:
        """True if the participant has news to settle."""
        self.heard_from, now = set(), self._now()
        if self.transport.has_slept(now, is_hidden=is_hidden):
            self._lead = 0  # the clock may have been put right
        has_news = self.transport.hear(batch, self, now, is_hidden=is_hidden)
        if not self.transport.is_online:
            self._offline_at = now
        rejected = filter(self.transport.is_rejected, self._participant.own_newest)
        return self._participant.redate(rejected) or has_news or self._participant.room.deal.has_news

    def is_genuine(self, event: Event) -> bool:
        participant = self._participant
        if has_expired(event, self._now()):
            return False
        return participant.room.log.holds(event) or participant.envelopes.is_genuine(event)

    def receive(self, event: Event, *, is_live: bool) -> bool:
        message, now = self._participant.envelopes.read(event), self._now()
        age = abs(now - event.created_at)
        if isinstance(message, Signal):
            # Some relays keep signals for a while, and so hand over stale ones at first.
            if event.id not in self._signals_seen and is_live:
                self._do_clocks_agree &= age < _FRESH // 2
                self._hear_signal(event.pubkey, message.word, now)
            self._signals_seen.add(event.id)
            return False
        is_news = self._participant.take(event)
        if is_news:
            self.heard_from.add(event.pubkey)
        # A fresh play shows who is there, even through a relay that passes on no signals.
        if is_news and is_live and age < _FRESH:
            self._presence.hear_play(event.pubkey, now)
        return is_news

    def relay_is_ready(self, relay: Relay) -> None:
        now = self._now()
        if self._greeting and self._greeting[1].lasts(now) and self._last_word != AWAY:
            relay.signal(self._greeting[0], now, is_presence=True)
        else:
            self._owed = HELLO

    def keep_up(self, *, is_hidden: bool) -> None:
        now, room = self._now(), self._participant.room
        events = [event for event in room.log.newest_events() if not has_expired(event, now)]
        events = self._without_what_can_wait(events, now)
        self.transport.keep_up(events, list(room.people) if room.is_dealt else [], now)
        if self.is_delivered or self._holding_since is not None:
            self._delivered_at = now
        self._make_up_for_a_slow_clock()
        before, self._present = self._present, self.connected - {room.own_key}
        if before - self._present:
            self.transport.read_again(now)  # it may be this device's socket that has died
        if is_hidden:
            self._say_goodbye()
        elif self._last_word == AWAY:
            self.signal(HELLO)
        elif self._owed and now != self._last_signal:
            self.signal(self._owed)
        elif self._is_heartbeat_due(now):
            self.signal(HERE)

    def signal(self, word: str) -> bool:
        """True if it went to any relay."""
        now, room = self._now(), self._participant.room
        is_presence = word not in REACTIONS
        if (
            not self.transport.is_online
            or room.stage == "full"
            or (is_presence and self.is_presence_withheld)
        ):
            return False
        event = self._participant.envelopes.seal(Signal(word), now + self._lead)
        self._signals_seen.add(event.id)
        if not self.transport.signal(event, now, is_presence=is_presence):
            return False
        self._presence.hear(room.own_key, word, now)
        self._last_word, self._last_signal, self._owed = word, now, ""
        if word == HELLO:
            self._greeting = event, Pause(now, _ONE_GREETING)
        return True

    def close(self) -> None:
        self._say_goodbye()
        self.transport.close()

    def _without_what_can_wait(self, events: list[Event], now: int) -> list[Event]:
        """In the middle of a round, while the next play is this device's own.

        That holds back the keys for the dealer's hand, and a computer's play that the host's own follows.
        """
        room, times, since = self._participant.room, self._release_times, self._holding_since
        own = [event for event in events if event.pubkey == room.own_key]
        new = [event for event in own if event.id not in self._released and not self.transport.is_held(event)]
        is_busy = len(times) == _BUSY and 0 <= now - times[0] < _MINUTE
        can_wait = room.is_on_show and room.stage == "playing" and room.awaited == (room.seat,)
        is_under_way = room.progress and len(room.progress.moves) % PLAYS_IN_A_ROUND
        if (
            new
            and is_busy
            and can_wait
            and is_under_way
            and (since is None or 0 <= now - since < _LONGEST_HOLD)
        ):
            self._holding_since = now if since is None else since
            return [event for event in events if event not in new]
        self._holding_since = None
        times.extend(now for _event in new)
        self._released = {event.id for event in own}
        return events

    def _say_goodbye(self) -> None:
        if self._last_word != AWAY:
            self.signal(AWAY)

    def _is_heartbeat_due(self, now: int) -> bool:
        """A play does the work of one, if friends will take it for fresh."""
        plays = self._participant.own_newest if self._do_clocks_agree and not self._lead else []
        dates = [event.created_at for event in plays]
        silence = min(abs(now - date) for date in (self._last_signal, *dates))
        return silence >= (HEARTBEAT if self._present else _LONE_HEARTBEAT)

    def _blaming_the_clock(self) -> list[Relay]:
        return [relay for relay in self.transport.relays.values() if blames_the_clock(relay.signal_refusal)]

    def _make_up_for_a_slow_clock(self) -> None:
        # One signal's refusals may come over several seconds, and count as one.
        is_tried = abs(self._now() - self._last_signal) >= _LATE
        if is_tried and self._lead < _LEADS[-1] and (relays := self._blaming_the_clock()):
            self._lead, self._owed = _LEADS[_LEADS.index(self._lead) + 1], HELLO
            for relay in relays:
                relay.allow_signals()

    def _hear_signal(self, key: str, word: str, now: int) -> None:
        self._presence.hear(key, word, now)
        if word == HELLO:
            # Whoever arrives needs all that the relays may have lost.
            self._owed = self._owed or HERE
            self.transport.read_again(now)
