"""How long a stranger has been kept waiting. Only this device's clock is trusted. Times are seconds."""

LIMIT = 120
WARNING = 30
# After Keep waiting.
_EXTENSION = 60
# For a message to travel: the other seat's count begins, and its claim sets out, before this one knows.
_TRANSIT = 15
# In place of a number of plays, for the wait for a shuffle to be shown.
AFTER_THE_END = 10**5


class TurnClock:
    def __init__(self) -> None:
        self._turn: object = None
        self._deadline = self._now = 0  # the other seat's
        self._is_running = self._is_own = self._is_confirmed = False
        self.free_at = 0  # when this device last knew that nobody was waiting for it
        self.late_at = -1  # the most plays after which it may have kept the other waiting for too long

    @property
    def is_own_time_short(self) -> bool:
        return self._is_running and self._is_own and self._now - self.free_at >= LIMIT - WARNING

    @property
    def is_their_time_short(self) -> bool:
        return self._have_less_than(WARNING)

    @property
    def needs_confirming(self) -> bool:
        """Their time is up, but the connection may be dead: a relay has to answer once more."""
        return self._have_less_than(0) and not self._is_confirmed

    @property
    def may_claim(self) -> bool:
        return self._have_less_than(0) and self._is_confirmed

    def may_have_been_late(self, plays: int) -> bool:
        """Whether a claim that was made after so many plays can be true."""
        return plays <= self.late_at or self._is_overdue

    def resume(self, now: int, free_at: int) -> None:
        self._now, self.free_at = now, free_at

    def stand_still(self, now: int) -> None:
        self._turn, self._is_running = None, False
        self.resume(now, now)

    def tick(self, now: int, turn: object, *, is_own: bool, is_connected: bool, was_answered: bool) -> None:
        """Time counts against the other seat only while this device could have heard from it."""
        self._is_confirmed |= was_answered and self._have_less_than(0)
        if turn != self._turn or not is_connected:
            self._turn, self._deadline, self._is_confirmed = turn, now + LIMIT, False
        self._is_running, self._is_own, self._now = True, is_own, now

    def note_position(self, plays: int) -> None:
        if self._is_overdue:
            self.late_at = max(self.late_at, plays)

    def note_free(self) -> None:
        """The other seat has all that it needs from this one."""
        self.free_at = self._now

    def keep_waiting(self) -> None:
        self._deadline, self._is_confirmed = self._now + _EXTENSION, False

    @property
    def _is_overdue(self) -> bool:
        """Or else the clock has been put back, and there is no telling."""
        return not -_TRANSIT < self._now - self.free_at < LIMIT - _TRANSIT

    def _have_less_than(self, seconds: int) -> bool:
        return self._is_running and not self._is_own and self._deadline - self._now <= seconds
