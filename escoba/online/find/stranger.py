"""A stranger as a room's company: nothing that they type is shown, and they can run out of time."""

from collections.abc import Iterator

from escoba.game.players import Players, Seat
from escoba.online.find.nicknames import face, nicknames
from escoba.online.find.turn_clock import AFTER_THE_END, TurnClock
from escoba.online.room.log import LogEntry
from escoba.online.room.messages import Denial, Pledge, Stored, Timeout
from escoba.online.room.outcome import CLOCK, Words
from escoba.online.room.parts import Company
from escoba.online.room.room import Room

# In seconds: for the stranger to turn up in the room, and for the cards to be dealt.
ARRIVAL, _DEAL = 10, 45


class Stranger(Company):
    has_clock = True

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

    def admits(self, room: Room, entry: LogEntry) -> bool:
        """This device claims only when the time is up, so a denial of that is a lie, and is not taken in."""
        if entry.author == self.key and isinstance(entry.message, Denial):
            return not self._claims(room, self.own_seat)
        return entry.author in self.keys

    def begin_again(self) -> None:
        self.clock.late_at = -1

    def on_the_clock(self, room: Room) -> Words:
        """A saved room may have a timeout, or this seat's denial, in a pledge."""
        plays = len(room.progress.moves) if room.progress else 0
        causes = {(seat, pledge.stop.cause) for seat, pledge in room.said(Pledge) if pledge.stop}
        pledged = ((seat, Timeout(room.number, plays, 0)) for seat, cause in causes if cause == CLOCK)
        denials = {seat for seat, _denial in room.said(Denial)}
        if (self.own_seat, "claim") in causes:
            denials.add(self.own_seat)
        return Words(timeouts=frozenset([*room.said(Timeout), *pledged]), denials=frozenset(denials))

    def words(self, room: Room) -> Iterator[Stored]:
        own = sorted(timeout for seat, timeout in room.said(Timeout) if seat == self.own_seat)
        yield from {timeout.slot: timeout for timeout in own}.values()
        theirs = self._claims(room, self.seat)
        waits = [AFTER_THE_END if claim.is_for_secret else claim.plays for claim in theirs]
        # Once the relays hold this seat's claim, an honest game sees that and makes none of its own.
        has_won = room.ending and room.ending.loser == self.seat
        is_answered_back = has_won and own and max(theirs, default=own[-1]) > own[-1]
        has_denied = self.own_seat in self.on_the_clock(room).denials
        if has_denied or is_answered_back or not all(map(self.clock.may_have_been_late, waits)):
            yield Denial(room.number)
        elif waits:
            self.clock.late_at = max(self.clock.late_at, *waits)  # so that it never changes its mind

    def _claims(self, room: Room, seat: int) -> list[Timeout]:
        return [timeout for author, timeout in self.on_the_clock(room).timeouts if author == seat]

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
        # A seat that has given its keys can be awaited before it has seen a card.
        if stage not in ("shuffling", "playing", "checking"):
            self.clock.stand_still(now)
            return
        is_own, plays = room.awaited != (self.seat,), len(progress.moves) if progress else 0
        turn = room.number, stage, plays, progress and len(progress.game.match.rounds)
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
