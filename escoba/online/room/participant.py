"""This device's part in a room: what it takes in, what its player says, and what it says by itself."""

from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256

from escoba.bots.levels import VERSIONS
from escoba.engine.moves import Move
from escoba.online.nostr.events import Event
from escoba.online.room import seating
from escoba.online.room.envelopes import DAY, Envelopes, has_expired
from escoba.online.room.log import LogEntry
from escoba.online.room.messages import Claim, Lineup, Pledge, Signal, Stop, Stored, commitment
from escoba.online.room.room import Room

# Relays refuse old events, and drop expired ones.
_RENEWAL = 7 * DAY
_MOST_FREED = 6
# In seconds. Further from the present than this, an event's date may be why it was refused.
_BEHIND, _AHEAD = 300, 30


class Participant:
    def __init__(self, room: Room, envelopes: Envelopes, private_key: str, now: Callable[[], int]) -> None:
        self.room, self.envelopes = room, envelopes
        self._private_key, self._now = private_key, now
        self._newest: dict[tuple[str, str], Event] = {}  # at each of this key's addresses, readable or not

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
    def has_work(self) -> bool:
        """Whether `settle` may have something to do, though no message has come."""
        return False

    def take(self, event: Event) -> bool:
        """For a genuine event. True if it is news, which `settle` must then follow."""
        newest = self._newest.get(event.address)
        is_own_newest = event.pubkey == self.room.own_key and (newest is None or event.replaces(newest))
        message = self.envelopes.read(event)
        if isinstance(message, Signal):
            return False
        if is_own_newest:
            self._newest[event.address] = event
        return (message is not None and self.room.log.add(LogEntry(event, message))) or is_own_newest

    def settle(self) -> None:
        self.room.follow()
        # Twice, since a first word, such as a share, can make a second due.
        for _ in range(2):
            if self._say(self._standing_words()):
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
            self._tell(Lineup(tuple(filter(None, room.places)), cuts=True))

    def play(self, move: Move) -> None:
        progress = self.room.progress
        if progress and self.room.stage == "playing" and progress.game.match.to_play == self.room.seat:
            progress.play(move)
            self.settle()

    def resign(self) -> None:
        if self.room.stage == "playing":
            self._tell(self._pledge(self.room.number)._replace(resigned=True))

    def report(self, stop: Stop) -> None:
        self._tell(self._pledge(self.room.number)._replace(stop=stop))

    def ask_for_rematch(self) -> None:
        if self.room.stage in ("over", "stopped"):
            self._tell(self._pledge(self.room.number + 1))

    def leave(self) -> None:
        """Before the deal it frees the seat. After it, it tells the others not to wait."""
        if self.claim and self.claim.seat is not None:
            self._tell(self._fresh(self.claim._replace(seat=None)))

    def come_back(self) -> None:
        """To a seat that was dealt."""
        if self.claim and self.claim.seat is None and self.room.is_dealt and self.room.seat is not None:
            self._tell(self._fresh(self.claim._replace(seat=self.room.seat)))

    def redate(self, rejected: Iterable[Event]) -> bool:
        """Signs afresh those that a wrong clock dated, or later ones would follow them. True if any was."""
        log, now = self.room.log, self._now()
        misdated = {event for event in rejected if not now - _BEHIND < event.created_at < now + _AHEAD}
        entries = [entry for entry in log.entries if entry.event in misdated]
        log.keep(lambda entry: entry.event not in misdated)
        for event, message in entries:
            self._newest.pop(event.address, None)
            self.take(self.envelopes.seal(message, now))
        return bool(entries)

    def own_events(self) -> list[LogEntry]:
        """All that this device stands by, with the match before."""
        log, room = self.room.log, self.room
        own = [entry for entry in log.entries if entry.author == room.own_key]
        earlier = [entry for entry in own if getattr(entry.message, "match", room.number) < room.number]
        current = ((log.own_event(word), word) for word in self._standing_words())
        entries = [*earlier, *(LogEntry(event, word) for event, word in current if event)]
        return [entry for entry in entries if self.envelopes.is_standard(entry.event)]

    def _reclaim(self, claim: Claim) -> None:
        if not self.room.is_dealt:
            self._tell(self._fresh(claim))

    def _fresh(self, claim: Claim) -> Claim:
        at = max(self._now(), self.claim.at + 1 if self.claim else 0)
        return claim._replace(at=at, bots=tuple(VERSIONS.items()))

    def _tell(self, message: Stored) -> None:
        self._say([message])
        self.settle()

    def _say(self, messages: Iterable[Stored]) -> bool:
        """Seals each that no relay would otherwise keep. True if there was one."""
        room, has_spoken, now = self.room, False, self._now()
        # A later event of this key's is left standing if it is evidence, or may be another tab's and ahead.
        may_be_true = room.stop or self.has_newer_friend or (room.progress and room.progress.awaits_computer)
        for message in list(messages):
            held = room.log.own_event(message)
            newest = self._newest.get(self.envelopes.own_address(message))
            is_buried = held != newest and not may_be_true
            if held is None or is_buried or held.created_at < now - _RENEWAL:
                # Of two events from one second, a relay may keep the earlier.
                self.take(self.envelopes.seal(message, max(now, newest.created_at + 1 if newest else 0)))
                has_spoken = True
        return has_spoken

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
        pledge = self._pledge(room.number)
        yield pledge._replace(
            share=self._share(room.number) if self._may_reveal() else pledge.share,
            stop=pledge.stop or room.own_stop,
        )
        if room.log.pledges(room.own_key, room.number + 1):
            yield self._pledge(room.number + 1)
        if room.seat is not None and not room.stop:
            yield from self._words_of_play(room.seat)

    def _words_of_play(self, seat: int) -> Iterable[Stored]:
        room = self.room
        return room.progress.lines_of(seat, room.number) if room.progress else ()

    def _may_reveal(self) -> bool:
        """Only once nobody who will play can still choose a share."""
        room = self.room
        if self.claim and self.claim.seat is None:
            return False
        if room.is_dealt:
            return not room.stop and len(room.seats_that()) == len(room.people)
        # With two seats, a guest knows who the other will be. That spares play by link two messages.
        host, _ = seating.host_claim(room.invitation, room.claims)
        return len(room.places) == 2 and not room.is_host and bool(room.log.pledges(host, room.number))

    def _share(self, match: int) -> str:
        """As random as the key is, and the same in every tab."""
        return sha256(f"escoba/share/{match}/{self._private_key}".encode()).hexdigest()

    def _pledge(self, match: int) -> Pledge:
        """With all that this key has said of the match so far."""
        key = self.room.own_key
        commit = commitment(self._share(match), key, match)
        said = [pledge for pledge in self.room.log.pledges(key, match) if pledge.commit == commit]
        return Pledge(
            match,
            commit,
            max((pledge.share for pledge in said), default=""),
            any(pledge.resigned for pledge in said),
            min((pledge.stop for pledge in said if pledge.stop), default=None),
        )
