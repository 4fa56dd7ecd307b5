"""A room with a stranger, while it is open on this device."""

from escoba.app.match.seat_portraits import distinct_portraits
from escoba.app.screen import Context
from escoba.features.friends.open_room import OpenRoom
from escoba.online.find.nicknames import face
from escoba.online.find.room import CLOCK, StrangersRoom
from escoba.online.nostr.events import News, Nostr
from escoba.online.room.messages import Stop
from escoba.storage.saved_room import SavedRoom


class OpenStrangersRoom(OpenRoom):
    room: StrangersRoom

    def __init__(self, context: Context, saved: SavedRoom, nostr: Nostr) -> None:
        super().__init__(context, saved, nostr)
        self._opened_at = self._now()
        self._clock_look: object = None

    @property
    def has_fallen_through(self) -> bool:
        return self.room.has_fallen_through(abs(self._now() - self._opened_at))

    @property
    def portraits(self) -> tuple[str, ...]:
        return distinct_portraits(self.room.players, dict(enumerate(map(face, self.room.keys))))

    @property
    def reactions(self) -> dict[str, str]:
        said = super().reactions.items()
        return {key: word for key, word in said if key == self.room.own_key or not self.saved.is_muted}

    def hear(self, batch: list[News]) -> bool:
        clock, transport = self.room.clock, self.connection.transport
        has_slept = transport.has_slept(self._now(), is_hidden=self._device.is_hidden)
        # Before the news, which may hold a claim, and again after it, which may hold a play.
        self._keep_time(is_connected=not has_slept, was_answered=False)
        has_news = super().hear(batch)
        self._keep_time(is_connected=True, was_answered=any(news[0] == "end" for news in batch))
        if clock.needs_confirming:
            transport.read_again(self._now())
        look = clock.is_own_time_short, clock.is_their_time_short, clock.may_claim
        before, self._clock_look = self._clock_look, look
        return has_news or look != before

    def claim_win(self) -> None:
        room = self.room
        if room.clock.may_claim and room.next_person == room.keys.index(room.stranger):
            self.participant.report(Stop(CLOCK, room.keys.index(room.stranger)))
            self.settle()

    def keep_waiting(self) -> None:
        self.room.clock.keep_waiting()

    def mute(self) -> None:
        self._store.saved = self.saved._replace(is_muted=not self.saved.is_muted)
        self.settle()

    def leave(self) -> None:
        if self.room.has_begun:
            self.participant.resign()
            self.settle()
        super().leave()

    def close(self) -> None:
        # A stranger does not wait for someone who walks off before the first deal.
        if not (self.room.progress or self.room.number or self.is_gone):
            self.leave()
        super().close()

    def _take_a_seat(self) -> None:
        """Both have already agreed to play, so the host deals as soon as it can."""
        if self.participant.claim is None:
            self.participant.sit(self.room.keys.index(self.room.own_key), "")
        self.participant.deal()

    def _keep_time(self, *, is_connected: bool, was_answered: bool) -> None:
        room, connection, now = self.room, self.connection, self._now()
        if room.progress is None or room.next_person is None or room.departed:
            room.clock.stand_still(now)
            return
        is_connected = is_connected and connection.transport.is_online and not connection.is_late
        is_own = room.next_person == room.seat
        room.clock.tick(
            now,
            (room.number, len(room.progress.moves), len(room.progress.game.match.rounds)),
            is_own=is_own,
            is_connected=is_connected,
            was_answered=was_answered,
        )
        # While a card is being opened, it may already be this seat's turn.
        if (
            is_connected
            and connection.is_delivered
            and not (is_own or room.arithmetic.is_busy or self._is_unsettled)
        ):
            room.clock.note_free()
