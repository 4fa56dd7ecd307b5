"""A room of two whose cards are sealed, as its log tells it."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256

from escoba.engine.cards import Card
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.engine.view import View
from escoba.game.game import Game
from escoba.online.room.invitation import Invitation
from escoba.online.room.log import LogEntry
from escoba.online.room.messages import Stop
from escoba.online.room.room import Room
from escoba.online.room.sealed_messages import PASSES, Pass, Sheet
from escoba.online.sealed.arithmetic import Arithmetic
from escoba.online.sealed.deck import FoulError, SealedDeck
from escoba.online.sealed.locks import round_secret
from escoba.online.sealed.match import SealedMatch
from escoba.online.sealed.places import SEATS

# The next deck is shuffled from this play on, so that nobody waits for it.
_MID_ROUND = PLAYS_IN_A_ROUND // 2


class SealedRoom(Room):
    def __init__(
        self,
        invitation: Invitation,
        own_key: str,
        date: Callable[[], str],
        private_key: str,
        arithmetic: Arithmetic,
    ) -> None:
        super().__init__(invitation, own_key, date)
        self._private_key, self.arithmetic, self._id = private_key, arithmetic, invitation.id
        self._own_seat = 0 if self.is_host else 1
        self.match: SealedMatch | None = None  # once the seats are fixed
        self.due_pass: Pass | None = None  # worked out, and not yet said
        self._recalled: tuple[Sequence[Move], Sequence[dict[int, Card]]] = (), ()

    @property
    def next_person(self) -> int | None:
        """Between rounds it is the other seat, whose device has to take part in the deal."""
        if self.progress is None or self.stage != "playing":
            return None
        seat = self.progress.game.match.to_play
        return 1 - self._own_seat if seat is None else seat

    @property
    def stop(self) -> tuple[Stop, int | None] | None:
        """Nobody's word undoes a match that this device has seen won, and has checked."""
        return None if self.match and self.match.is_over else super().stop

    @property
    def result(self) -> Game | None:
        result = super().result
        is_unchecked = result and result.resigned is None and self.match and not self.match.is_over
        return None if is_unchecked else result

    @property
    def opened_cards(self) -> tuple[dict[int, Card], ...]:
        return tuple(dict(one.cards) for one in self.match.rounds) if self.match else ()

    def view_after(self, plays: int, rounds: int) -> View | None:
        """None for a checked round that was only recalled."""
        views = self.match.rounds[rounds - 1].views if self.match else []
        play = plays - (rounds - 1) * PLAYS_IN_A_ROUND
        return views[play] if play < len(views) else None

    def deck(self, match: int, index: int) -> SealedDeck:
        passes: list[tuple[str, ...]] = []
        said = [(key, one) for key, one in self.log.said(Pass) if (one.match, one.round) == (match, index)]
        for step in range(PASSES):
            is_own = step % SEATS == self._own_seat
            found = [one.points for key, one in said if (one.step, key == self.own_key) == (step, is_own)]
            if found[1:]:
                raise FoulError("shuffle")
            if not found:
                break
            passes += found
        secret = round_secret(self._private_key, self._id, match, index)
        return SealedDeck(self._own_seat, secret, passes, self.arithmetic)

    def sheets(self, index: int, *, own: bool) -> list[Sheet]:
        """An empty one if there is none. More than one contradict each other."""
        said = (one for key, one in self.log.said(Sheet) if (key == self.own_key) == own)
        return [one for one in said if (one.match, one.round) == (self.number, index)] or [
            Sheet(self.number, index)
        ]

    def follow(self) -> None:
        self.due_pass, self.arithmetic.has_news = None, False
        super().follow()
        # A foul in the next match's shuffle stops that match, when it comes.
        with suppress(FoulError):
            if self.stage == "over" and not self.departed:
                self._shuffle(self.number + 1, 0)
            elif self.stage == "lobby" and self.is_host:
                self._shuffle(self.number, 0)
        self._drop_floods()

    def recall(self, match: int, moves: Sequence[Move], opened: Sequence[dict[int, Card]]) -> None:
        if match == self.number:
            self._recalled = moves, opened
        self.follow()

    def move_on(self, number: int) -> None:
        super().move_on(number)
        self.match, self._recalled = None, ((), ())

    def _follow_match(self) -> Stop | None:
        match = self.match = self.match or SealedMatch(self._own_seat, self._undealt_game())
        match.recall(*self._recalled)
        self._recalled = (), ()
        # Whoever else has the link has no part in the deal.
        self.log.keep(lambda entry: entry.author in self.people)
        try:
            while not match.is_over and (deck := self.deck(self.number, match.index)).is_shuffled:
                own, theirs = self.sheets(match.index, own=True), self.sheets(match.index, own=False)
                if own[1:] or theirs[1:]:
                    return Stop("plays", self._own_seat if own[1:] else 1 - self._own_seat)
                if not match.follow(deck, own[0], theirs[0]):
                    break
            self.progress = match.progress
            if self.stage in ("shuffling", "playing"):
                is_half_played = len(match.rounds[-1].moves) >= _MID_ROUND
                self._shuffle(self.number, match.index + is_half_played)
        except FoulError as foul:
            return Stop(foul.cause, 1 - self._own_seat)
        finally:
            self.progress = match.progress
        return None

    def _shuffle(self, match: int, index: int) -> None:
        deck = self.deck(match, index)
        if points := deck.own_pass():
            self.due_pass = Pass(match, index, deck.next_step, points)

    def _undealt_game(self) -> Game:
        """Its seed only names it: no card comes from that."""
        name = sha256(f"escoba/match/{self._id}/{self.number}".encode()).hexdigest()
        match = Match(self.invitation.rules, SEATS, first_dealer=0)
        return Game(match, name, self.players, self._date(), bot_versions=(None,) * SEATS, is_sealed=True)

    def _is_relevant(self, entry: LogEntry) -> bool:
        """A checked round's passes go. Its sheets stay for one more, as the other seat may lack one."""
        message = entry.message
        if not isinstance(message, Pass | Sheet):
            return super()._is_relevant(entry)
        if not self.is_dealt:
            return self.invitation.is_host(entry.author) and (message.match, message.round) == (
                self.number,
                0,
            )
        index = self.match.index if self.match and message.match == self.number else 0
        is_near = index - isinstance(message, Sheet) <= message.round <= index + 1
        return is_near and message.match - self.number in (0, 1) and entry.author in self.people

    def _drop_floods(self) -> None:
        """Two messages that contradict each other are evidence enough."""
        counts: Counter[object] = Counter()

        def is_among_the_first(entry: LogEntry) -> bool:
            place = [getattr(entry.message, part, 0) for part in ("slot", "match", "round", "step")]
            counts[entry.author, *place] += 1
            return counts[entry.author, *place] <= 2

        self.log.keep(is_among_the_first)
