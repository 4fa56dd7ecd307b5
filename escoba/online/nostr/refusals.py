"""What a relay means when it says no, and how long to leave it alone afterwards. Times are seconds."""

from enum import Enum, auto
from typing import NamedTuple

_STRFRY_PREFIX = "ERROR: "
# Limits are counted by the minute, and for a whole address: four players on one Wi-Fi share one.
LIMIT_PAUSE = 60
_INTERVAL = 40
_FIRST_BAN_PAUSE, LONGEST_PAUSE = 120, 600
_LONGEST_FAULT_PAUSE = 30
# A limit that is counted by the minute has lifted well before this.
_TOO_LONG = 90
# A slow relay takes an event now and then, which does not make it any quicker.
_STILL_SLOW = 180


class Refusal(Enum):
    HELD = auto()  # it has the event, or a later one
    UNHEARD = auto()  # nobody was listening for a signal
    FAULT = auto()  # its own, which should soon pass
    LIMIT = auto()
    BAN = auto()
    INVALID = auto()  # that one event
    POLICY = auto()


_PREFIXES = {
    "duplicate": Refusal.HELD,
    "replaced": Refusal.HELD,
    "mute": Refusal.UNHEARD,
    "error": Refusal.FAULT,
    "rate-limited": Refusal.LIMIT,
    "rate-limit": Refusal.LIMIT,
    "banned": Refusal.BAN,
    "invalid": Refusal.INVALID,
}


def refusal_in(reason: str) -> Refusal:
    prefix, colon, _ = reason.removeprefix(_STRFRY_PREFIX).partition(":")
    is_bare_error = reason.startswith(_STRFRY_PREFIX) and not colon
    return _PREFIXES.get(prefix.strip().lower(), Refusal.FAULT if is_bare_error else Refusal.POLICY)


def blames_the_clock(reason: str) -> bool:
    return any(words in reason for words in ("created_at", "creation date", "expired"))


class Pause(NamedTuple):
    start: int = 0
    length: int = 0

    def lasts(self, now: int) -> bool:
        """It also ends if the clock is put back."""
        return 0 <= now - self.start < self.length


class Patience:
    """It outlasts a connection, as the relay's own count does."""

    def __init__(self) -> None:
        self._pause = self._wariness = self._rest = Pause()
        self._faults = self._bans = 0  # since it last took an event
        self._limited: tuple[int, int] | None = None  # the first and last of a run of refusals for the rate
        self._slowness = Pause()

    def is_wary(self, now: int) -> bool:
        """Whether it has lately had too much, and so should get only what must be sent."""
        return self._wariness.lasts(now)

    def is_paused(self, now: int, *, is_urgent: bool = True) -> bool:
        """What another relay has already taken waits for twice as long, and then goes at intervals."""
        if is_urgent:
            return self._pause.lasts(now)
        start, length = self._pause
        return Pause(start, min(2 * length, LONGEST_PAUSE)).lasts(now) or self._rest.lasts(now)

    def is_too_slow(self, now: int) -> bool:
        """Whether its limit has outlasted a pause, and so is too low to play through."""
        first, last = self._limited or (0, 0)
        is_stuck = last > first and now - first >= _TOO_LONG and Pause(last, _STILL_SLOW).lasts(now)
        return is_stuck or self._slowness.lasts(now)

    def limited(self, now: int) -> None:
        """It has refused one of this device's own events for their rate."""
        if self.is_paused(now):
            return
        if self.is_too_slow(now):
            self._slowness = Pause(now, _STILL_SLOW)
        first, last = self._limited or (now, now)
        self._limited = first if Pause(last, _STILL_SLOW).lasts(now) else now, now

    def let_through(self, now: int) -> None:
        if self._limited and self.is_too_slow(now):
            self._slowness = Pause(now, _STILL_SLOW)
        self._limited = None

    def sent(self, now: int) -> None:
        if self.is_wary(now):
            self._rest = Pause(now, _INTERVAL)

    def accepted(self) -> None:
        self._faults = self._bans = 0

    def refused(self, refusal: Refusal, now: int) -> bool:
        """Begins a pause. True if the trouble is lasting enough to tell the player."""
        # Events that were sent together are refused together.
        if self.is_paused(now) and (refusal is not Refusal.BAN or self._bans):
            return refusal is Refusal.BAN
        if refusal is Refusal.BAN:
            length = min(_FIRST_BAN_PAUSE * 2**self._bans, LONGEST_PAUSE)
            self._bans += 1
        elif refusal is Refusal.LIMIT:
            length = LIMIT_PAUSE
        else:
            length = min(2 * 2**self._faults, _LONGEST_FAULT_PAUSE)
        self._faults += 1
        self._pause = Pause(now, length)
        if refusal is not Refusal.FAULT:
            self._wariness = Pause(now, length + LONGEST_PAUSE)
        return self._faults > 1 if refusal is Refusal.LIMIT else length >= _LONGEST_FAULT_PAUSE
