"""A sealed room with a stranger: nothing that they type is shown, and they can run out of time."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from escoba.game.game import Game
from escoba.game.players import Players, Seat
from escoba.online.find.nicknames import nickname
from escoba.online.find.turn_clock import TurnClock
from escoba.online.room.invitation import Invitation
from escoba.online.room.log import LogEntry
from escoba.online.room.messages import Stop
from escoba.online.room.room import Ending
from escoba.online.sealed.arithmetic import Arithmetic
from escoba.online.sealed.places import SEATS
from escoba.online.sealed.room import SealedRoom

# In seconds: for the stranger to turn up in the room, and for the cards to be dealt.
ARRIVAL, _DEAL = 10, 45
CLOCK = "clock"


class StrangersRoom(SealedRoom):
    def __init__(
        self,
        invitation: Invitation,
        own_key: str,
        date: Callable[[], str],
        private_key: str,
        arithmetic: Arithmetic,
        stranger: str,
    ) -> None:
        self.stranger, self.keys = stranger, sorted([own_key, stranger])  # by seat
        self.clock = TurnClock()
        super().__init__(invitation, own_key, date, private_key, arithmetic)

    @property
    def players(self) -> Players:
        """This device's player is "You", since they would not know themselves by a nickname."""
        seats = (Seat(name=nickname(key) if key == self.stranger else "") for key in self.keys)
        return Players(tuple(seats), self.keys.index(self.own_key))

    @property
    def has_begun(self) -> bool:
        """Whoever leaves before both have played has lost nothing."""
        return self.progress is not None and len(self.progress.moves) >= SEATS

    @property
    def stop(self) -> tuple[Stop, int | None] | None:
        return None if self.ending else super().stop

    @property
    def result(self) -> Game | None:
        if self.progress is None or self.progress.game.is_finished:
            return super().result
        ending = self.ending
        return ending and replace(
            self.progress.game, resigned=ending.loser, is_out_of_time=ending.is_out_of_time
        )

    def has_fallen_through(self, waited: int) -> bool:
        """Whether the first match, after so many seconds, is not going to begin."""
        if self.number or self.has_begun or self.stop or self.result:
            return False
        claim = self.claims.get(self.stranger)
        has_left = self.stage == "full" or (claim is not None and claim.seat is None)
        return has_left or (not self.progress and waited >= (_DEAL if claim else ARRIVAL))

    def _has_claimed(self, key: str) -> bool:
        return any(
            pledge.stop and pledge.stop.cause == CLOCK for pledge in self.log.pledges(key, self.number)
        )

    def _reports(self) -> Iterator[tuple[Stop, int | None]]:
        return (report for report in super()._reports() if report[0].cause != CLOCK)

    def _follow_match(self) -> Stop | None:
        stop = super()._follow_match()
        if self.ending or self.progress is None or self.progress.game.is_finished:
            return stop
        own, other = self.keys.index(self.own_key), self.keys.index(self.stranger)
        if self._has_claimed(self.own_key):
            self.ending = Ending(other, is_out_of_time=True)
        elif stop or self.stop:
            return stop
        elif losers := self.seats_that(lambda pledge: pledge.resigned) or self.departed * self.has_begun:
            self.ending = Ending(losers[0])
        elif self._has_claimed(self.stranger):
            if not self.clock.may_have_been_late:
                return Stop("claim", other)
            self.ending = Ending(own, is_out_of_time=True)
        return None

    def _is_relevant(self, entry: LogEntry) -> bool:
        return entry.author in self.keys and super()._is_relevant(entry)
