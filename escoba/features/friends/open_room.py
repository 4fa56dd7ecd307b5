"""A room while it is open on this device."""

from escoba.app.match.seat_portraits import distinct_portraits
from escoba.app.screen import Context
from escoba.engine.moves import Move
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.features.friends import troubles
from escoba.features.friends.room_look import connection_look, room_look
from escoba.features.friends.room_match import RoomMatch
from escoba.features.friends.seat import RoomSeat
from escoba.online.nostr.events import Event, News, Nostr
from escoba.online.room.messages import Claim
from escoba.online.shared import turn_links
from escoba.slices import Search, Task
from escoba.storage.saved_room import SavedRoom
from escoba.ui.notice import Notice
from escoba.ui.table.table import Table
from escoba.ui.timing import Due

# In seconds. After this long with nothing played or said, nobody is taken to be waiting at the screen.
_IDLE = 300


class OpenRoom(RoomSeat):
    def __init__(self, context: Context, saved: SavedRoom, nostr: Nostr) -> None:
        super().__init__(context, saved._replace(is_leaving=False), nostr, is_on_show=True)
        self._stirred_at = self._now()
        self.source: RoomMatch | None = None
        self.table: Table | None = None
        self._thinking: Task[None] | None = None
        self._look: object = None
        self.is_shown = True  # until the player goes to another screen
        self._lay_table(is_dealing=False)

    @property
    def history_key(self) -> str | None:
        return self._store.history_key

    @property
    def is_gone(self) -> bool:
        return self._store.is_gone or self.saved.is_leaving

    @property
    def is_live(self) -> bool:
        """Whether friends are there, or may be, and the room is moving."""
        room = self.room
        has_company = any(self.connection.is_there(key) is not False for key in room.friends)
        is_moving = room.stage in ("lobby", "shuffling", "playing") and not room.departed
        return has_company and is_moving and abs(self._now() - self._stirred_at) < _IDLE

    @property
    def has_fallen_through(self) -> bool:
        return self.stranger is not None and self.stranger.has_fallen_through(self.room, self._now())

    @property
    def portraits(self) -> tuple[str, ...]:
        """By seat. Every device shows the same."""
        return distinct_portraits(self.room.players, self.room.company.faces(self.room))

    @property
    def reactions(self) -> dict[str, str]:
        said = self.connection.reactions.items()
        return {key: word for key, word in said if key == self.room.own_key or not self.saved.is_muted}

    @property
    def link(self) -> str:
        return self.carrier.code.link(self._device.address)

    def due(self) -> Due:
        """A computer thinks while the table is still, so that no flight stutters."""
        shown = self.table.due() if self.table else None
        if shown or not self.room.deal.thinker.is_thinking:
            return shown
        if not (self._thinking and self._thinking.is_running):
            self._thinking = Task(self._think_at_table())
        return self._thinking

    def hear(self, batch: list[News]) -> bool:
        """True if there is something new to draw."""
        places = [*self.room.places]
        super().hear(batch)
        if self.room.places != places:
            self.context.refresh()  # a dialog may be about a seat that was free
        if self.connection.heard_from:
            self._stirred_at = self._now()
        if self._is_unsettled:
            return False
        clock = self.stranger.clock if self.stranger else None
        look = (
            room_look(self.room),
            connection_look(self.connection),
            clock and (clock.is_own_time_short, clock.is_their_time_short, clock.may_claim),
            self.saved.listing,
            self.reactions,
            self.is_live,
            self.participant.has_newer_friend,
        )
        before, self._look = self._look, look
        return look != before

    def open_link(self, parcels: list[bytes]) -> None:
        """An invitation has no parcels."""
        self.context.complaint = self._take_in(parcels) if parcels else None
        self.settle()
        if not parcels and self.room.is_host and None in self.room.places:
            self.context.complaint = troubles.OWN_INVITATION

    def _take_in(self, parcels: list[bytes]) -> Notice | None:
        """Gives the complaint, if there is one."""
        envelopes, room = self.participant.envelopes, self.room
        events = [event for event in map(envelopes.unpack, parcels) if event and envelopes.is_genuine(event)]
        authors = {event.pubkey for event in events}
        if authors == {room.own_key}:
            return troubles.OWN_LINK
        before = [entry.message for entry in room.log.entries]
        for event in events:
            self.participant.take(event)
        if events:
            self.carrier.note_link_opened()
        self.settle()
        if len(events) < len(parcels):
            return troubles.FALSE_LINK
        if not authors <= room.people.keys():
            return self._second_guest(events)
        return troubles.OLD_LINK if all(entry.message in before for entry in room.log.entries) else None

    def _second_guest(self, events: list[Event]) -> Notice:
        """With no relay, only a link from the host can tell a second guest that the seat has gone."""
        words = map(self.participant.envelopes.read, events)
        name = next((word.name for word in words if isinstance(word, Claim)), "")
        if not (name and self.room.is_host and self.room.is_dealt):
            return troubles.STRANGERS_LINK
        link = turn_links.seating_code(self.participant).link(self._device.address)
        return troubles.second_guest(self.context, name, link)

    def note_link_sent(self, link: str) -> None:
        if (
            self.carrier.is_by_link
            and self.link.endswith(link)
            and self._store.note_sent(self.participant.own_newest)
        ):
            self.settle()

    def sit(self, seat: int) -> None:
        self.participant.sit(seat, self.saved.name, self.context.saves.preferences.portrait)
        self.settle()

    def fill(self, seat: int, level: str) -> None:
        """With no level, it frees the seat."""
        self.participant.fill(seat, level or None)
        self.settle()

    def deal_room(self) -> None:
        self.participant.deal()
        self.settle()

    def next_round(self) -> None:
        if self.source and self.table and self.table.scene.phase == "round-over":
            self.source.wants_next_round = True
            self.settle()

    def rematch(self) -> None:
        self.participant.ask_for_rematch()
        self.settle()

    def use_links(self) -> None:
        self.context.close_dialogs()
        self.carrier.use_links()
        self.settle()

    def play_here(self) -> None:
        """By link only the player can know whether a seat from a backup has played since."""
        if not self.room.deal.is_behind(self.room):
            self._store.resume_play()
            self.settle()

    def claim_win(self) -> None:
        if self.stranger:
            self.participant.tell(self.stranger.timeout(self.room, self._now()))
            self.settle()

    def mute(self) -> None:
        self._store.saved = self.saved._replace(is_muted=not self.saved.is_muted)
        self.settle()

    def follow_other_tabs(self) -> None:
        if self._store.follow_other_tabs():
            self.settle()

    def leave(self) -> None:
        """For good. The watch sees to it that the others hear."""
        self.participant.leave()
        if self.saved.invitation.relays and self.participant.claim and not self.saved.is_restored:
            self._store.saved = self.saved._replace(is_leaving=True)
            self._save()
        else:
            self.forget()

    def close(self) -> None:
        # A stranger does not wait for someone who walks off before the deal.
        if self.stranger and self.room.stage in ("lobby", "shuffling") and not self.is_gone:
            self.leave()
        self.is_shown = False
        super().close()
        if self.room.stage == "full":
            self.forget()

    def _show(self) -> None:
        self._deal_at_table()
        self._lay_table()

    def _think_at_table(self) -> Search[None]:
        thinker = self.room.deal.thinker
        thinker.advance()
        while thinker.is_thinking:
            yield
            thinker.advance()
        self.settle()

    def _play(self, move: Move) -> None:
        self.participant.play(move)
        self._stirred_at = self._now()
        self.settle()

    def _deal_at_table(self) -> None:
        source = self.source
        if source and self.table and source.progress is self.room.progress:
            if source.deal():
                self.table.deal()
            self.table.take_up_hand()
            self._store.saved = self.saved._replace(rounds_shown=max(source.rounds, self.saved.rounds_shown))

    def _sit_at(self, plays: int, rounds: int) -> None:
        self.source = RoomMatch(self.room, plays, rounds, self._play)
        self.table = Table(
            self.source,
            lambda: self.context.saves.preferences,
            # By link, a turn is something that the player sits down to make and send.
            may_play_last_card=lambda: not (self.carrier.is_by_link or self.room.is_abandoned),
        )
        if self.room.cuts and not plays:
            self.table.show_cut()

    def _lay_table(self, *, is_dealing: bool = True) -> None:
        room, progress, result = self.room, self.room.progress, self.room.result
        is_in_doubt = self.saved.is_restored or (room.outcome.is_halted and not result)
        if progress is None or is_in_doubt:
            self.source = self.table = None
            return
        if self.source is None or self.source.progress is not progress:
            # At the latest play, unless the deal or a round's result has yet to be seen.
            rounds, is_same = len(progress.game.match.rounds), self.saved.match == room.number
            rounds = rounds if result else min(rounds, self.saved.rounds_shown if is_same else 1)
            is_fresh = is_dealing and not result and len(progress.moves) < len(room.places)
            self._sit_at(0 if is_fresh else min(len(progress.moves), rounds * PLAYS_IN_A_ROUND), rounds)
        assert self.source is not None
        assert self.table is not None
        # Later news may change the ending, or make it an ordinary win.
        if result and (result.resigned is not None or self.source.ending) and result != self.source.ending:
            self.source.ending = result
            self.table.lay()
        self.table.take_up_result()
