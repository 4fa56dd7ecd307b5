"""This device's seat in a saved room. It takes its part in the room whether or not that is on show."""

from escoba.app.screen import Context, date_now
from escoba.features.friends.alerts import TurnAlert
from escoba.features.friends.carrier import Carrier
from escoba.features.friends.room_store import RoomStore
from escoba.online.find.stranger import Stranger
from escoba.online.nostr.events import News, Nostr
from escoba.online.room.connection import RoomConnection
from escoba.online.room.envelopes import Envelopes
from escoba.online.room.participant import Participant
from escoba.online.room.parts import Company
from escoba.online.room.room import Room
from escoba.online.sealed.arithmetic import Arithmetic
from escoba.online.sealed.deal import SealedDeal
from escoba.online.shared.deal import SharedDeal
from escoba.storage.saved_room import SavedRoom


class RoomSeat:
    def __init__(self, context: Context, saved: SavedRoom, nostr: Nostr, *, is_on_show: bool = False) -> None:
        self.context, self._device, self.nostr = context, context.device, nostr
        invitation, key = saved.invitation, saved.private_key
        envelopes = Envelopes(nostr, invitation, key)
        deal = SealedDeal(invitation.id, key, Arithmetic(nostr)) if invitation.is_sealed else SharedDeal(key)
        self.stranger = Stranger(envelopes.own_key, saved.stranger) if saved.stranger else None
        company = self.stranger or Company()
        self.room = Room(invitation, envelopes.own_key, lambda: self._date_of_match(saved), deal, company)
        self.room.is_on_show = is_on_show
        self.participant = Participant(self.room, envelopes, key, self._now)
        clock = self.stranger.clock if self.stranger else None
        self._store = RoomStore(self.participant, context.saves, saved, clock, self._now)
        self.connection = RoomConnection(self.participant, nostr, self._now)
        self.carrier = Carrier(self.participant, self.connection, self._store)
        self._alert = TurnAlert(context, saved)
        self._is_unsettled = False

    @property
    def saved(self) -> SavedRoom:
        return self._store.saved

    @property
    def is_gone(self) -> bool:
        """Whether this object has nothing more to do for the room."""
        return self._store.is_gone

    def hear(self, batch: list[News]) -> bool:
        """True if that has brought news, or finished some work."""
        connection, is_hidden = self.connection, self._device.is_hidden
        # Before the news, which may hold a claim, and again after it, which may hold a play.
        self._keep_time(batch, is_heard=False)
        self._think()
        has_news = connection.hear(batch, is_hidden=is_hidden) or self._is_unsettled
        has_news |= self.carrier.return_to_relays()
        # Checking signatures is one task's worth of work, and all that follows from the news is another.
        self._is_unsettled = bool(connection.heard_from) and not self._is_unsettled
        if self._is_unsettled:
            self.nostr.nudge()
            return False
        is_delivery_news = self._store.note_sent(
            filter(connection.transport.is_held, self.participant.own_newest)
        )
        has_news |= self._store.follow_other_tabs() or self._has_result or self._has_caught_up_since_backup
        if has_news or self._wants_a_seat:
            self.settle()
        else:
            if is_delivery_news:
                self._save()
            self._keep_up()
        self._keep_time(batch, is_heard=True)
        self._follow_turn()
        return has_news

    def settle(self) -> None:
        """Saves before it sends, so that a device never forgets what others have heard from it."""
        self._store.follow_other_tabs()
        if self.is_gone:
            return
        self.participant.settle()
        if self._has_caught_up_since_backup:
            self._store.resume_play()
        self._take_a_seat()
        if self._has_result:
            self.room.confirm()
            self.participant.settle()
        self._show()
        self._save()
        self._keep_up()

    def forget(self) -> None:
        self._store.forget()
        self._alert.follow(None, is_seen=True)

    def close(self) -> None:
        self.connection.close()
        self.nostr.listen(None)

    @property
    def _has_result(self) -> bool:
        """A new one, which may now be shown."""
        room = self.room
        is_new = room.outcome.game and (room.outcome.game, room.outcome.ending) != (room.result, room.ending)
        return bool(is_new) and self.carrier.is_in_step and not (room.deal.is_busy or self.saved.is_restored)

    @property
    def _has_caught_up_since_backup(self) -> bool:
        """No relay knows what a seat has said by link."""
        room = self.room
        is_read = self.saved.is_restored and not self.saved.by_link and self.connection.has_caught_up
        return is_read and not (room.deal.is_busy or room.deal.is_behind(room))

    @property
    def _wants_a_seat(self) -> bool:
        """A guest first looks at who is there."""
        claim, room = self.participant.claim, self.room
        is_unseated = (claim is None or claim.seat is None) and not self.saved.is_leaving
        return is_unseated and bool(room.is_host or self.stranger or self.carrier.can_be_heard)

    def _take_a_seat(self) -> None:
        """Someone who has left may come back. Strangers, and friends by link, need no tap on Deal."""
        room, participant, before = self.room, self.participant, self.room.log.entries
        if self.saved.is_leaving:
            participant.leave()
        elif room.is_dealt:
            participant.come_back()
        elif self._wants_a_seat:
            free = [0] if room.is_host else [seat for seat, place in enumerate(room.places) if not place]
            portrait = "" if self.stranger else self.context.saves.preferences.portrait
            if free:
                participant.sit(free[0], self.saved.name, portrait)
        if self.stranger or self.carrier.is_by_link:
            participant.deal()
        if room.log.entries is not before:
            participant.settle()

    def _show(self) -> None:
        """A hook for a seat that has a table to bring up to date."""

    def _save(self) -> None:
        self._store.save()
        self._follow_turn()

    def _follow_turn(self) -> None:
        if self.is_gone:
            return
        self._alert.follow(self.saved, is_seen=self.room.is_on_show and not self._device.is_hidden)

    def _keep_up(self) -> None:
        self.connection.keep_up(is_hidden=self._device.is_hidden or not self.room.is_on_show)
        if self.room.deal.thinker.is_thinking and not self._has_a_table_to_think_at:
            self.nostr.nudge()

    @property
    def _has_a_table_to_think_at(self) -> bool:
        return self.room.is_on_show and not (self._device.is_hidden or self.context.has_dialog)

    def _think(self) -> None:
        """The others wait for the computers even while this player looks elsewhere."""
        thinker = self.room.deal.thinker
        if not self._has_a_table_to_think_at:
            thinker.advance()
        # A hidden tab gets a tick a second at most, and has no input to hold up.
        while self._device.is_hidden and thinker.is_thinking:
            thinker.advance()

    def _keep_time(self, batch: list[News], *, is_heard: bool) -> None:
        if self.stranger is None:
            return
        connection, transport, now = self.connection, self.connection.transport, self._now()
        has_slept, kinds = (
            transport.has_slept(now, is_hidden=self._device.is_hidden),
            {news[0] for news in batch},
        )
        # A dead socket looks like a quiet one. Only a word from a relay shows that nothing has been missed.
        is_reading = any(relay.is_reading for relay in transport.relays.values())
        is_up_to_date = not kinds.isdisjoint(("event", "ok", "end")) and not is_reading
        # While a card is being opened, it may already be this seat's turn.
        is_done = connection.is_delivered and not (self.room.deal.is_busy or self._is_unsettled)
        self.stranger.keep_time(
            self.room,
            now,
            is_connected=connection.has_caught_up and not (has_slept or connection.is_late),
            is_free=is_up_to_date and is_done,
            was_answered=is_heard and "end" in kinds,
        )
        if is_heard and self.stranger.clock.needs_confirming:
            transport.read_again(now)

    def _date_of_match(self, saved: SavedRoom) -> str:
        is_under_way = saved.match == self.room.number and saved.totals
        return saved.date if is_under_way else date_now(self.context)

    def _now(self) -> int:
        return int(self._device.now().timestamp())
