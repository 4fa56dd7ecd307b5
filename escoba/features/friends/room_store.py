"""Keeps a room in storage, in step with other tabs, and files its finished matches in History."""

from hashlib import sha256

from escoba.features.friends.saved_room import SavedRoom, load_room, room_key, save_room
from escoba.game.game import Game, plays_in
from escoba.online.room.participant import Participant
from escoba.storage.saves import Saves


def _result_name(game: Game) -> str:
    return sha256(game.seed.encode()).hexdigest()[:12]


class RoomStore:
    def __init__(self, participant: Participant, saves: Saves, saved: SavedRoom) -> None:
        self._participant, self._saves = participant, saves
        self._key = room_key(saved.invitation.id)
        self.saved = saved  # what the log cannot tell is changed here
        self._stored: SavedRoom | None = None
        self.is_gone = False  # another tab has removed the room
        self._take_in(saved)

    @property
    def history_key(self) -> str | None:
        result = self._participant.room.result
        return self._saves.key_named(_result_name(result)) if result else None

    def follow_other_tabs(self) -> bool:
        """True if one has saved. Tabs share a seat, so each must know what the others have said."""
        store = self._saves.store
        if not store.changed_elsewhere(self._key):
            return False
        store.yield_to_other_tab(self._key)
        theirs = load_room(store, self.saved.invitation.id)
        self.is_gone = theirs is None or theirs.private_key != self.saved.private_key
        if theirs and not self.is_gone:
            self._take_in(theirs)
            self._stored = theirs
        return True

    def save(self) -> None:
        room, saved = self._participant.room, self.saved
        if self.is_gone:
            return
        if saved.match != room.number:
            saved = saved._replace(match=room.number, rounds_shown=1, filed=-1)
        result, progress, players = room.result, room.progress, room.players
        if result and room.stage == "over" and self._needs_filing(result, saved.filed):
            self._saves.keep_result(result, _result_name(result))
            saved = saved._replace(filed=plays_in(result.match))
        self.saved = saved._replace(
            date=progress.game.date if progress else saved.date,
            events=tuple(entry.event for entry in room.log.entries),
            moves=tuple(progress.moves) if progress else (),
            stage=room.stage,
            friends=tuple(players.name(seat) for seat in room.friends.values()),
            totals=tuple(progress.game.match.totals[side] for side in players.sides) if progress else (),
        )
        if self._adds_to(self._stored):
            save_room(self._saves.store, self.saved)
            self._stored = self.saved

    def forget(self) -> None:
        self._saves.store.remove(self._key)
        self.is_gone = True

    def _needs_filing(self, result: Game, filed: int) -> bool:
        """Again, if a play or another resignation crossed with a resignation. A deleted match stays so."""
        if plays_in(result.match) > filed:
            return True
        summary = self._saves.quick_summary(key) if (key := self.history_key) else None
        return summary is not None and summary.resigned != result.resigned

    def _adds_to(self, stored: SavedRoom | None) -> bool:
        """Only news is written, or two tabs would answer each other's saves for ever."""

        def extent(saved: SavedRoom) -> tuple[int, ...]:
            return saved.match, len(saved.moves), saved.rounds_shown, saved.filed, saved.by_link

        saved = self.saved
        return stored is None or extent(saved) > extent(stored) or not set(saved.events) <= set(stored.events)

    def _take_in(self, other: SavedRoom) -> None:
        participant, room, saved = self._participant, self._participant.room, self.saved
        if other.match > room.number:
            room.move_on(other.match)
        # They were verified when they arrived.
        for event in other.events:
            participant.take(event)
        room.follow()
        if other.match == room.number:
            is_same = saved.match == other.match
            self.saved = other._replace(
                rounds_shown=max(other.rounds_shown, saved.rounds_shown * is_same),
                filed=max(other.filed, saved.filed) if is_same else other.filed,
                by_link=other.by_link or saved.by_link,
            )
            if room.progress and other.moves:
                room.progress.recall(other.moves)
        participant.settle()
