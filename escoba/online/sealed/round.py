"""One reading of a sealed round's messages: keys prove each play, and passes each secret."""

from collections.abc import Collection, Mapping, Sequence

from escoba.engine.moves import Move
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.online.room.outcome import Foul
from escoba.online.room.sealed_messages import Sheet, begin_alike
from escoba.online.room.thinker import Thinker
from escoba.online.sealed.deck import SealedDeck, digest_of
from escoba.online.sealed.locks import locks_of
from escoba.online.sealed.match import SealedMatch


class SealedRound:
    def __init__(
        self,
        match: SealedMatch,
        deck: SealedDeck,
        sheets: Mapping[int, Sheet],
        own: int,
        secret: str,
        seating: str,
    ) -> None:
        """`sheets` has one for each person, if only an empty one. `secret` is that of this seat, `own`."""
        self._match, self._layout, self.deck, self.sheets = match, match.layout, deck, sheets
        self._own, self.secret = own, secret
        self._position = digest_of((deck.digest, seating))
        self._keys = {person: dict(sheet.keys) for person, sheet in sheets.items()}
        self.fouls: list[Foul] = []
        self.is_spoilt = False  # a card that everybody was to see has not opened, or has a twin

    @property
    def plays(self) -> int:
        return len(self._match.places)

    @property
    def awaited(self) -> tuple[int, ...]:
        match, layout = self._match, self._layout
        if (maker := self.deck.next_maker) is not None:
            return (maker,)
        if not match.is_laid:
            return tuple(person for person in self.sheets if not self._has_given(person, 0))
        if self.plays == PLAYS_IN_A_ROUND:
            return ()
        seat = layout.seat_of(self.plays, match.dealer)
        owner, hand = layout.owners[seat], set(layout.hand(seat, self.plays))
        late = (person for person, keys in self._keys.items() if person != owner and not hand <= keys.keys())
        return tuple(late) or (owner,)

    @property
    def seat_to_play(self) -> int | None:
        """If it is one of this device's, with its hand open, and has not played already."""
        match, layout = self._match, self._layout
        if not match.is_laid or self.plays == PLAYS_IN_A_ROUND:
            return None
        seat = layout.seat_of(self.plays, match.dealer)
        is_open = match.known().keys() >= set(layout.hand(seat, self.plays))
        is_new = len(self.sheets[self._own].moves) == self._turns(self._own, self.plays)
        return seat if layout.owners[seat] == self._own and is_open and is_new else None

    def follow(self) -> None:
        """As far as the sheets and the finished arithmetic go."""
        match, layout = self._match, self._layout
        if self.deck.next_maker is not None:
            return
        if not match.is_laid and all(self._has_given(person, 0) for person in self.sheets):
            # With the hands, or the table would be drawn without them.
            is_done = self.has_trouble(self._own) is not None
            match.is_laid = self._opens_to_all(layout.table) and is_done
        while match.is_laid and self.plays < PLAYS_IN_A_ROUND and self._takes_a_play():
            pass
        if match.is_laid:
            self.has_trouble(self._own)
            match.lay()

    def has_trouble(self, person: int) -> bool | None:
        """Whether a card in their device's hands fails to open, or has a twin. None until that is known.

        It opens those hands, so it needs their secret.
        """
        match, layout = self._match, self._layout
        secret = self.secret if person == self._own else self.sheets[person].secret
        if not secret or self.deck.next_maker is not None:
            return False
        hands = (place for seat in layout.seats_of(person) for place in layout.hand(seat, self.plays))
        others = [keys for other, keys in self._keys.items() if other != person]
        given = [place for place in hands if all(place in keys for keys in others)]
        own_keys = locks_of(secret).card_keys
        if not self._open({place: [own_keys[place], *(keys[place] for keys in others)] for place in given}):
            return None
        return not self._are_distinct({*match.open_to_all, *given})

    def shown(self) -> set[int]:
        """Those whose secrets make their passes and their keys. Any other secret is a foul."""
        honest = set()
        for person, sheet in self.sheets.items():
            if not sheet.secret:
                continue
            is_sound = person == self._own or self.deck.is_sound(person, sheet.secret)
            if is_sound and all(locks_of(sheet.secret).card_keys[place] == key for place, key in sheet.keys):
                honest.add(person)
            elif is_sound is not None:
                self.blame("key" if is_sound else "reveal", person)
        return honest

    def check_computers(self, thinker: Thinker) -> None:
        """Each of their plays is worked out again, as soon as the hand that it came from is known."""
        match, layout = self._match, self._layout
        if self.sheets[0].secret and self.has_trouble(0) is False and match.is_laid:
            match.lay()
        known = match.known().keys()
        while (play := match.trusted_plays) < self.plays:
            seat = layout.seat_of(play, match.dealer)
            if layout.owners[seat] != seat:
                is_known = known >= set(layout.hand(seat, play))
                move = thinker.move(match.game.rewound(match.index, play)) if is_known else None
                if move != match.moves[play]:
                    if move:
                        self.blame("computer", 0)
                    return
            match.trusted_plays += 1

    def blame(self, cause: str, person: int) -> None:
        self.fouls.append(Foul(cause, person))

    def with_keys(self, sheet: Sheet, plays: int) -> Sheet:
        """With this device's key for each card that the others may then see, and for no more."""
        due = self._layout.keys_due(self._own, plays, self._match.dealer)
        keys, places = locks_of(self.secret).card_keys, {*due, *sheet.places, *dict(sheet.keys)}
        return sheet._replace(keys=tuple((place, keys[place]) for place in sorted(places)))

    def with_play(self, move: Move) -> Sheet:
        """For a legal play of the seat that is to play."""
        match, sheet = self._match, self.sheets[self._own]
        hand = self._layout.hand(self._layout.seat_of(self.plays, match.dealer), self.plays)
        (place,) = (place for place in hand if match.cards[place] == move.card)
        sheet = sheet._replace(
            moves=(*sheet.moves, move),
            places=(*sheet.places, place),
            secret=self.secret if self._is_last_turn(self._own) else "",
            deck=self._position,
            others=self._moves_of_others(self._own),
        )
        return self.with_keys(sheet, self.plays + 1)

    def _takes_a_play(self) -> bool:
        """A play counts only with all that must come with it. Until then its device is still awaited."""
        match, layout, plays = self._match, self._layout, self.plays
        seat = layout.seat_of(plays, match.dealer)
        person = layout.owners[seat]
        sheet, turn = self.sheets[person], self._turns(person, plays)
        is_here = sheet.deck in ("", self._position) and begin_alike(
            sheet.others, self._moves_of_others(person)
        )
        if turn >= len(sheet.moves) or not is_here:
            return False
        place, move = sheet.places[turn], sheet.moves[turn]
        if place not in layout.hand(seat, plays) or place in match.places:
            self.blame("card", person)
            return False
        is_whole = self._has_given(person, plays + 1) and (sheet.secret or not self._is_last_turn(person))
        if not (
            is_whole and all(place in keys for keys in self._keys.values()) and self._opens_to_all([place])
        ):
            return False
        if match.cards[place] != move.card or not match.play(place, move):
            self.blame("illegal" if match.cards[place] == move.card else "card", person)
            return False
        return True

    def _opens_to_all(self, places: Sequence[int]) -> bool:
        if not self._open({place: [keys[place] for keys in self._keys.values()] for place in places}):
            return False
        self.is_spoilt = not self._are_distinct({*self._match.open_to_all, *places})
        return not self.is_spoilt

    def _open(self, keys: Mapping[int, Sequence[int]]) -> bool:
        """False until the arithmetic is done."""
        cards = self._match.cards
        opened = self.deck.open({place: keys[place] for place in keys if place not in cards})
        cards |= opened or {}
        return opened is not None

    def _are_distinct(self, places: Collection[int]) -> bool:
        cards = self._match.cards
        return len({cards[place] for place in places if place in cards}) == len(places)

    def _has_given(self, person: int, plays: int) -> bool:
        return self._keys[person].keys() >= self._layout.keys_due(person, plays, self._match.dealer)

    def _owners(self, plays: int) -> tuple[int, ...]:
        return self._layout.owners_in_turn(self._match.dealer)[:plays]

    def _turns(self, person: int, plays: int) -> int:
        return self._owners(plays).count(person)

    def _is_last_turn(self, person: int) -> bool:
        return self._turns(person, self.plays + 1) == self._turns(person, PLAYS_IN_A_ROUND)

    def _moves_of_others(self, person: int) -> tuple[Move, ...]:
        made = zip(self._owners(self.plays), self._match.moves, strict=False)
        return tuple(move for owner, move in made if owner != person)
