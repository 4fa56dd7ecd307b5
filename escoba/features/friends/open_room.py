"""A room while it is open on this device."""

from escoba._language import N_
from escoba.app.device import Device
from escoba.bots.levels import LEVELS
from escoba.features.friends import room_match as show
from escoba.features.friends.room_store import RoomStore
from escoba.features.friends.saved_room import SavedRoom
from escoba.game.game import Game, plays_in
from escoba.game.record import format_date
from escoba.online.nostr.events import News, Nostr
from escoba.online.room import turn_links
from escoba.online.room.connection import RoomConnection
from escoba.online.room.envelopes import Envelopes
from escoba.online.room.participant import Participant
from escoba.online.room.presence import REACTIONS
from escoba.online.room.room import Room
from escoba.storage.saves import Saves
from escoba.ui.table.table import Table, laid

ROOM_ACTIONS = ("sit", "fill", "deal-room", "confirm-resign", "rematch", "react", "use-links")
_OWN_LINK = N_("That is your own link. Send it to your friend, and open the one that they send back.")
_OLD_LINK = N_("You have already opened that link. It brings nothing new.")
_STRANGERS_LINK = N_("That link is from someone who has no seat in this room.")
_FALSE_LINK = N_("That link was not made by this room's players, so it was ignored.")


class OpenRoom:
    def __init__(self, saved: SavedRoom, saves: Saves, device: Device, nostr: Nostr) -> None:
        self._saves, self._device, self.nostr = saves, device, nostr
        envelopes = Envelopes(nostr, saved.invitation, saved.private_key)
        self.room = Room(saved.invitation, envelopes.own_key, lambda: self._date_of_match(saved))
        self.participant = Participant(self.room, envelopes, saved.private_key, self._now)
        self._store = RoomStore(self.participant, saves, saved)
        self.connection = RoomConnection(self.participant, nostr, self._now)
        self.table: Table[Game] | None = show.opened(self.room, saved.rounds_shown)
        self._is_hidden = False
        self._look: object = None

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

    @property
    def wait_ms(self) -> int | None:
        return show.wait_ms(self.room, self.table) if self.table else None

    @property
    def is_running(self) -> bool:
        """A computer thinks while the table is still, so that no flight stutters."""
        return self.room.is_thinking and self.wait_ms is None

    def advance(self) -> bool:
        assert self.room.progress is not None
        has_played = self.room.progress.think()
        if has_played:
            self.settle()
        return has_played

    def hear(self, batch: list[News], *, is_hidden: bool) -> bool:
        """True if there is something new to draw."""
        self._is_hidden, connection = is_hidden, self.connection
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

    def take_link(self, parcels: list[bytes]) -> str:
        """Gives the complaint, if there is one."""
        envelopes, room = self.participant.envelopes, self.room
        events = [event for event in map(envelopes.unpack, parcels) if event and envelopes.is_genuine(event)]
        authors = {event.pubkey for event in events}
        if authors == {room.own_key}:
            return _OWN_LINK
        before = [entry.message for entry in room.log.entries]
        for event in events:
            self.participant.take(event)
        self._store.saved = self.saved._replace(by_link=self.saved.by_link or bool(events))
        self.settle()
        if len(events) < len(parcels):
            return _FALSE_LINK
        if not authors <= room.people.keys():
            return _STRANGERS_LINK
        return _OLD_LINK if all(entry.message in before for entry in room.log.entries) else ""

    def act(self, action: str, value: str) -> None:
        participant = self.participant
        match action:
            case "sit" if not self.room.is_host:
                participant.sit(int(value), self.saved.name)
            case "fill":
                seat, _, level = value.partition(":")
                participant.fill(int(seat), level if level in LEVELS else None)
            case "deal-room":
                participant.deal()
            case "confirm-resign":
                participant.resign()
            case "rematch":
                participant.ask_for_rematch()
            case "react" if value in REACTIONS:
                self.connection.signal(value)
            case "use-links":
                self._store.saved = self.saved._replace(by_link=True)
        self.settle()

    def act_at_table(self, action: str, value: str) -> None:
        before, progress = self.table, self.room.progress
        if before is None or progress is None:
            return
        if action == "advance":
            self.table = show.advanced(self.room, before)
            return
        # Another tab may have taken this turn already.
        if show.next_move(self.room, before) and action in ("play", "drop"):
            return
        table = self.table = before.acted(action, value, auto_select=self._saves.preferences.auto_select)
        if plays_in(table.game.match) > plays_in(before.game.match):
            self.participant.play(table.game.match.round.moves[-1])
        if table.game is not before.game:
            self._store.saved = self.saved._replace(rounds_shown=len(table.game.match.rounds))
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
        self.connection.keep_up(is_hidden=self._is_hidden)

    def leave(self) -> None:
        """For good. Before the deal it frees the seat."""
        if not self.room.is_dealt and self.participant.claim:
            self.participant.sit(None, self.saved.name)
            self.connection.keep_up(is_hidden=self._is_hidden)
        self._store.forget()

    def close(self) -> None:
        self.connection.close()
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

    def _lay_table(self) -> None:
        room, table = self.room, self.table
        if room.progress is None or room.stage not in ("playing", "over"):
            self.table = None
        elif room.result and room.result.resigned is not None:
            self.table = table if table and table.game == room.result else Table(room.result)
        elif table is None or table.game.seed != room.progress.game.seed:
            self.table = laid(room.progress.game.rewound(0, 0))
        elif table.game.resigned is not None:
            # A play that crossed with the resignation has ended the match, or set a computer thinking.
            self.table = Table(room.result) if room.result else table

    def _date_of_match(self, saved: SavedRoom) -> str:
        is_under_way = saved.match == self.room.number and saved.totals
        return saved.date if is_under_way else format_date(self._device.now())

    def _now(self) -> int:
        return int(self._device.now().timestamp())
