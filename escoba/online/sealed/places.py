"""Whose card lies at each place of a sealed deck. Places go by seat, so no key has to wait for the cut."""

from collections.abc import Mapping
from typing import NamedTuple

from escoba.engine.cards import DECK_SIZE, Card
from escoba.engine.cut import winner_of_cut
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.engine.seats import HAND_SIZE


class Layout(NamedTuple):
    owners: tuple[int, ...]  # by seat, the person whose device holds its cards. The host has the computers'

    @property
    def plays_in_a_hand(self) -> int:
        return len(self.owners) * HAND_SIZE

    @property
    def table(self) -> range:
        return range(self.plays_in_a_hand, self.plays_in_a_hand + 4)

    def hand(self, seat: int, plays: int) -> range:
        """That which a seat holds after so many plays. There is none once the round is over."""
        start = plays - plays % self.plays_in_a_hand
        start += len(self.table) if start else 0
        return range(start + seat, min(start + self.plays_in_a_hand, DECK_SIZE), len(self.owners))

    def seats_of(self, person: int) -> list[int]:
        return [seat for seat, owner in enumerate(self.owners) if owner == person]

    def seat_of(self, play: int, dealer: int) -> int:
        return (dealer + 1 + play) % len(self.owners)

    def owner_of(self, play: int, dealer: int) -> int:
        return self.owners[self.seat_of(play, dealer)]

    def owners_in_turn(self, dealer: int) -> tuple[int, ...]:
        """Of each of a round's plays."""
        leader = self.seat_of(0, dealer)
        return (self.owners[leader:] + self.owners[:leader]) * (PLAYS_IN_A_ROUND // len(self.owners))

    def keys_due(self, person: int, plays: int, dealer: int) -> set[int]:
        """The places that a person has unlocked for the others, once so many plays are made.

        Keys for the next hands go with their last play of this one. But then the dealer's device would see
        its next cards before its last play, so the first of the others holds those back until that is made.
        """
        size, others = (
            self.plays_in_a_hand,
            [seat for seat, owner in enumerate(self.owners) if owner != person],
        )
        places = {at for deal in range(0, plays + 1, size) for seat in others for at in self.hand(seat, deal)}
        next_deal, last = plays - plays % size + size, self.owners[dealer]
        if all(self.owner_of(play, dealer) != person for play in range(plays, next_deal)):
            holder = next(owner for play in range(size) if (owner := self.owner_of(play, dealer)) != last)
            ready = (seat for seat in others if (person, self.owners[seat]) != (holder, last))
            places |= {place for seat in ready for place in self.hand(seat, next_deal)}
        return places | set(self.table)

    def dealer_by_cut(self, cards: Mapping[int, Card]) -> int:
        """Seat 0, if the table never opened."""
        cut = self.table[: len(self.owners)]
        return winner_of_cut([cards[place] for place in cut]) if cards.keys() >= set(cut) else 0

    def ordinary_deck(self, cards: Mapping[int, Card], dealer: int) -> tuple[Card, ...]:
        """As a record has it, dealt from the leader on. Unseen cards stand in for each other, in order."""
        unseen, size = iter(sorted(set(range(DECK_SIZE)) - set(cards.values()))), len(self.owners)
        dealt = [place for place in range(DECK_SIZE) if place not in self.table]
        places = [dealt[play - play % size + self.seat_of(play, dealer)] for play in range(len(dealt))]
        places[self.table.start : self.table.start] = self.table
        return tuple(cards[place] if place in cards else next(unseen) for place in places)
