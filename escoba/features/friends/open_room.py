"""A room while it is open on this device."""

from escoba.app.screen import Context, date_now
from escoba.bots.search import Search, Task
from escoba.engine.moves import Move
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.features.friends import troubles
from escoba.features.friends.room_match import RoomMatch
from escoba.features.friends.room_store import RoomStore
from escoba.features.friends.saved_room import SavedRoom
from escoba.game.game import Game
from escoba.online.nostr.events import News, Nostr
from escoba.online.room import turn_links
from escoba.online.room.connection import RoomConnection
from escoba.online.room.envelopes import Envelopes
from escoba.online.room.participant import Participant
from escoba.online.room.progress import Progress
from escoba.online.room.room import Room
from escoba.ui.notice import Notice
from escoba.ui.table.table import Table
from escoba.ui.timing import Due


class OpenRoom:
    def __init__(self, context: Context, saved: SavedRoom, nostr: Nostr) -> None:
        self.context, self._device, self.nostr = context, context.device, nostr
        envelopes = Envelopes(nostr, saved.invitation, saved.private_key)
        self.room = Room(saved.invitation, envelopes.own_key, lambda: self._date_of_match(saved))
        self.participant = Participant(self.room, envelopes, saved.private_key, self._now)
        self._store = RoomStore(self.participant, context.saves, saved)
        self.connection = RoomConnection(self.participant, nostr, self._now)
        self.source: RoomMatch | None = None
        self.table: Table | None = None
        self._thinking: tuple[Game, Task[None]] | None = None
        self._look: object = None
        if progress := self.room.progress:
            # At the latest play, unless a round's result has yet to be seen.
            rounds = len(progress.game.match.rounds)
            rounds = rounds if self.room.result else min(rounds, saved.rounds_shown)
            self._sit_at(progress, min(len(progress.moves), rounds * PLAYS_IN_A_ROUND), rounds)
            self._lay_table()

    @property
    def saved(self) -> SavedRoom:
        return self._store.saved

    @property
    def history_key(self) -> str | None:
        return self._store.history_key

    @property
    def is_gone(self) -> bool:
        return self._store.is_gone

    @property
    def goes_by_link(self) -> bool:
        """Relays are still tried meanwhile, and take over as soon as they bring the two together."""
        is_live = self.connection.connected & self.room.friends.keys()
        return self.saved.by_link and turn_links.is_for_two(self.room) and not is_live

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
        has_news = connection.hear(batch, is_hidden=is_hidden)
        if has_news or (self.participant.claim is None and connection.transport.is_online):
            self.settle()
        else:
            connection.keep_up(is_hidden=is_hidden)
        statuses = [(relay.status, relay.refusal) for relay in connection.transport.relays.values()]
        look = (
            statuses,
            connection.connected,
            connection.reactions,
            connection.is_late,
            self.participant.has_newer_friend,
        )
        before, self._look = self._look, look
        return has_news or look != before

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
            return troubles.STRANGERS_LINK
        return troubles.OLD_LINK if all(entry.message in before for entry in room.log.entries) else None

    def sit(self, seat: int) -> None:
        self.participant.sit(seat, self.saved.name)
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
            self.source.rounds += 1
            self.table.deal()
            self._note_round()

    def rematch(self) -> None:
        self.participant.ask_for_rematch()
        self.settle()

    def use_links(self) -> None:
        self.context.close_dialogs()
        self._store.saved = self.saved._replace(by_link=True)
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
        self._store.save()
        self._lay_table()
        self.connection.keep_up(is_hidden=self._device.is_hidden)

    def leave(self) -> None:
        """For good. Before the deal it frees the seat."""
        if not self.room.is_dealt and self.participant.claim:
            self.participant.sit(None, self.saved.name)
            self.connection.keep_up(is_hidden=self._device.is_hidden)
        self._store.forget()

    def close(self) -> None:
        self.connection.close()
        self.nostr.listen(None)
        if self.room.stage == "full":
            self._store.forget()

    def _take_a_seat(self) -> None:
        """A guest first looks at who is there."""
        room = self.room
        if self.participant.claim is None and (
            room.is_host or self.saved.by_link or self.connection.transport.is_online
        ):
            free = [0] if room.is_host else [seat for seat, place in enumerate(room.places) if not place]
            if free:
                self.participant.sit(free[0], self.saved.name)

    def _think(self, progress: Progress) -> Search[None]:
        progress.play((yield from progress.game.think()))
        self.settle()

    def _play(self, move: Move) -> None:
        self.participant.play(move)
        self._note_round()
        self._device.keep_storage()

    def _note_round(self) -> None:
        if self.source:
            self._store.saved = self.saved._replace(rounds_shown=self.source.rounds)
        self.settle()

    def _sit_at(self, progress: Progress, plays: int, rounds: int) -> None:
        self.source = RoomMatch(progress, plays, rounds, self._play)
        self.table = Table(self.source)

    def _lay_table(self) -> None:
        progress, result = self.room.progress, self.room.result
        if progress is None or self.room.stage not in ("playing", "over"):
            self.source = self.table = None
        elif self.source is None or self.source.progress is not progress:
            self._sit_at(progress, 0, 1)
        source = self.source
        # A play that crosses with a resignation may change the ending, or make it an ordinary win.
        is_cut_short = source and result and (result.resigned is not None or source.ending)
        if source and self.table and is_cut_short and result != source.ending:
            source.ending = result
            self.table.lay()

    def _date_of_match(self, saved: SavedRoom) -> str:
        is_under_way = saved.match == self.room.number and saved.totals
        return saved.date if is_under_way else date_now(self.context)

    def _now(self) -> int:
        return int(self._device.now().timestamp())
