"""Keeps a room in storage, in step with other tabs, and files its finished matches in History."""

from collections.abc import Callable, Iterable

from escoba.game.game import Game, plays_in
from escoba.online.find.turn_clock import TurnClock
from escoba.online.nostr.events import Event
from escoba.online.room.envelopes import DAY, LIFETIME
from escoba.online.room.participant import Participant
from escoba.online.shared.turn_links import can_use_links, is_link_due
from escoba.storage.rooms import remove_room, save_room
from escoba.storage.saved_room import SavedRoom
from escoba.storage.saves import Saves
from escoba.storage.schema import ROOMS

_HOUR = 60 * 60


def _standing(saved: SavedRoom) -> object:
    return saved.filed, saved.ending, saved.stage, saved.turn


class RoomStore:
    def __init__(
        self,
        participant: Participant,
        saves: Saves,
        saved: SavedRoom,
        clock: TurnClock | None,
        now: Callable[[], int],
    ) -> None:
        self._participant, self._saves, self._clock, self._now = participant, saves, clock, now
        if clock:
            clock.resume(now(), saved.free_at if saved.filed < 0 else now())
        self._id = saved.invitation.id
        self.saved = saved  # what the log cannot tell is changed here
        self._stored: SavedRoom | None = None
        self._seen = saves[ROOMS].find(self._id)  # as last read or written here
        self._last_standing = _standing(saved)  # as written here
        self._sent: set[str] = set()  # ids of events
        self.is_gone = False  # another tab has removed the room
        self._take_in(saved)

    @property
    def history_key(self) -> str | None:
        result = self._participant.room.result
        return self._saves.matches.key_of_result(result) if result else None

    def follow_other_tabs(self) -> bool:
        """True if the room was saved from elsewhere. Tabs share a seat, so each must know what was said."""
        theirs = self._saves[ROOMS].find(self._id)
        if theirs is self._seen:
            return False
        self._seen = theirs
        self.is_gone = theirs is None or theirs.private_key != self.saved.private_key
        if theirs and not self.is_gone:
            self._take_in(theirs)
            self._stored = theirs
        return True

    def note_sent(self, events: Iterable[Event]) -> bool:
        """True if that leaves something to save."""
        self._sent.update(event.id for event in events)
        return not self._sent.isdisjoint(self.saved.unsent)

    def resume_play(self) -> None:
        """In a seat that came from a backup."""
        self.saved, self._participant.is_silent = self.saved._replace(is_restored=False), False
        self._participant.settle()

    def save(self) -> None:
        room, saved, clock = self._participant.room, self.saved, self._clock
        if self.is_gone:
            return
        if saved.match != room.number:
            saved = saved._replace(match=room.number, rounds_shown=1, filed=-1, ending=None)
        result, progress, players, stage = room.result, room.progress, room.players, room.stage
        game = result or (progress.game if progress else None)
        if result:
            if self._needs_filing(result, saved):
                self._saves.matches.keep_result(result)
            saved = saved._replace(filed=plays_in(result.match), ending=room.ending)
        saved = saved._replace(
            date=progress.game.date if progress else saved.date,
            events=tuple(entry.event for entry in room.log.entries),
            moves=tuple(progress.moves) if progress else (),
            stage="stopped" if room.is_abandoned and stage not in ("checking", "over") else stage,
            friends=tuple(players.name(seat) for seat in room.friends.values()),
            totals=tuple(game.match.totals[side] for side in players.sides) if game else (),
            turn=self._turn(),
            unsent=self._unsent(),
            seating=room.seating,
            opened=room.deal.opened_cards,
            free_at=clock.free_at if clock else 0,
            late_at=clock.late_at if clock else -1,
        )
        has_moved = room.is_on_show or (saved.extent, saved.stage) != (self.saved.extent, self.saved.stage)
        self.saved = saved._replace(watched_until=self._watched_until(saved)) if has_moved else saved
        if self._adds_to(self._stored):
            save_room(self._saves, self.saved)
            self._last_standing = _standing(saved)
            self._stored = self._seen = self._saves[ROOMS].find(self._id)

    def forget(self) -> None:
        remove_room(self._saves, self.saved.invitation.id)
        self.is_gone = True

    def _turn(self) -> str | None:
        room = self._participant.room
        if room.is_players_turn and not self.saved.is_restored:
            return ""
        friends = [seat for seat in room.awaited if seat != room.seat and not room.is_abandoned]
        return room.players.name(friends[0]) if friends else None

    def _watched_until(self, saved: SavedRoom) -> int:
        """To the hour, so that the menu's note of it seldom changes."""
        if not saved.invitation.relays or saved.stage == "full":
            return 0
        is_brief = saved.stranger or saved.stage in ("over", "stopped")
        return self._now() // _HOUR * _HOUR + (DAY if is_brief else LIFETIME)

    def _unsent(self) -> tuple[str, ...]:
        participant, room = self._participant, self._participant.room
        goes_by_link = self.saved.by_link and can_use_links(room) and not self.saved.is_leaving
        if room.stage == "full" or (goes_by_link and not is_link_due(participant)):
            return ()
        return tuple(event.id for event in participant.own_newest if event.id not in self._sent)

    def _needs_filing(self, result: Game, saved: SavedRoom) -> bool:
        """Again, if later news has changed it. A deleted match stays so."""
        has_changed = (plays_in(result.match), self._participant.room.ending) != (saved.filed, saved.ending)
        return saved.filed < 0 or (has_changed and self.history_key is not None)

    def _adds_to(self, stored: SavedRoom | None) -> bool:
        """Only news is written, or two tabs would answer each other's saves for ever."""

        def choices(saved: SavedRoom) -> tuple[bool, ...]:
            return saved.by_link, saved.is_link_a_stopgap, saved.is_leaving, saved.is_muted, saved.is_restored

        saved = self.saved
        return (
            stored is None
            or saved.extent > stored.extent
            or saved.late_at > stored.late_at
            or _standing(saved) != self._last_standing
            or saved.watched_until > stored.watched_until
            or choices(saved) != choices(stored)
            or not set(saved.events) <= set(stored.events)
            or not set(stored.unsent) <= set(saved.unsent)
        )

    def _take_in(self, other: SavedRoom) -> None:
        participant, room, saved = self._participant, self._participant.room, self.saved
        if other.match > room.number:
            room.move_on(other.match)
        room.seating = room.seating or other.seating
        # They were verified when they arrived.
        for event in other.events:
            participant.take(event)
        self.note_sent(event for event in other.events if event.id not in other.unsent)
        participant.is_silent = other.is_restored
        if self._clock and other.match == room.number:
            self._clock.late_at = max(self._clock.late_at, other.late_at)
        if other.match == room.number:
            room.deal.recall(other.moves, other.opened)
        room.follow()
        if other.match == room.number:
            is_same = saved.match == other.match
            filing = saved if is_same and other.filed < 0 else other
            self.saved = other._replace(
                rounds_shown=max(other.rounds_shown, saved.rounds_shown * is_same),
                filed=filing.filed,
                ending=filing.ending,
            )
            if other.filed >= 0:
                room.recall_result(other.ending, other.filed)
        participant.settle()
