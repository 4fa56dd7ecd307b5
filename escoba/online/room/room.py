"""A room as its log tells it: the seats, the seed, the match, and whether it can go on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from hashlib import sha256
from itertools import count
from typing import Annotated, NamedTuple

from escoba.bots.levels import VERSIONS
from escoba.engine.cards import Card
from escoba.engine.moves import Move
from escoba.engine.view import View
from escoba.game.game import Game, drawn_game, new_game
from escoba.game.players import Players
from escoba.online.room import seating
from escoba.online.room.invitation import Invitation
from escoba.online.room.live_match import LiveMatch
from escoba.online.room.log import Log, LogEntry
from escoba.online.room.messages import Claim, Line, Lineup, Place, Pledge, Stop
from escoba.online.room.sealed_messages import Pass, Sheet


class Ending(NamedTuple):
    """Of a match with a stranger that was cut short. No later word of theirs undoes it."""

    loser: Annotated[int, range(2)]
    is_out_of_time: bool = False


class Room:
    def __init__(self, invitation: Invitation, own_key: str, date: Callable[[], str]) -> None:
        self.invitation, self.own_key, self._date = invitation, own_key, date
        self.log = Log(own_key)
        self.number = 0  # of the match, which a rematch raises
        self.claims: dict[str, Claim] = {}
        self.places: list[Place | None] = seating.provisional(invitation, {})
        self.is_dealt = False  # the host has fixed the seats
        self.cuts = False  # as the lineup says
        self.progress: LiveMatch | None = None  # once every share is in
        self.own_stop: Stop | None = None
        self.ending: Ending | None = None

    @property
    def is_host(self) -> bool:
        return self.invitation.is_host(self.own_key)

    @property
    def people(self) -> dict[str, int]:
        """Seats by key."""
        return {place.key: seat for seat, place in enumerate(self.places) if place and not place.level}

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
    def departed(self) -> list[int]:
        """The seats of friends who were dealt in, and have left for good."""
        gone = {key for key, claim in self.claims.items() if claim.seat is None}
        return [seat for key, seat in self.friends.items() if key in gone and self.is_dealt]

    @property
    def next_person(self) -> int | None:
        """The seat of the person who is to play, once the computers have."""
        if self.progress is None or self.stage != "playing":
            return None
        seats = map(self.progress.seat_of, count(len(self.progress.moves)))
        return next(seat for seat in seats if seat in self.people.values())

    @property
    def has_asked_for_rematch(self) -> bool:
        return self.seat in self.seats_that(ahead=1)

    @property
    def players(self) -> Players:
        return seating.players_of(self.places, self.seat).under(self.invitation.rules)

    @property
    def stop(self) -> tuple[Stop, int | None] | None:
        """With the seat whose device found it, unless this one did."""
        if self.own_stop:
            return self.own_stop, None
        return min(self._reports(), key=lambda report: report[1] is not None, default=None)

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
    def is_thinking(self) -> bool:
        return bool(self.progress and self.progress.awaits_computer and not (self.outdated or self.stop))

    @property
    def result(self) -> Game | None:
        """A resignation waits for the computers, so that every device ends on the same play."""
        if self.progress is None or self.progress.game.is_finished:
            return self.progress.game if self.progress else None
        resigned = self.seats_that(lambda pledge: pledge.resigned)
        return (
            replace(self.progress.game, resigned=resigned[0]) if resigned and not self.is_thinking else None
        )

    @property
    def stage(self) -> str:
        if not self.is_dealt or self.seat is None:
            return "full" if self.is_dealt else "lobby"
        return (
            "stopped" if self.stop else "over" if self.result else "playing" if self.progress else "shuffling"
        )

    @property
    def opened_cards(self) -> tuple[dict[int, Card], ...]:
        """By round and place. Only a sealed deck has to be opened."""
        return ()

    def view_after(self, plays: int, rounds: int) -> View | None:
        """This seat's, if it does not come from a deck."""
        return None

    def seats_that(self, test: Callable[[Pledge], object] = bool, *, ahead: int = 0) -> list[int]:
        """Those with such a pledge for this match, or for one ahead."""
        number = self.number + ahead
        return [seat for key, seat in self.people.items() if any(map(test, self.log.pledges(key, number)))]

    def follow(self) -> None:
        """Works out all that follows from the log."""
        self.claims = dict(self.log.said(Claim))
        lineups = [one for key, one in self.log.said(Lineup) if seating.is_valid(one, key, self.invitation)]
        # A second lineup stops the match, but cannot take this device's seat away.
        lineups.sort(key=lambda one: all(place.key != self.own_key for place in one.places))
        self.is_dealt, self.cuts = bool(lineups), bool(lineups and lineups[0].cuts)
        self.places = (
            list(lineups[0].places) if lineups else seating.provisional(self.invitation, self.claims)
        )
        if lineups and self.seat is not None:
            if len(self.seats_that(ahead=1)) == len(self.people):
                self.move_on(self.number + 1)
            self.own_stop = self.own_stop or (Stop("seats", 0) if lineups[1:] else self._follow_match())
        self.log.keep(self._is_relevant)

    def recall(self, match: int, moves: Sequence[Move], _opened: Sequence[dict[int, Card]]) -> None:
        """As `follow`, with what this device checked or worked out earlier in that match."""
        self.follow()
        if self.progress and moves and match == self.number:
            self.progress.recall(moves)

    def move_on(self, number: int) -> None:
        self.number, self.progress, self.own_stop, self.ending = number, None, None, None

    def _reports(self) -> Iterator[tuple[Stop, int | None]]:
        return (
            (pledge.stop, None if key == self.own_key else seat)
            for key, seat in (self.people if self.is_dealt else {}).items()
            for pledge in self.log.pledges(key, self.number)
            if pledge.stop and pledge.stop.seat < len(self.places)
        )

    def _follow_match(self) -> Stop | None:
        people, shares = self.people, []
        for key, seat in people.items():
            pledges = self.log.pledges(key, self.number)
            if len({pledge.commit for pledge in pledges}) > 1:
                return Stop("shuffle", seat)
            shares.append(max((pledge.share for pledge in pledges), default=""))
        if not all(shares):
            return None
        if self.progress is None:
            seed = sha256("/".join(["escoba/seed", *shares]).encode()).hexdigest()
            terms = self.invitation.rules, self.players, seed, self._date()
            self.progress = LiveMatch(drawn_game(*terms) if self.cuts else new_game(*terms, self.number))
        lines = [
            (people[key], line)
            for key, line in self.log.said(Line)
            if key in people and line.match == self.number and self.progress.is_in_turn(people[key], line)
        ]
        self.progress.follow(lines)
        stop = self.progress.contradiction(lines)
        if not stop:
            self._drop_repeated_lines(self.progress, lines)
        return stop

    def _drop_repeated_lines(self, progress: LiveMatch, lines: list[tuple[int, Line]]) -> None:
        """Also those that have proved false: the seat has since made that play, or a later one."""
        by_length = sorted(lines, key=lambda item: item[1].end)
        best = {(seat, line.slot): line for seat, line in by_length if progress.confirms(line)}
        people = self.people

        def is_wanted(entry: LogEntry) -> bool:
            line, kept = entry.message, best.get((people.get(entry.author, -1), entry.message.slot))
            return not (kept and isinstance(line, Line) and line != kept and line.end <= kept.end)

        self.log.keep(is_wanted)

    def _is_relevant(self, entry: LogEntry) -> bool:
        """The match before is kept for a device that has yet to see it end."""
        message = entry.message
        if isinstance(message, Lineup) and not seating.is_valid(message, entry.author, self.invitation):
            return False
        if isinstance(message, Pledge | Line) and abs(message.match - self.number) > 1:
            return False
        if isinstance(message, Line if self.invitation.is_sealed else Pass | Sheet):
            return False
        return not self.is_dealt or entry.author == self.own_key or entry.author in self.people
