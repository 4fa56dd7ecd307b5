"""One relay: connecting to it, reading what it holds, and giving it whatever it lacks. Times are seconds."""

from collections.abc import Sequence
from typing import NamedTuple

from escoba.engine.fields import Json
from escoba.online.nostr.events import Event, Nostr
from escoba.online.nostr.refusals import LIMIT_PAUSE, LONGEST_PAUSE, Patience, Pause, Refusal, refusal_in

LIVE, OLDER = "live", "older"  # the two queries
_PATIENCE = 10
_LONGEST_RETRY = 30
_RETRY_WHEN_DENIED = 120
# A quiet relay is read again, less and less often, in case it dropped something or the socket is dead.
_FIRST_CHECK, _LAST_CHECK = 20, 160
_LIMIT = 200
# A relay may silently give fewer than were asked for, so any answer this long may have more behind it.
_FULL_PAGE = 20
_MOST_PAGES = 20
# If the relay is at its limit, each of them is an offence.
_MOST_UNANSWERED = 2
# strfry keeps signals for five minutes. But one in a query's answer may have been sent during the query.
_JUST_SENT = 10


class Subscription(NamedTuple):
    topics: tuple[str, ...]
    stored_kind: int | None  # of events that a relay keeps, if any are wanted
    signal_kind: int  # of those that it only passes on


class Relay:
    def __init__(self, url: str, nostr: Nostr, subscription: Subscription, own_key: str) -> None:
        self.url, self._nostr, self._subscription, self._own_key = url, nostr, subscription, own_key
        self.authors: list[str] = []  # empty while anyone's events are wanted
        self.failures = 0  # in a row
        self.refusal = ""  # in the relay's own words
        self.holds: set[str] = set()
        self._patience = Patience()
        self._retry_at = 0
        self._reset()

    def _reset(self) -> None:
        self._is_connected = False
        self.is_ready = False  # it has been read since connecting
        self._deadline: int | None = None  # for the connection or the query that is awaited
        self._unanswered: dict[str, tuple[int, Event]] = {}
        self._refused: dict[str, Pause] = {}  # by id
        self._signals_refused = Pause()
        self.signal_refusal = ""  # of the latest signal
        self._shown: set[str] = set()  # during this reading
        self._page: dict[str, int] = {}  # times by id
        self._page_signals: set[Event] = set()  # some relays keep them for minutes, and they fill a page too
        self._pages = self._check_at = 0
        self._until: int | None = None
        self._signalled_at: int | None = None  # until anything is heard
        self._check_after = _FIRST_CHECK

    @property
    def status(self) -> str:
        if self.refusal:
            return "refusing"
        return "connected" if self.is_ready else "silent" if self.failures > 1 else "connecting"

    @property
    def is_reading(self) -> bool:
        """Whether a query is being answered, so that what arrives may come from its store."""
        return self._is_connected and self._deadline is not None

    def is_live(self, event: Event, now: int) -> bool:
        """Whether it tells of the present. A stored signal does only if it is new, and the last word."""
        if not self.is_reading or event.kind == self._subscription.stored_kind:
            return self.is_ready
        dates = (one.created_at for one in self._page_signals if one.pubkey == event.pubkey)
        is_last = event.created_at >= max(dates, default=0)
        return self.is_ready and is_last and abs(now - event.created_at) <= _JUST_SENT

    def is_too_slow(self, now: int) -> bool:
        return self._patience.is_too_slow(now)

    def has_refused(self, event: Event) -> bool:
        """For a fault of that event's own."""
        return event.id in self._refused

    def is_willing(self, now: int) -> bool:
        return self.is_ready and not self._patience.is_wary(now)

    def takes_signals(self, now: int) -> bool:
        return self.is_ready and not (self._signals_refused.lasts(now) or self._patience.is_paused(now))

    def takes_presence(self, now: int) -> bool:
        return self.is_willing(now) and not self._signals_refused.lasts(now)

    def keep_up(self, events: Sequence[Event], now: int, *, is_urgent: bool) -> None:
        """Does whatever is due. `events` are those that it should hold, the most pressing first."""
        if self._deadline is not None and now > self._deadline:
            self.fail(now)
        if not self._is_connected and self._deadline is None and now >= self._retry_at:
            self._deadline = now + _PATIENCE
            self._nostr.connect(self.url)
        if not self.is_ready:
            return
        awaited = [self._signalled_at, *(sent for sent, _ in self._unanswered.values())]
        if now >= self._check_at or any(sent is not None and now > sent + _PATIENCE for sent in awaited):
            self.read(now)
        if not self._patience.is_paused(now, is_urgent=is_urgent):
            self._give(events, now)

    def signal(self, event: Event, now: int, *, is_presence: bool) -> bool:
        """True if it was sent. Presence is the first thing to go when the relay has had too much."""
        if not self.takes_signals(now) or (is_presence and not self.takes_presence(now)):
            return False
        self._signalled_at = self._signalled_at or now
        self._nostr.publish(self.url, event)
        return True

    def allow_signals(self) -> None:
        self._signals_refused, self.signal_refusal = Pause(), ""

    def opened(self, now: int) -> None:
        if self._deadline is not None and not self._is_connected:
            self._is_connected, self._deadline, self.holds = True, None, set()
            self.read(now)

    def read(self, now: int) -> None:
        if self._is_connected and self._deadline is None:
            self._shown, self._pages, self._until, self._unanswered = set(), 0, None, {}
            self._signalled_at = None
            self._ask(LIVE, now)

    def wake(self, now: int, *, after_sleep: bool) -> None:
        """A socket that has slept looks open long after it has died."""
        if after_sleep:
            self.close()
        self._retry_at = now
        self.read(now)

    def saw(self, event: Event, now: int, *, is_genuine: bool) -> None:
        self._signalled_at = None
        if event.kind != self._subscription.stored_kind:
            if self.is_reading and len(self._page_signals) < 2 * _LIMIT:
                self._page_signals.add(event)
            return
        if is_genuine:
            self._note_held(event.id)
        if self._deadline is None:
            self._check_after = _FIRST_CHECK
            self._check_at = now + _FIRST_CHECK
        elif len(self._page) < 2 * _LIMIT:
            self._page[event.id], self._deadline = event.created_at, now + _PATIENCE

    def ended(self, now: int) -> None:
        """A query's stored events have all come."""
        if self._deadline is None:
            return
        is_full = len(self._page) + len(self._page_signals) >= _FULL_PAGE
        if is_full and self._subscription.stored_kind and self._pages < _MOST_PAGES:
            # The oldest second is asked for again, since more events may share it.
            oldest = min(self._page.values() or [max(one.created_at for one in self._page_signals)])
            self._until = oldest if self._until is None else min(oldest, self._until - 1)
            self._ask(OLDER, now)
            return
        self.holds, self._deadline, self.failures = self._shown, None, 0
        self.refusal = self.refusal if self._refused or self._patience.is_paused(now) else ""
        self.is_ready, self._check_at = True, now + self._check_after
        self._check_after = min(2 * self._check_after, _LAST_CHECK)

    def answered(self, event_id: str, reason: str, now: int, *, is_accepted: bool) -> None:
        _, event = self._unanswered.pop(event_id, (0, None))
        self._signalled_at = None
        refusal = Refusal.HELD if is_accepted else refusal_in(reason)
        is_own = event is not None and event.pubkey == self._own_key
        if refusal is Refusal.POLICY and is_own:
            refusal = Refusal.BAN  # which may be lifted, whatever it is called
        if refusal is Refusal.LIMIT and (is_own or event is None):
            self._patience.limited(now)
        if refusal in (Refusal.HELD, Refusal.UNHEARD):
            self._patience.let_through(now)
            self._accepted(event)
        elif refusal in (Refusal.FAULT, Refusal.LIMIT, Refusal.BAN):
            if self._patience.refused(refusal, now) and (is_own or refusal is Refusal.BAN):
                self.refusal = reason or "?"
        elif event:
            # Asking again soon would not help. What it holds can still be read.
            self._refused[event_id] = Pause(now, LONGEST_PAUSE)
            self.refusal = reason if is_own else self.refusal
        else:
            self._signals_refused, self.signal_refusal = Pause(now, LONGEST_PAUSE), reason

    def denied(self, reason: str, now: int) -> None:
        """It has closed a query."""
        self.fail(now)
        refusal = refusal_in(reason)
        if refusal is Refusal.LIMIT:
            self._retry_at = now + LIMIT_PAUSE
        elif refusal is not Refusal.FAULT:
            self.refusal, self._retry_at = reason or "?", now + _RETRY_WHEN_DENIED

    def fail(self, now: int) -> None:
        # A socket may report one failure twice.
        if not self._is_connected and self._deadline is None:
            return
        self.close()
        self._retry_at = now + min(2**self.failures, _LONGEST_RETRY)
        self.failures = min(self.failures + 1, 10)

    def close(self) -> None:
        self._nostr.disconnect(self.url)
        self._reset()

    def _give(self, events: Sequence[Event], now: int) -> None:
        is_wary = self._patience.is_wary(now)
        for event in events:
            is_own = event.pubkey == self._own_key
            is_refused = self._refused.get(event.id, Pause()).lasts(now)
            if event.id in self.holds or event.id in self._unanswered or is_refused:
                continue
            if len(self._unanswered) >= (1 if is_wary else _MOST_UNANSWERED) or (is_wary and not is_own):
                return
            self._unanswered[event.id] = now, event
            self._patience.sent(now)
            self._nostr.publish(self.url, event)

    def _accepted(self, event: Event | None) -> None:
        if event is None:
            self.signal_refusal = ""
            return
        self._note_held(event.id)
        self._patience.accepted()
        if event.pubkey == self._own_key:
            self.refusal = ""

    def _note_held(self, event_id: str) -> None:
        self.holds.add(event_id)
        self._shown.add(event_id)

    def _ask(self, query: str, now: int) -> None:
        topics, stored_kind, signal_kind = self._subscription
        kinds = [kind for kind in (stored_kind, signal_kind) if kind]
        conditions: Json = {"kinds": kinds, "#t": list(topics), "limit": _LIMIT}
        if self.authors:
            conditions["authors"] = self.authors
        if self._until is not None:
            conditions |= {"kinds": [stored_kind], "until": self._until}
        self._page, self._pages, self._deadline = {}, self._pages + 1, now + _PATIENCE
        self._page_signals = set()
        self._nostr.request(self.url, query, conditions)
