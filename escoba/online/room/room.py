"""A room as its log tells it. It is given a way to deal, and its company: friends, or a stranger."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import TypeVar

from escoba.bots.levels import VERSIONS
from escoba.game.game import Game
from escoba.game.players import Players
from escoba.online.room import seating
from escoba.online.room.invitation import Invitation
from escoba.online.room.live_match import LiveMatch
from escoba.online.room.log import Log, LogEntry, reach
from escoba.online.room.messages import (
    Claim,
    Lineup,
    Place,
    Pledge,
    Stop,
    Stored,
    format_message,
)
from escoba.online.room.outcome import CLOCK, Ending, Findings, Foul, Outcome, cut_short, outcome_of
from escoba.online.room.parts import Company, Deal
from escoba.online.room.sealed_messages import Pass

# Before the deal, anybody who has the link can send anything, and each change of seats draws a pass.
_MOST_UNSEATED, _MOST_LOBBY_PASSES = 30, 4
_Kind = TypeVar("_Kind", bound=Stored)


def _digest(lineup: Lineup) -> str:
    return sha256(format_message(lineup).encode()).hexdigest()


class Room:
    def __init__(
        self, invitation: Invitation, own_key: str, date: Callable[[], str], deal: Deal, company: Company
    ) -> None:
        self.invitation, self.own_key, self.date = invitation, own_key, date
        self.deal, self.company = deal, company
        self.log = Log(own_key)
        self.is_on_show = False
        self.claims: dict[str, Claim] = {}
        self.is_dealt = False  # the host has fixed the seats
        self.cuts = False  # as the lineup says
        self.seating = ""  # a digest of the lineup under which this device first had a seat
        self._seat(seating.provisional(invitation, {}))
        self.move_on(0)

    def move_on(self, number: int) -> None:
        self.number = number  # of the match, which a rematch raises
        self.findings, self.outcome = Findings(), Outcome()
        # The outcome as it stood when this device had last caught up. Only this is shown and filed.
        self.result: Game | None = None
        self.ending: Ending | None = None
        self.deal.begin_again()
        self.company.begin_again()

    @property
    def progress(self) -> LiveMatch | None:
        return self.deal.progress

    @property
    def is_host(self) -> bool:
        return self.invitation.is_host(self.own_key)

    @property
    def friends(self) -> dict[str, int]:
        return {key: seat for key, seat in self.people.items() if key != self.own_key}

    @property
    def seat(self) -> int | None:
        return self.people.get(self.own_key)

    @property
    def seats_for_people(self) -> int:
        """Taken or free."""
        return sum(not (place and place.level) for place in self.places)

    @property
    def players(self) -> Players:
        return self.company.players(self)

    @property
    def departed(self) -> list[int]:
        """The seats of friends who were dealt in, and have left for good."""
        gone = {key for key, claim in self.claims.items() if claim.seat is None}
        return [seat for key, seat in self.friends.items() if key in gone and self.is_dealt]

    @property
    def is_abandoned(self) -> bool:
        """Somebody has left, and no clock will settle it."""
        return bool(self.departed) and not (self.company.has_clock and self.stage == "playing")

    @property
    def has_left(self) -> bool:
        return self.own_key in self.claims and self.claims[self.own_key].seat is None

    @property
    def has_asked_for_rematch(self) -> bool:
        return self.seat in self.seats_that(ahead=1)

    @property
    def outdated(self) -> list[int]:
        """The seats whose devices have an older version of a computer at this table than another's."""
        levels = {place.level for place in self.places if place and place.level}
        bots = {seat: dict(self.claims[key].bots) for key, seat in self.people.items() if key in self.claims}
        if self.seat is not None:
            bots[self.seat] = VERSIONS
        newest = {level: max((own.get(level, 0) for own in bots.values()), default=0) for level in levels}
        return [
            seat for seat, own in bots.items() if any(own.get(level, 0) < newest[level] for level in levels)
        ]

    @property
    def stage(self) -> str:
        if not self.is_dealt or self.seat is None:
            return "full" if self.is_dealt else "lobby"
        if self.result or self.outcome.stop:
            return "over" if self.result else "stopped"
        if self.outcome.is_halted or (self.progress and self.progress.game.is_finished):
            return "checking"
        return "playing" if self.progress else "shuffling"

    @property
    def awaited(self) -> tuple[int, ...]:
        """The people whom the others are waiting for."""
        stage = self.stage
        if stage in ("lobby", "full"):
            return (0,) if stage == "lobby" and all(self.places) else ()
        if stage in ("over", "stopped"):
            keen = self.seats_that(ahead=1)
            return tuple(seat for seat in self.people.values() if keen and seat not in keen)
        return self.outcome.awaited

    @property
    def is_players_turn(self) -> bool:
        """Whether the wait is for something that this device will not do by itself."""
        if self.seat not in self.awaited or self.is_abandoned:
            return False
        if self.stage == "playing" and self.progress:
            return self.progress.game.match.to_play == self.seat
        return self.stage in ("lobby", "over", "stopped")

    def has_played(self, seat: int | None) -> bool:
        if self.progress is None:
            return False
        first_turns = range(min(len(self.progress.moves), len(self.places)))
        return any(self.progress.seat_of(play) == seat for play in first_turns)

    def said(self, kind: type[_Kind]) -> list[tuple[int, _Kind]]:
        """Of this match, each after its author's seat."""
        people, said = self.people, self.log.said(kind)
        return [(people[key], one) for key, one in said if key in people and reach(one)[0] == self.number]

    def reports(self) -> list[tuple[int, Stop]]:
        """Of trouble in the deal, each after its author's seat."""
        stops = ((seat, pledge.stop) for seat, pledge in self.said(Pledge) if pledge.stop)
        return sorted(
            (seat, stop)
            for seat, stop in stops
            if stop.seat < len(self.places) and stop.cause not in (CLOCK, "claim")
        )

    def seats_that(self, test: Callable[[Pledge], object] = bool, *, ahead: int = 0) -> list[int]:
        """Those with such a pledge for this match, or for one ahead."""
        number = self.number + ahead
        return [seat for key, seat in self.people.items() if any(map(test, self.log.pledges(key, number)))]

    def needs(self, entry: LogEntry) -> bool:
        """The match before is kept for a device that has yet to see it end."""
        message = entry.message
        if isinstance(message, Lineup) and not seating.is_valid(message, entry.author, self.invitation):
            return False
        is_seated = not self.is_dealt or entry.author == self.own_key or entry.author in self.people
        is_recent = isinstance(message, Claim | Lineup) or message.match >= self.number - 1
        return is_seated and is_recent and self.company.admits(self, entry) and self.deal.needs(self, entry)

    def follow(self) -> None:
        """Works out all that follows from the log."""
        self.deal.take_news()
        self.claims = dict(self.log.said(Claim))
        lineups = [one for key, one in self.log.said(Lineup) if seating.is_valid(one, key, self.invitation)]
        if lineups[1:]:
            # A second lineup is a foul, but changes nobody's seat on this device.
            lineups.sort(
                key=lambda one: (
                    _digest(one) != self.seating,
                    all(place.key != self.own_key for place in one.places),
                )
            )
        self.is_dealt, self.cuts = bool(lineups), bool(lineups and lineups[0].cuts)
        self._seat(lineups[0].places if lineups else seating.provisional(self.invitation, self.claims))
        if lineups and self.seat is not None:
            self.seating = self.seating or _digest(lineups[0])
            self._find_the_match()
            self.log.keep(lambda entry: self.company.admits(self, entry))
            findings = self.deal.follow(self)
            # Under another lineup, an honest play could look like a foul.
            seats = (Foul("seats", 0, tuple(lineups)),) if lineups[1:] else ()
            self.findings = findings._replace(fouls=seats or findings.fouls)
            resigned = frozenset(self.seats_that(lambda pledge: pledge.resigned))
            words = self.company.on_the_clock(self)._replace(resigned=resigned)
            self.outcome = outcome_of(self.progress, self.findings, words)
        evidence = [word for foul in self.findings.fouls for word in foul.evidence]
        self.log.keep(lambda entry: self.needs(entry) or entry.message in evidence)
        if not lineups:
            self._thin_the_lobby()

    def confirm(self) -> None:
        """For a device that has caught up with the relays."""
        if self.outcome.game and not self.deal.is_busy:
            self.result, self.ending = self.outcome.game, self.outcome.ending

    def recall_result(self, ending: Ending | None, plays: int) -> None:
        """One that this device has filed, and so need not check again."""
        ending = ending or self.outcome.ending  # a saved room may have filed it without noting which
        if ending:
            self.deal.stand_in()
        if self.progress and ending:
            self.result = cut_short(self.progress, ending, min(plays, len(self.progress.moves)))
            self.ending = ending
        elif self.progress and self.progress.game.is_finished:
            self.result = self.progress.game

    def _seat(self, places: Sequence[Place | None]) -> None:
        self.places = list(places)
        # Seats by key.
        self.people = {place.key: seat for seat, place in enumerate(places) if place and not place.level}

    def _thin_the_lobby(self) -> None:
        entries, known = self.log.entries, {self.own_key, *self.people}
        unseated = [entry for entry in entries if entry.author not in known]
        unseated.sort(key=lambda entry: isinstance(entry.message, Claim))
        own = (entry for entry in entries if entry.author == self.own_key and reach(entry.message) == (0, 0))
        passes = [entry for entry in own if isinstance(entry.message, Pass) and entry.message.shuffles]
        spare = {entry.event.id for entry in (*unseated[:-_MOST_UNSEATED], *passes[:-_MOST_LOBBY_PASSES])}
        self.log.keep(lambda entry: entry.event.id not in spare)

    def _find_the_match(self) -> None:
        """A rematch begins once all have pledged. A seat that came from a backup may be several behind."""
        own = [pledge.match for key, pledge in self.log.said(Pledge) if key == self.own_key]
        if (last_finished := max(own, default=0) - 1) > self.number:
            self.move_on(last_finished)
        if len(self.seats_that(ahead=1)) == len(self.people):
            self.move_on(self.number + 1)
