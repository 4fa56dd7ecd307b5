"""One relay: connecting to it, reading what it holds, and giving it whatever it lacks. Times are seconds."""

from collections.abc import Sequence
from typing import NamedTuple

from escoba.engine.fields import Json
from escoba.online.nostr.events import Event, Nostr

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
_MOST_UNANSWERED = 8
_HELD = ("duplicate", "replaced")
_PASSING = ("rate-limited", "error")


class Subscription(NamedTuple):
    topic: str
    stored_kind: int  # of events that a relay keeps
    signal_kind: int  # of those that it only passes on


class Relay:
    def __init__(self, url: str, nostr: Nostr, subscription: Subscription, own_key: str) -> None:
        self.url, self._nostr, self._subscription, self._own_key = url, nostr, subscription, own_key
        self.authors: list[str] = []  # empty while anyone's events are wanted
        self.failures = 0  # in a row
        self.refusal = ""  # in the relay's own words
        self.holds: set[str] = set()
        self._retry_at = 0
        self._reset()

    def _reset(self) -> None:
        self._is_connected = False
        self.is_ready = False  # it has been read since connecting
        self._deadline: int | None = None  # for the connection or the query that is awaited
        self._unanswered: dict[str, tuple[int, Event]] = {}
        self._refused: set[str] = set()
        self._shown: set[str] = set()  # during this reading
        self._page: dict[str, int] = {}  # times by id
        self._pages = self._paused_until = self._check_at = 0
        self._until: int | None = None
        self._signalled_at: int | None = None  # until anything is heard
        self._pause, self._check_after, self._takes_signals = 1, _FIRST_CHECK, True

    @property
    def status(self) -> str:
        if self.refusal:
            return "refusing"
        return "connected" if self.is_ready else "silent" if self.failures > 1 else "connecting"

    def keep_up(self, events: Sequence[Event], now: int) -> None:
        """Does whatever is due. `events` are those that it should hold."""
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
        for event in sorted(events, key=lambda event: event.pubkey != self._own_key):
            is_settled = event.id in self.holds or event.id in self._refused or event.id in self._unanswered
            if not is_settled and now >= self._paused_until and len(self._unanswered) < _MOST_UNANSWERED:
                self._unanswered[event.id] = now, event
                self._nostr.publish(self.url, event)

    def signal(self, event: Event, now: int) -> None:
        if self.is_ready and self._takes_signals and now >= self._paused_until:
            self._signalled_at = self._signalled_at or now
            self._nostr.publish(self.url, event)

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
        if len(self._page) >= _FULL_PAGE and self._pages < _MOST_PAGES:
            # The oldest second is asked for again, since more events may share it.
            oldest = min(self._page.values())
            self._until = oldest if self._until is None else min(oldest, self._until - 1)
            self._ask(OLDER, now)
            return
        self.holds, self._deadline, self.failures = self._shown, None, 0
        self.refusal = self.refusal if self._refused else ""
        self.is_ready, self._check_at = True, now + self._check_after
        self._check_after = min(2 * self._check_after, _LAST_CHECK)

    def answered(self, event_id: str, reason: str, now: int, *, is_accepted: bool) -> None:
        _, event = self._unanswered.pop(event_id, (0, None))
        self._signalled_at = None
        prefix = reason.partition(":")[0]
        if is_accepted or prefix in _HELD:
            if event:
                self._note_held(event_id)
                self._pause, self.refusal = 1, "" if event.pubkey == self._own_key else self.refusal
        elif prefix in _PASSING:
            if now >= self._paused_until:
                self._pause = min(2 * self._pause, _LONGEST_RETRY)
                self._paused_until = now + self._pause
            if event and self._pause == _LONGEST_RETRY:
                self.refusal = reason
        elif event:
            # Asking again would not help. What it holds can still be read.
            self._refused.add(event_id)
            self.refusal = (reason or "?") if event.pubkey == self._own_key else self.refusal
        elif prefix != "mute":  # which says only that nobody was listening
            self._takes_signals = False

    def denied(self, reason: str, now: int) -> None:
        """It has closed a query."""
        self.fail(now)
        if reason.partition(":")[0] not in _PASSING:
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

    def _note_held(self, event_id: str) -> None:
        self.holds.add(event_id)
        self._shown.add(event_id)

    def _ask(self, query: str, now: int) -> None:
        topic, stored_kind, signal_kind = self._subscription
        conditions: Json = {"kinds": [stored_kind, signal_kind], "#t": [topic], "limit": _LIMIT}
        if self.authors:
            conditions["authors"] = self.authors
        if self._until is not None:
            conditions |= {"kinds": [stored_kind], "until": self._until}
        self._page, self._pages, self._deadline = {}, self._pages + 1, now + _PATIENCE
        self._nostr.request(self.url, query, conditions)
