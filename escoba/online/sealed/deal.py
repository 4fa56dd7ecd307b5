"""Dealing with sealed hands: what the passes and sheets show of a match."""

from collections.abc import Iterator, Sequence
from hashlib import sha256

from escoba.engine.cards import DECK_SIZE, Card, set_of
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.engine.view import View
from escoba.game.game import Game
from escoba.online.room.log import LogEntry, reach
from escoba.online.room.messages import Line, Pledge, Stop, Stored
from escoba.online.room.outcome import Findings, Foul
from escoba.online.room.parts import Deal
from escoba.online.room.room import Room
from escoba.online.room.sealed_messages import ROUNDS_IN_A_LEDGER, CheckedRound, Ledger, Pass, Sheet
from escoba.online.sealed.arithmetic import Arithmetic
from escoba.online.sealed.disputes import settle_dispute
from escoba.online.sealed.match import SealedMatch
from escoba.online.sealed.own_part import OwnPart
from escoba.online.sealed.places import Layout
from escoba.online.sealed.reading import bot_versions, contradictions, deck_of, evidence_of, sheets_of
from escoba.online.sealed.round import SealedRound


class SealedDeal(Deal):
    def __init__(self, room_id: str, private_key: str, arithmetic: Arithmetic) -> None:
        self._room_id, self._arithmetic = room_id, arithmetic
        self.own_part = OwnPart(room_id, private_key, arithmetic)
        super().__init__()

    def begin_again(self) -> None:
        super().begin_again()
        self.match: SealedMatch | None = None  # once the seats are fixed
        self.round: SealedRound | None = None  # as last read, unless the match is over
        self._has_trouble = False  # that only this device can see
        self._recalled: tuple[Sequence[Move], Sequence[dict[int, Card]]] = (), ()

    @property
    def has_news(self) -> bool:
        return super().has_news or self._arithmetic.has_news

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self._arithmetic.is_busy

    @property
    def opened_cards(self) -> tuple[dict[int, Card], ...]:
        match = self.match
        return (*(dict(enumerate(one.cards)) for one in match.checked), match.known()) if match else ()

    def take_news(self) -> None:
        super().take_news()
        self._arithmetic.has_news = False

    def stand_in(self) -> None:
        if self.match and not self.match.progress:
            self.match.lay()
            self.progress = self.match.progress

    def as_seen(self, view: View, index: int) -> View:
        match = self.match
        if match is None:
            return view
        cards = match.known() if index >= match.index else dict(enumerate(match.checked[index].cards))
        places = match.layout.hand(view.seat, len(view.moves))
        hand = set_of(cards[place] for place in places) if cards.keys() >= set(places) else 0
        return view._replace(hand=hand & ~set_of(move.card for move in view.moves))

    def recall(self, moves: Sequence[Move], opened: Sequence[dict[int, Card]]) -> None:
        self._recalled = moves, opened

    def follow(self, room: Room) -> Findings:
        match = self.match = self.match or self._new_match(room)
        self._take_up(room, match)
        fouls = sorted(contradictions(room), key=lambda foul: foul.seat)
        findings = self.round = None
        while not (match.is_over or (findings := self._follow_round(room, match, has_fouls=bool(fouls)))):
            match.close_round()
        # Every round has proved honest, so any report is false.
        findings = findings or Findings(tuple(Foul("report", seat) for seat, _stop in room.reports()))
        self.progress = match.progress
        if fouls := [*fouls, *findings.fouls]:
            self.stand_in()
        return findings._replace(fouls=tuple(fouls), checked=match.index * PLAYS_IN_A_ROUND)

    def play(self, room: Room, move: Move) -> Stored | None:
        current, seat = self.round, room.seat
        if (
            not (current and current.secret and self.match and current.seat_to_play == seat)
            or self._has_trouble
        ):
            return None
        return current.with_play(move) if move in self.match.game.match.round.legal_moves() else None

    def words(self, room: Room, pledge: Pledge) -> Iterator[Stored]:
        if room.seat is None:
            return
        if self._has_trouble and not pledge.stop:
            pledge = pledge._replace(stop=Stop("key", room.seat))
        if pledge.match or pledge.resigned or pledge.stop:
            yield pledge
        match, current = self.match, self.round
        yield from self.own_part.passes(
            room, room.seat, match.index if match else 0, current.plays if current else 0
        )
        if match:
            sheets = [sheets_of(room, match.index - 1)[room.seat]]
            if current and (room.outcome.is_halted or not self._has_trouble):
                sheets.append(self.own_part.sheet(room, current, match.game, room.seat))
            yield from (sheet for sheet in sheets if sheet.keys or sheet.secret)
            for first in range(0, match.index, ROUNDS_IN_A_LEDGER):
                yield Ledger(room.number, first, tuple(match.checked[first:][:ROUNDS_IN_A_LEDGER]))

    def needs(self, room: Room, entry: LogEntry) -> bool:
        """A checked round's passes go. Its sheets stay for one more, as another seat may lack one."""
        message = entry.message
        if isinstance(message, Ledger):
            return entry.author == room.own_key and message.match >= room.number
        if not isinstance(message, Pass | Sheet):
            return not isinstance(message, Line)
        index = self.match.index if self.match else 0
        return reach(message) >= (room.number, index - isinstance(message, Sheet))

    def is_behind(self, room: Room) -> bool:
        here = room.number, self.match.index if self.match else 0
        own = [sheet for key, sheet in room.log.said(Sheet) if key == room.own_key]
        return any(reach(sheet) > here for sheet in own)

    def _new_match(self, room: Room) -> SealedMatch:
        """The game's seed only names it and seeds its computers: no card comes from that."""
        name = sha256(f"escoba/match/{self._room_id}/{room.number}".encode()).hexdigest()
        match, people = Match(room.invitation.rules, len(room.places), first_dealer=0), room.people.values()
        game = Game(match, name, room.players, room.date(), is_sealed=True)
        owners = tuple(seat if seat in people else 0 for seat in range(match.players))
        return SealedMatch(Layout(owners), game)

    def _take_up(self, room: Room, match: SealedMatch) -> None:
        """What this seat has checked before, here or on another device."""
        (moves, opened), self._recalled = self._recalled, ((), ())
        for index, cards in enumerate(opened[:-1]):
            made = tuple(moves[index * PLAYS_IN_A_ROUND :][:PLAYS_IN_A_ROUND])
            match.recall(index, [CheckedRound(tuple(cards[place] for place in range(DECK_SIZE)), made)])
        if len(opened) == match.index + 1:
            match.cards |= opened[-1]
        for seat, ledger in sorted(room.said(Ledger)):
            if seat == room.seat:
                match.recall(ledger.round, ledger.rounds)

    def _follow_round(self, room: Room, match: SealedMatch, *, has_fouls: bool) -> Findings | None:
        """None if that has finished it, and everybody's part in it has proved honest."""
        own, deck = room.seat or 0, deck_of(room, room.number, match.index, self._arithmetic)
        sheets, secret = sheets_of(room, match.index), self.own_part.secret(room, deck)
        current = self.round = SealedRound(match, deck, sheets, own, secret, room.seating)
        current.follow()
        due = self.own_part.next_pass(room, deck)
        is_stuck = due is not None and not due.points
        self._has_trouble = is_stuck or bool(current.has_trouble(own))
        # After an update in mid-round, this device cannot tell what the computers should have done.
        if own and sheets[own].bots == bot_versions(room) > 0:
            current.check_computers(self.thinker)
        else:
            match.trusted_plays = current.plays
        shown, reporters = current.shown(), [seat for seat, _stop in room.reports()]
        if len(shown) == len(sheets) and match.trusted_plays == PLAYS_IN_A_ROUND:
            self.round, self._has_trouble = None, False
            return None
        is_disputed = current.is_spoilt or bool(reporters)
        if (spoiler := deck.spoiler(checks_the_curve=is_disputed)) is not None:
            current.blame("deck", spoiler)
        if is_disputed and not (has_fouls or current.fouls or self._arithmetic.is_busy):
            settle_dispute(current, shown, reporters)
        unshown = tuple(person for person in sheets if person not in shown)
        # The host answers for the computers too.
        unproved = {*unshown, 0} if match.trusted_plays < current.plays else unshown
        return Findings(
            tuple(
                foul._replace(evidence=evidence_of(room, foul.seat, match.index)) for foul in current.fouls
            ),
            awaited=unshown if is_disputed else current.awaited,
            unshown=tuple(person for person in sorted(unproved) if sheets[person].keys),
            is_disputed=is_disputed,
        )
