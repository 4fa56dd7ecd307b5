"""Carries one topic's events through several relays at once. It knows nothing of what they say."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

from escoba.engine.errors import EscobaError
from escoba.online.nostr.events import Event, News, Nostr, parse_event
from escoba.online.nostr.relay import Relay, Subscription

# Ticks come every second, or every minute in a hidden tab. A longer gap means that the page was asleep.
_SLEEP, _HIDDEN_SLEEP = 15, 90
_LONGEST_REASON = 120
# A friend's event is passed on only once their own copies have had time to arrive.
_GRACE = 5


class Listener(Protocol):
    def is_genuine(self, event: Event) -> bool: ...

    def receive(self, event: Event, *, is_live: bool) -> bool:
        """Takes a genuine event, and says whether it is news. A live one is not from the relay's store."""

    def relay_is_ready(self, relay: Relay) -> None: ...


class RelayTransport:
    def __init__(
        self, nostr: Nostr, urls: Sequence[str], subscription: Subscription, own_key: str, now: int
    ) -> None:
        self.relays = {url: Relay(url, nostr, subscription, own_key) for url in urls}
        self._own_key, self._last_news = own_key, now
        self._known_since: dict[str, int] = {}  # by id

    @property
    def is_online(self) -> bool:
        return any(relay.is_ready for relay in self.relays.values())

    @property
    def is_cut_off(self) -> bool:
        """Whether every relay has been tried in vain."""
        statuses = {relay.status for relay in self.relays.values()}
        return bool(statuses) and statuses <= {"silent", "refusing"}

    def is_too_slow(self, now: int) -> bool:
        """Whether every relay in reach keeps refusing this device's events, and some only for their rate."""
        ready = [relay for relay in self.relays.values() if relay.is_ready]
        slow = [relay for relay in ready if relay.is_too_slow(now)]
        return bool(slow) and all(relay in slow or relay.refusal for relay in ready)

    def is_held(self, event: Event) -> bool:
        return any(event.id in relay.holds for relay in self.relays.values())

    def is_rejected(self, event: Event) -> bool:
        """Whether a relay has found fault with it, and none has taken it."""
        return not self.is_held(event) and any(relay.has_refused(event) for relay in self.relays.values())

    def has_slept(self, now: int, *, is_hidden: bool) -> bool:
        """Or else the clock has been changed."""
        return abs(now - self._last_news) > (_HIDDEN_SLEEP if is_hidden else _SLEEP)

    def hear(self, batch: list[News], listener: Listener, now: int, *, is_hidden: bool) -> bool:
        """True if the listener had news, or may have missed some."""
        has_news = False
        has_slept = self.has_slept(now, is_hidden=is_hidden)
        self._last_news = now
        for news in batch:
            if len(news) > 1 and (relay := self.relays.get(str(news[1]))):
                has_news |= _hear_from(relay, news, listener, now)
        if has_slept or ["wake"] in batch:
            for relay in self.relays.values():
                relay.wake(now, after_sleep=has_slept)
        return has_news or has_slept

    def keep_up(self, events: Sequence[Event], authors: list[str], now: int) -> None:
        """`events` are those that every relay should hold. With no `authors`, anyone's are read."""
        self._known_since = {event.id: self._known_since.get(event.id, now) for event in events}
        latest_first = sorted(events, key=lambda event: -event.created_at)
        own = [event for event in latest_first if event.pubkey == self._own_key]
        overdue = {event.id for event in events if abs(now - self._known_since[event.id]) >= _GRACE}
        others = [event for event in latest_first if event.pubkey != self._own_key and event.id in overdue]
        # A relay that has had too much is troubled only for what no willing one takes.
        is_any_willing = any(relay.is_willing(now) for relay in self.relays.values())
        is_urgent = any(not self.is_held(one) and (one.id in overdue or not is_any_willing) for one in own)
        for relay in self.relays.values():
            relay.authors = authors
            relay.keep_up([*own, *others], now, is_urgent=is_urgent)

    def signal(self, event: Event, now: int, *, is_presence: bool) -> bool:
        """True if it went to any relay."""
        sent = [relay.signal(event, now, is_presence=is_presence) for relay in self.relays.values()]
        return any(sent)

    def read_again(self, now: int) -> None:
        for relay in self.relays.values():
            relay.read(now)

    def close(self) -> None:
        for relay in self.relays.values():
            relay.close()


def _hear_from(relay: Relay, news: News, listener: Listener, now: int) -> bool:
    match news:
        case ["open", _]:
            relay.opened(now)
        case ["closed", _]:
            relay.fail(now)
        case ["event", _, data]:
            with suppress(EscobaError):
                event = parse_event(data)
                is_genuine = listener.is_genuine(event)
                relay.saw(event, now, is_genuine=is_genuine)
                return is_genuine and listener.receive(event, is_live=relay.is_live(event, now))
        case ["end", _]:
            was_ready = relay.is_ready
            relay.ended(now)
            if relay.is_ready and not was_ready:
                listener.relay_is_ready(relay)
        case ["ok", _, event_id, is_accepted, reason]:
            relay.answered(str(event_id), str(reason)[:_LONGEST_REASON], now, is_accepted=bool(is_accepted))
        case ["denied", _, reason]:
            relay.denied(str(reason)[:_LONGEST_REASON], now)
    return False
