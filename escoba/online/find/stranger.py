"""A stranger as a room's company: nothing that they type is shown, and they can run out of time."""

from collections.abc import Iterator

from escoba.game.players import Players, Seat
from escoba.online.find.nicknames import face, nicknames
from escoba.online.find.turn_clock import AFTER_THE_END, TurnClock
from escoba.online.room.log import LogEntry
from escoba.online.room.messages import Denial, Pledge, Stored, Timeout
from escoba.online.room.outcome import CLOCK, Words
from escoba.online.room.room import Company, Room

# In seconds: for the stranger to turn up in the room, and for the cards to be dealt.
ARRIVAL, _DEAL = 10, 45


def _is_denial(message: Stored) -> bool:
    """A saved room may have it, and a timeout, in a pledge."""
    stop = message.stop if isinstance(message, Pledge) else None
    return isinstance(message, Denial) or (stop is not None and stop.cause == "claim")


class Stranger(Company):
    def __init__(self, own_key: str, key: str) -> None:
        self.key, self.keys = key, sorted([own_key, key])  # by seat
        self.seat, self.own_seat = self.keys.index(key), self.keys.index(own_key)
        self.names = nicknames(*self.keys)
        self.clock = TurnClock()
        self._undealt_since = -1, 0  # the match, and the time

    @property
    def name(self) -> str:
        return self.names[self.seat]

    def players(self, room: Room) -> Players:
        """This device's player is "You", since they would not know themselves by a nickname."""
        seats = (Seat(name=name if seat == self.seat else "") for seat, name in enumerate(self.names))
        return Players(tuple(seats), self.own_seat)

    def faces(self, room: Room) -> dict[int, str]:
        return dict(enumerate(map(face, self.keys)))

    def may_shuffle_unseen(self) -> bool:
        """The clock would start on somebody who is not there."""
        return False

    def admits(self, room: Room, entry: LogEntry) -> bool:
        """This device claims only when the time is up, so a denial of that is a lie, and is not taken in."""
        if entry.author == self.key and _is_denial(entry.message):
            return all(seat != self.own_seat for seat, _timeout in self.on_the_clock(room).timeouts)
        return entry.author in self.keys

    def begin_again(self) -> None:
        self.clock.late_at = -1

    def on_the_clock(self, room: Room) -> Words:
        pledges, plays = room.said(Pledge), len(room.progress.moves) if room.progress else 0
        pledged = (seat for seat, pledge in pledges if pledge.stop and pledge.stop.cause == CLOCK)
        timeouts = *room.said(Timeout), *((seat, Timeout(room.number, plays, 0)) for seat in pledged)
        denials = (
            *(seat for seat, one in pledges if _is_denial(one)),
            *(seat for seat, _one in room.said(Denial)),
        )
        return Words(timeouts=frozenset(timeouts), denials=frozenset(denials))

    def words(self, room: Room) -> Iterator[Stored]:
        said = self.on_the_clock(room)
        yield from (timeout for seat, timeout in room.said(Timeout) if seat == self.own_seat)
        claims = [
            AFTER_THE_END if one.is_for_secret else one.plays
            for seat, one in said.timeouts
            if seat == self.seat
        ]
        if self.own_seat in said.denials or not all(map(self.clock.may_have_been_late, claims)):
            yield Denial(room.number)
        elif claims:
            self.clock.late_at = max(self.clock.late_at, *claims)  # so that it never changes its mind

    def timeout(self, room: Room, now: int) -> Timeout | None:
        """This seat's claim, if it may make one."""
        if not (self.clock.may_claim and room.progress and room.awaited == (self.seat,)):
            return None
        return Timeout(room.number, len(room.progress.moves), now, is_for_secret=room.stage == "checking")

    def keep_time(
        self, room: Room, now: int, *, is_connected: bool, is_free: bool, was_answered: bool
    ) -> None:
        """`is_free` is whether all that it has heard is worked out, and all that it said has gone."""
        stage, progress = room.stage, room.progress
        if progress is None or stage not in ("playing", "checking"):
            self.clock.stand_still(now)
            return
        is_own, plays = room.awaited != (self.seat,), len(progress.moves)
        turn = room.number, stage, plays, len(progress.game.match.rounds)
        self.clock.tick(now, turn, is_own=is_own, is_connected=is_connected, was_answered=was_answered)
        self.clock.note_position(AFTER_THE_END if room.outcome.is_halted else plays)
        if is_connected and is_free and not is_own:
            self.clock.note_free()

    def has_fallen_through(self, room: Room, now: int) -> bool:
        """Whether the match will not begin. Whoever leaves before their first play has lost nothing."""
        if self._undealt_since[0] != room.number:
            self._undealt_since = room.number, now
        if room.stage in ("over", "stopped") or (room.progress and room.outcome.is_halted):
            return False
        claim = room.claims.get(self.key)
        has_left = claim is not None and claim.seat is None and not room.has_played(self.seat)
        is_overdue = abs(now - self._undealt_since[1]) >= (_DEAL if claim else ARRIVAL)
        return room.stage == "full" or has_left or (is_overdue and not room.progress)
