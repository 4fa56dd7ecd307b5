"""This device's part in a room: what it takes in, what its player says, and what it says by itself."""

from collections.abc import Callable, Iterable, Iterator

from escoba.bots.levels import VERSIONS
from escoba.engine.moves import Move
from escoba.online.nostr.events import Event
from escoba.online.room.envelopes import DAY, Envelopes, has_expired
from escoba.online.room.log import LogEntry, reach
from escoba.online.room.messages import (
    MOST_EXHIBITS,
    Claim,
    Exhibit,
    Line,
    Lineup,
    Pledge,
    Signal,
    Stored,
    commitment,
    share_of,
)
from escoba.online.room.room import Room
from escoba.online.room.sealed_messages import Ledger, Pass, Sheet

# Relays refuse old events, and drop expired ones.
_RENEWAL = 7 * DAY
_MOST_FREED = 6
# One word can make another due: a pass its keys, or a report its secret.
_MOST_REPLIES = 4
# In seconds. Further from the present than this, an event's date may be why it was refused.
_BEHIND, _AHEAD = 300, 30


class Participant:
    def __init__(self, room: Room, envelopes: Envelopes, private_key: str, now: Callable[[], int]) -> None:
        self.room, self.envelopes = room, envelopes
        self._private_key, self._now = private_key, now
        self._newest: dict[tuple[str, str], Event] = {}  # at each of this key's addresses, readable or not
        self.is_silent = False  # it may have said things elsewhere that it has yet to hear

    @property
    def claim(self) -> Claim | None:
        return self.room.claims.get(self.room.own_key)

    @property
    def own_newest(self) -> list[Event]:
        """Those of this key's events that a relay should hold."""
        own = (event for event in self.room.log.newest_events() if event.pubkey == self.room.own_key)
        now = self._now()
        return [event for event in own if not has_expired(event, now)]

    @property
    def can_deal(self) -> bool:
        room = self.room
        return (
            room.is_host
            and not room.is_dealt
            and all(room.places)
            and bool(room.friends)
            and not room.outdated
        )

    @property
    def has_newer_friend(self) -> bool:
        authors, room = self.envelopes.newer_authors, self.room
        return bool(authors & room.people.keys() if room.is_dealt else authors)

    @property
    def own_words_on_the_match(self) -> list[Event]:
        """Those of `own_newest` that bear on the outcome."""
        asides = (
            entry.event
            for entry in self.room.log.entries
            if isinstance(entry.message, Pass | Ledger | Exhibit)
        )
        return list(set(self.own_newest).difference(asides))

    def take(self, event: Event) -> bool:
        """For a genuine event. True if it is news, which `settle` must then follow."""
        newest = self._newest.get(event.address)
        is_own_newest = event.pubkey == self.room.own_key and (newest is None or event.replaces(newest))
        message = self.envelopes.read(event)
        if isinstance(message, Signal):
            return False
        if is_own_newest:
            self._newest[event.address] = event
        entry = message and LogEntry(event, message, self._shown_in(message))
        return bool(entry and self.room.needs(entry) and self.room.log.add(entry)) or is_own_newest

    def settle(self) -> None:
        self.room.follow()
        for _ in range(_MOST_REPLIES):
            if not self._say(self._standing_words()):
                return
            self.room.follow()

    def tell(self, message: Stored | None) -> None:
        if message:
            self._say([message])
            self.room.follow()

    def sit(self, seat: int | None, name: str, portrait: str = "") -> None:
        self._reclaim(Claim(0, seat, name, (), portrait=portrait))

    def fill(self, seat: int, level: str | None) -> None:
        """For the host: puts a computer in a seat, or frees it of whoever is there."""
        room, claim = self.room, self.claim
        if not (room.is_host and claim and 0 < seat < len(room.places)):
            return
        levels = [place.level if place else None for place in room.places]
        levels[seat], place = level, room.places[seat]
        freed = [(place.key, room.claims[place.key].at)] if place and place.key in room.claims else []
        if None in levels[1:]:
            self._reclaim(claim._replace(levels=tuple(levels), freed=(*claim.freed, *freed)[-_MOST_FREED:]))

    def deal(self) -> None:
        room = self.room
        if self.can_deal:
            self.tell(Lineup(tuple(filter(None, room.places)), cuts=True))

    def play(self, move: Move) -> None:
        if self.room.stage == "playing" and not self.is_silent:
            self.tell(self.room.deal.play(self.room, move))

    def resign(self) -> None:
        if self.room.stage == "playing":
            self.tell(self._pledge(self.room.number)._replace(resigned=True))

    def ask_for_rematch(self) -> None:
        if self.room.stage in ("over", "stopped"):
            self.tell(self._pledge(self.room.number + 1))

    def leave(self) -> None:
        """Before the deal it frees the seat. After it, it resigns a match in which this seat has played."""
        if self.room.has_played(self.room.seat) and not self.room.departed:
            self.resign()
        if self.claim and self.claim.seat is not None:
            self.tell(self._fresh(self.claim._replace(seat=None)))

    def come_back(self) -> None:
        """To a seat that was dealt."""
        if self.claim and self.room.has_left and self.room.is_dealt and self.room.seat is not None:
            self.tell(self._fresh(self.claim._replace(seat=self.room.seat)))

    def redate(self, rejected: Iterable[Event]) -> bool:
        """Signs afresh those that a wrong clock dated, or later ones would follow them. True if any was."""
        log, now = self.room.log, self._now()
        misdated = {event for event in rejected if not now - _BEHIND < event.created_at < now + _AHEAD}
        entries = [entry for entry in log.entries if entry.event in misdated]
        log.keep(lambda entry: entry.event not in misdated)
        for event, message, _shown in entries:
            self._newest.pop(event.address, None)
            self.take(self.envelopes.seal(message, now))
        return bool(entries)

    def own_events(self) -> list[LogEntry]:
        """All that this device stands by, with the match before."""
        log, room = self.room.log, self.room
        own = [entry for entry in log.entries if entry.author == room.own_key]
        earlier = [entry for entry in own if getattr(entry.message, "match", room.number) < room.number]
        current = ((log.event_of(room.own_key, word), word) for word in self._standing_words())
        entries = [*earlier, *(LogEntry(event, word) for event, word in current if event)]
        return [entry for entry in entries if self.envelopes.is_standard(entry.event)]

    def _reclaim(self, claim: Claim) -> None:
        if not self.room.is_dealt:
            self.tell(self._fresh(claim))

    def _fresh(self, claim: Claim) -> Claim:
        at = max(self._now(), self.claim.at + 1 if self.claim else 0)
        return claim._replace(at=at, bots=tuple(VERSIONS.items()))

    def _shown_in(self, message: Stored) -> LogEntry | None:
        if not (isinstance(message, Exhibit) and self.envelopes.is_genuine(message.event)):
            return None
        shown = self.envelopes.read(message.event)
        return (
            LogEntry(message.event, shown)
            if isinstance(shown, Lineup | Pledge | Line | Pass | Sheet)
            else None
        )

    def _say(self, messages: Iterable[Stored]) -> bool:
        """Seals each that no relay would otherwise keep. True if there was one."""
        room, has_spoken, now = self.room, False, self._now()
        for message in [] if self.is_silent else list(messages):
            held = room.log.event_of(room.own_key, message)
            newest = self._newest.get(self.envelopes.own_address(message))
            is_buried = held != newest and not (newest and self._may_stand(newest, message))
            if held is None or is_buried or held.created_at < now - _RENEWAL:
                # Of two events from one second, a relay may keep the earlier.
                self.take(self.envelopes.seal(message, max(now, newest.created_at + 1 if newest else 0)))
                has_spoken = True
        return has_spoken

    def _may_stand(self, later: Event, message: Stored) -> bool:
        """This key's later event is left standing if it is evidence, or may be another tab's and ahead."""
        room, said = self.room, self.envelopes.read(later)
        is_ahead = said is not None and not isinstance(said, Signal) and reach(said) > reach(message)
        is_evidence = bool(room.findings.fouls or room.findings.stop)
        return is_ahead or is_evidence or self.has_newer_friend or room.deal.thinker.is_thinking

    def _standing_words(self) -> Iterator[Stored]:
        room, claim = self.room, self.claim
        if claim is None or room.stage == "full":
            return
        # Only for a computer at this table, since a fresh claim goes to the back of the queue for its seat.
        levels = (place.level for place in room.places if place and place.level and room.seat is not None)
        is_updated = any(dict(claim.bots).get(level, 0) < VERSIONS[level] for level in levels)
        yield self._fresh(claim) if is_updated else claim
        if room.is_host and room.is_dealt:
            yield Lineup(tuple(filter(None, room.places)), room.cuts)
        yield from room.deal.words(room, self._pledge(room.number))
        if room.log.pledges(room.own_key, room.number + 1):
            yield self._pledge(room.number + 1)
        yield from room.company.words(room)
        yield from self._exhibits()

    def _exhibits(self) -> Iterator[Exhibit]:
        """So that every device can prove for itself a foul that this one has."""
        room, keys = self.room, {seat: key for key, seat in self.room.people.items()}
        own = sorted(exhibit for seat, exhibit in room.said(Exhibit) if seat == room.seat)
        yield from own
        shown = [self.envelopes.read(exhibit.event) for exhibit in own]
        evidence = [(foul.seat, word) for foul in room.findings.fouls for word in foul.evidence]
        # A third device might otherwise miss what has ended the match.
        pledges = room.said(Pledge) if len(room.people) > 2 else []
        evidence += [(seat, one) for seat, one in pledges if seat != room.seat and (one.resigned or one.stop)]
        unshown = ((keys[seat], word) for seat, word in evidence if word not in shown)
        events = (room.log.event_of(key, word, or_shown=True) for key, word in unshown)
        numbers = range(own[-1].number + 1 if own else 0, MOST_EXHIBITS)
        for number, event in zip(numbers, dict.fromkeys(filter(None, events)), strict=False):
            yield Exhibit(room.number, number, event)

    def _pledge(self, match: int) -> Pledge:
        """With all that this key has said of the match so far."""
        key = self.room.own_key
        commit = commitment(share_of(self._private_key, match), key, match)
        said = [pledge for pledge in self.room.log.pledges(key, match) if pledge.commit == commit]
        return Pledge(
            match,
            commit,
            max((pledge.share for pledge in said), default=""),
            any(pledge.resigned for pledge in said),
            min((pledge.stop for pledge in said if pledge.stop), default=None),
        )
