"""A room while it is open on this device."""

from escoba.app.match.seat_portraits import distinct_portraits
from escoba.app.match.table import at_the_end
from escoba.app.screen import Context
from escoba.engine.moves import Move
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.features.friends import troubles
from escoba.features.friends.room_look import connection_look, room_look
from escoba.features.friends.room_match import RoomMatch
from escoba.features.friends.seat import RoomSeat
from escoba.game.game import Game
from escoba.online.nostr.events import Event, News, Nostr
from escoba.online.room import turn_links
from escoba.online.room.live_match import LiveMatch
from escoba.online.room.messages import Claim
from escoba.slices import Search, Task
from escoba.storage.saved_room import SavedRoom
from escoba.ui.notice import Notice
from escoba.ui.table.table import Table
from escoba.ui.timing import Due

# In seconds. After this long with nothing played or said, nobody is taken to be waiting at the screen.
_IDLE = 300


class OpenRoom(RoomSeat):
    def __init__(self, context: Context, saved: SavedRoom, nostr: Nostr) -> None:
        super().__init__(context, saved._replace(is_leaving=False), nostr)
        self._stirred_at = self._now()
        self.source: RoomMatch | None = None
        self.table: Table | None = None
        self._thinking: tuple[Game, Task[None]] | None = None
        self._look: object = None
        self._is_unsettled = False
        if progress := self.room.progress:
            # At the latest play, unless a round's result has yet to be seen.
            rounds = len(progress.game.match.rounds)
            rounds = rounds if self.room.result else min(rounds, saved.rounds_shown)
            self._sit_at(min(len(progress.moves), rounds * PLAYS_IN_A_ROUND), rounds)
            self._lay_table()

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
    def goes_by_link(self) -> bool:
        """Relays are still tried meanwhile, and take over as soon as they bring the two together."""
        is_live = self.connection.connected & self.room.friends.keys()
        return self.saved.by_link and turn_links.can_use_links(self.room) and not is_live

    @property
    def portraits(self) -> tuple[str, ...]:
        """By seat, from the claims, so that every device shows the same."""
        room = self.room
        chosen = {seat: room.claims[key].portrait for key, seat in room.people.items() if key in room.claims}
        return distinct_portraits(room.players, chosen)

    @property
    def reactions(self) -> dict[str, str]:
        return self.connection.reactions

    @property
    def link(self) -> str:
        code = turn_links.turn_code(self.participant) if self.goes_by_link else self.room.invitation.code()
        return code.link(self._device.address)

    def due(self) -> Due:
        """A computer thinks while the table is still, so that no flight stutters."""
        shown, progress = self.table.due() if self.table else None, self.room.progress
        if shown or not (progress and self.room.is_thinking):
            return shown
        if self._thinking is None or self._thinking[0] is not progress.game:
            self._thinking = progress.game, Task(self._think(progress))
        return self._thinking[1]

    def hear(self, batch: list[News]) -> bool:
        """True if there is something new to draw."""
        connection, is_hidden = self.connection, self._device.is_hidden
        has_news = connection.hear(batch, is_hidden=is_hidden) or self._is_unsettled
        claim, saved = self.participant.claim, self.saved
        self._return_to_relays()
        has_news |= self.saved is not saved
        if connection.heard_from:
            self._stirred_at = self._now()
        # Checking signatures is one task's worth of work, and all that follows from the news is another.
        self._is_unsettled = bool(connection.heard_from) and not self._is_unsettled
        if self._is_unsettled:
            self.nostr.nudge()
            return False
        is_unseated = (claim is None or claim.seat is None) and connection.transport.is_online
        is_delivery_news = self._note_delivery()
        if has_news or is_unseated:
            self.settle()
        else:
            if is_delivery_news:
                self.follow_other_tabs()
                self._store.save()
            connection.keep_up(is_hidden=is_hidden)
        look = (
            room_look(self.room),
            connection_look(connection),
            self.reactions,
            self.is_live,
            self.participant.has_newer_friend,
        )
        before, self._look = self._look, look
        return look != before or (has_news and not self.room.invitation.is_sealed)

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
        self._store.saved = self.saved._replace(by_link=self.saved.by_link or bool(events))
        self.settle()
        if len(events) < len(parcels):
            return troubles.FALSE_LINK
        if not authors <= room.people.keys():
            return self._stranger(events)
        return troubles.OLD_LINK if all(entry.message in before for entry in room.log.entries) else None

    def _stranger(self, events: list[Event]) -> Notice:
        """With no relay, only a link from the host can tell a second guest that the seat has gone."""
        words = map(self.participant.envelopes.read, events)
        name = next((word.name for word in words if isinstance(word, Claim)), "")
        if not (name and self.room.is_host and self.room.is_dealt):
            return troubles.STRANGERS_LINK
        link = turn_links.seating_code(self.participant).link(self._device.address)
        return troubles.second_guest(self.context, name, link)

    def note_link_sent(self, link: str) -> None:
        if (
            self.goes_by_link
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
        # Friends who are here without links came through a relay, and can be met there again.
        is_stopgap = bool(self.room.friends) and not (self.saved.by_link or self.connection.is_working)
        self._store.saved = self.saved._replace(by_link=True, is_link_a_stopgap=is_stopgap)
        self.settle()

    def follow_other_tabs(self) -> None:
        if self._store.follow_other_tabs():
            self.settle()

    def settle(self) -> None:
        """Saves before it sends, so that a device never forgets what others have heard from it."""
        self._store.follow_other_tabs()
        if self.is_gone:
            return
        self.participant.settle()
        self._take_a_seat()
        if self.goes_by_link:
            self.participant.deal()
        self._deal_at_table()
        self._store.save()
        self._lay_table()
        self.connection.keep_up(is_hidden=self._device.is_hidden)

    def leave(self) -> None:
        """For good. The outbox sees to it that the others hear."""
        if not (self.saved.invitation.relays and self.participant.claim):
            self._store.forget()
            return
        self._store.saved = self.saved._replace(is_leaving=True)
        self.participant.leave()
        self._store.save()

    def forget(self) -> None:
        self._store.forget()

    def close(self) -> None:
        super().close()
        if self.room.stage == "full":
            self._store.forget()

    def _return_to_relays(self) -> None:
        """Links end once the friend is heard through a relay, or once the outage that they covered has."""
        connection, saved = self.connection, self.saved
        is_heard = (connection.connected | connection.heard_from) & self.room.friends.keys()
        is_mended = saved.is_link_a_stopgap and connection.is_working
        if saved.by_link and (is_heard or is_mended):
            self._store.saved = saved._replace(by_link=False, is_link_a_stopgap=False)

    def _take_a_seat(self) -> None:
        """A guest first looks at who is there. Someone who has left may come back."""
        room, claim = self.room, self.participant.claim
        self.participant.come_back()
        if (claim is None or claim.seat is None) and (
            room.is_host or self.saved.by_link or self.connection.transport.is_online
        ):
            free = [0] if room.is_host else [seat for seat, place in enumerate(room.places) if not place]
            if free:
                self.participant.sit(free[0], self.saved.name, self.context.saves.preferences.portrait)

    def _think(self, progress: LiveMatch) -> Search[None]:
        progress.play((yield from progress.game.think()))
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
            is_quick=lambda: self.context.saves.preferences.quick_play,
            # By link, a turn is something that the player sits down to make and send.
            may_play_last_card=lambda: not (self.goes_by_link or self.room.departed),
        )
        self.table.when_match_ends(lambda: at_the_end(self.context))
        if self.room.cuts and not plays:
            self.table.show_cut()

    def _lay_table(self) -> None:
        progress, result = self.room.progress, self.room.result
        if progress is None or self.room.stage not in ("playing", "over"):
            self.source = self.table = None
        elif self.source is None or self.source.progress is not progress:
            self._sit_at(0, 1)
        source = self.source
        # A play that crosses with a resignation may change the ending, or make it an ordinary win.
        is_cut_short = source and result and (result.resigned is not None or source.ending)
        if source and self.table and is_cut_short and result != source.ending:
            source.ending = result
            self.table.lay()
