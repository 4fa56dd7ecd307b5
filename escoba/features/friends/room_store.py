"""Keeps a room in storage, in step with other tabs, and files its finished matches in History."""

from collections.abc import Iterable

from escoba.game.game import Game, plays_in
from escoba.online.nostr.events import Event
from escoba.online.room.participant import Participant
from escoba.online.room.turn_links import can_use_links, is_link_due
from escoba.storage.rooms import remove_room, save_room
from escoba.storage.saved_room import SavedRoom
from escoba.storage.saves import Saves
from escoba.storage.schema import ROOMS


class RoomStore:
    def __init__(self, participant: Participant, saves: Saves, saved: SavedRoom) -> None:
        self._participant, self._saves = participant, saves
        self._id = saved.invitation.id
        self.saved = saved  # what the log cannot tell is changed here
        self._stored: SavedRoom | None = None
        self._seen = saves[ROOMS].find(self._id)  # as last read or written here
        self._sent: set[str] = set()  # ids of events
        self.is_gone = False  # another tab has removed the room
        self._take_in(saved)

    @property
    def history_key(self) -> str | None:
        result = self._participant.room.result
        return self._saves.matches.key_of_result(result) if result else None

    def follow_other_tabs(self) -> bool:
        """True if one has saved, or this tab's outbox. They share a seat, so each must know what was said."""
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

    def save(self) -> None:
        room, saved = self._participant.room, self.saved
        if self.is_gone:
            return
        if saved.match != room.number:
            saved = saved._replace(match=room.number, rounds_shown=1, filed=-1)
        result, progress, players = room.result, room.progress, room.players
        # Someone who left before they knew of the deal has no match to keep.
        was_played = saved.filed >= 0 or not saved.is_leaving
        if result and room.stage == "over" and was_played and self._needs_filing(result, saved.filed):
            self._saves.matches.keep_result(result)
            saved = saved._replace(filed=plays_in(result.match))
        self.saved = saved._replace(
            date=progress.game.date if progress else saved.date,
            events=tuple(entry.event for entry in room.log.entries),
            moves=tuple(progress.moves) if progress else (),
            stage="stopped" if room.departed and room.stage != "over" else room.stage,
            friends=tuple(players.name(seat) for seat in room.friends.values()),
            totals=tuple(progress.game.match.totals[side] for side in players.sides) if progress else (),
            turn=self._turn(),
            unsent=self._unsent(),
            opened=room.opened_cards,
            ending=room.ending,
        )
        if self._adds_to(self._stored):
            save_room(self._saves, self.saved)
            self._stored = self._seen = self._saves[ROOMS].find(self._id)

    def forget(self) -> None:
        remove_room(self._saves, self.saved.invitation.id)
        self.is_gone = True

    def _turn(self) -> str | None:
        room = self._participant.room
        seat = None if room.departed else room.next_person
        return None if seat is None else "" if seat == room.seat else room.players.name(seat)

    def _unsent(self) -> tuple[str, ...]:
        participant, room = self._participant, self._participant.room
        goes_by_link = self.saved.by_link and can_use_links(room) and not self.saved.is_leaving
        if room.stage == "full" or (goes_by_link and not is_link_due(participant)):
            return ()
        return tuple(event.id for event in participant.own_newest if event.id not in self._sent)

    def _needs_filing(self, result: Game, filed: int) -> bool:
        """Again, if a play or another resignation crossed with a resignation. A deleted match stays so."""
        if plays_in(result.match) > filed:
            return True
        summary = self._saves.matches.quick_summary(key) if (key := self.history_key) else None
        return summary is not None and summary.resigned != result.resigned

    def _adds_to(self, stored: SavedRoom | None) -> bool:
        """Only news is written, or two tabs would answer each other's saves for ever."""

        def choices(saved: SavedRoom) -> tuple[bool, ...]:
            return saved.by_link, saved.is_link_a_stopgap, saved.is_leaving, saved.is_muted

        saved = self.saved
        return (
            stored is None
            or saved.extent > stored.extent
            or choices(saved) != choices(stored)
            or not set(saved.events) <= set(stored.events)
            or not set(stored.unsent) <= set(saved.unsent)
        )

    def _take_in(self, other: SavedRoom) -> None:
        participant, room, saved = self._participant, self._participant.room, self.saved
        if other.match > room.number:
            room.move_on(other.match)
        # They were verified when they arrived.
        for event in other.events:
            participant.take(event)
        self.note_sent(event for event in other.events if event.id not in other.unsent)
        if other.match == room.number:
            room.ending = room.ending or other.ending
        room.recall(other.match, other.moves, other.opened)
        if other.match == room.number:
            is_same = saved.match == other.match
            self.saved = other._replace(
                rounds_shown=max(other.rounds_shown, saved.rounds_shown * is_same),
                filed=max(other.filed, saved.filed) if is_same else other.filed,
            )
        participant.settle()
