"""Dealing with sealed hands: what the passes and sheets show, and this device's own part in them."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import combinations, takewhile

from escoba.bots.levels import VERSIONS
from escoba.engine.cards import DECK_SIZE, Card, set_of
from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.engine.view import View
from escoba.game.game import Game
from escoba.online.room.log import LogEntry, reach
from escoba.online.room.messages import Line, Pledge, Stop, Stored
from escoba.online.room.outcome import Findings, Foul
from escoba.online.room.room import Deal, Room
from escoba.online.room.sealed_messages import ROUNDS_IN_A_LEDGER, CheckedRound, Ledger, Pass, Sheet
from escoba.online.sealed.arithmetic import Arithmetic
from escoba.online.sealed.deck import SealedDeck
from escoba.online.sealed.disputes import settle_dispute
from escoba.online.sealed.locks import round_secret
from escoba.online.sealed.match import SealedMatch
from escoba.online.sealed.places import Layout
from escoba.online.sealed.round import SealedRound

# The next deck is shuffled from this play on, so that nobody waits for it.
_MID_ROUND = PLAYS_IN_A_ROUND // 2
# Before the deal, anybody who has the link can send passes and sheets.
_MOST_IN_THE_LOBBY = 30


def _contradictions(room: Room) -> Iterator[Foul]:
    """Each pair proves its foul by itself, in whatever round."""
    for (seat, one), (author, other) in combinations(room.said(Pass), 2):
        if seat == author and one.contradicts(other):
            yield Foul("shuffle", seat, (one, other), one.round)
    for (seat, sheet), (author, second) in combinations(room.said(Sheet), 2):
        if seat == author and sheet.contradicts(second):
            yield Foul("plays", seat, (sheet, second), sheet.round)


def _sheets(room: Room, index: int) -> dict[int, Sheet]:
    """All that each person has said in a round, less whatever contradicts what they said first."""
    sheets = dict.fromkeys(room.people.values(), Sheet(room.number, index))
    for seat, sheet in room.said(Sheet):
        if sheet.round == index and not sheets[seat].contradicts(sheet):
            sheets[seat] = sheets[seat].joined(sheet)
    return sheets


def _takes_part(room: Room) -> bool:
    return not room.has_left and bool(room.progress or room.is_on_show or room.company.may_shuffle_unseen())


def _bots(room: Room) -> int:
    return sum(VERSIONS[place.level] for place in room.places if place and place.level)


class SealedDeal(Deal):
    def __init__(self, room_id: str, private_key: str, arithmetic: Arithmetic) -> None:
        self._room_id, self._private_key, self._arithmetic = room_id, private_key, arithmetic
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
        fouls, findings, self.round = sorted(_contradictions(room), key=lambda foul: foul.seat), None, None
        while not (match.is_over or (findings := self._follow_round(room, match, has_fouls=bool(fouls)))):
            match.close_round()
        findings = findings or Findings()
        self.progress = match.progress
        if fouls := [*fouls, *findings.fouls]:
            self.stand_in()
        return findings._replace(fouls=tuple(fouls), checked=match.index * PLAYS_IN_A_ROUND)

    def play(self, room: Room, move: Move) -> Stored | None:
        current, seat = self.round, room.seat
        if not (current and self.match and seat is not None and current.seat_to_play == seat):
            return None
        is_legal = move in self.match.game.match.round.legal_moves()
        return current.with_play(seat, move) if is_legal and not self._has_trouble else None

    def words(self, room: Room, pledge: Pledge) -> Iterator[Stored]:
        if room.seat is None:
            return
        if self._has_trouble and not pledge.stop:
            pledge = pledge._replace(stop=Stop("key", room.seat))
        if pledge.match or pledge.resigned or pledge.stop:
            yield pledge
        yield from self._passes(room, room.seat)
        if match := self.match:
            sheets = _sheets(room, match.index - 1)[room.seat], self._own_sheet(room, match, room.seat)
            yield from (sheet for sheet in sheets if sheet and (sheet.keys or sheet.secret))
            for first in range(0, match.index, ROUNDS_IN_A_LEDGER):
                yield Ledger(room.number, first, tuple(match.checked[first:][:ROUNDS_IN_A_LEDGER]))

    def needs(self, room: Room, entry: LogEntry) -> bool:
        """A checked round's passes go. Its sheets stay for one more, as another seat may lack one."""
        message = entry.message
        if isinstance(message, Ledger):
            return entry.author == room.own_key and message.match >= room.number
        if not isinstance(message, Pass | Sheet):
            return not isinstance(message, Line)
        if not room.is_dealt and entry.author not in (room.own_key, *room.people):
            unseated = [one for one in room.log.entries if one.author not in room.people]
            return len(unseated) < _MOST_IN_THE_LOBBY
        index = self.match.index if self.match else 0
        return reach(message) >= (room.number, index - isinstance(message, Sheet))

    def is_behind(self, room: Room) -> bool:
        here = room.number, self.match.index if self.match else 0
        own = [sheet for key, sheet in room.log.said(Sheet) if key == room.own_key]
        return any(reach(sheet) > here for sheet in own)

    def deck(self, room: Room, match: int, index: int) -> SealedDeck:
        """Before the deal it goes as far as the seats are filled, and only once round."""
        people, filled = room.people, len(list(takewhile(bool, room.places)))
        passes = ((key, one) for key, one in room.log.said(Pass) if reach(one) == (match, index))
        said = [(people[key], one) for key, one in passes if key in people]
        makers = [seat for seat in people.values() if seat < filled]
        return SealedDeck(makers, said, self._arithmetic, laps=1 + room.is_dealt)

    def secret(self, room: Room, match: int, index: int) -> str:
        return self._secret(self.deck(room, match, index), room.seat or 0, match, index)

    def _secret(self, deck: SealedDeck, seat: int, match: int, index: int) -> str:
        after = next((one.after for one in deck.passes_of(seat)), deck.digest)
        return round_secret(self._private_key, self._room_id, match, index, after)

    def _new_match(self, room: Room) -> SealedMatch:
        """The game's seed only names it and seeds its computers: no card comes from that."""
        name = sha256(f"escoba/match/{self._room_id}/{room.number}".encode()).hexdigest()
        match, people = Match(room.invitation.rules, len(room.places), first_dealer=0), room.people.values()
        game = Game(match, name, room.players, room.date(), is_sealed=True)
        return SealedMatch(
            Layout(tuple(seat if seat in people else 0 for seat in range(match.players))), game
        )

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
        own, deck = room.seat or 0, self.deck(room, room.number, match.index)
        sheets, secret = _sheets(room, match.index), self._secret(deck, own, room.number, match.index)
        current = self.round = SealedRound(match, deck, sheets, own, secret)
        current.follow()
        is_stuck = deck.next_maker == own and deck.next_pass(secret) == ()
        self._has_trouble = is_stuck or bool(current.has_trouble(own))
        # After an update in mid-round, this device cannot tell what the computers should have done.
        if own and sheets[own].bots == _bots(room) > 0:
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
        return Findings(
            tuple(current.fouls),
            awaited=unshown if is_disputed else current.awaited,
            unshown=tuple(person for person in unshown if sheets[person].keys),
            is_disputed=is_disputed,
        )

    def _passes(self, room: Room, seat: int) -> Iterator[Pass]:
        """Those that it has made, and the next if that is its own."""
        stage, index = room.stage, self.match.index if self.match else 0
        decks = [(room.number, index, stage in ("lobby", "shuffling", "playing"))]
        if stage == "playing" and self.round and self.round.plays >= _MID_ROUND:
            decks.append((room.number, index + 1, True))
        elif stage == "over" and room.is_on_show and not room.departed:
            decks.append((room.number + 1, 0, True))
        for match, index, goes_on in decks:
            deck = self.deck(room, match, index)
            yield from deck.passes_of(seat)
            is_next = goes_on and deck.next_maker == seat and _takes_part(room)
            is_due = is_next and deck.spoiler(checks_the_curve=False) is None
            if is_due and (points := deck.next_pass(self._secret(deck, seat, match, index))):
                yield Pass(match, index, len(deck.passes), points, deck.digest)

    def _own_sheet(self, room: Room, match: SealedMatch, seat: int) -> Sheet | None:
        current = self.round
        if current is None:
            return None
        sheet = current.sheets[seat]
        if room.outcome.is_halted:
            return sheet._replace(secret=sheet.secret or current.secret)
        # Keys go with its second pass, which spares a visit to friends who are never there together.
        if (
            sheet.secret
            or self._has_trouble
            or not _takes_part(room)
            or len(current.deck.passes_of(seat)) < 2
        ):
            return sheet
        if not sheet.keys:
            is_ready = not _bots(room) or (room.people.keys() <= room.claims.keys() and not room.outdated)
            return current.with_keys(sheet._replace(bots=_bots(room)), 0) if is_ready else sheet
        mover = current.seat_to_play
        if (
            mover is not None
            and mover != seat
            and not room.outdated
            and (move := self.thinker.move(match.game))
        ):
            return current.with_play(mover, move)
        return current.with_keys(sheet, current.plays)
