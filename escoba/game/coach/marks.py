"""What is remembered of a verdict, and how a match's marks add up. Amounts are in tenths of a point."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from escoba.engine.match import Match
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.engine.scoring import margin

GRADES = ("forced", "best", "close", "inaccuracy", "mistake")
FAULTS = GRADES[-2:]


class Mark(NamedTuple):
    grade: str
    is_exact: bool
    lost: int
    expected: int  # the round's margin, after the play
    habit: str

    @property
    def is_fault(self) -> bool:
        return self.grade in FAULTS


# By place: a play's number in the whole match, from 0.
Marks = Mapping[int, Mark]


def places_in(round_index: int) -> range:
    return range(round_index * PLAYS_IN_A_ROUND, (round_index + 1) * PLAYS_IN_A_ROUND)


def seat_at(match: Match, place: int) -> int:
    round_index, play = divmod(place, PLAYS_IN_A_ROUND)
    return match.rounds[round_index].seat_of_play(play)


class Account(NamedTuple):
    """One side's margin, split into play and luck."""

    margin: int
    own: int  # what the seat's plays lost
    partner: int  # and its partner's
    others: int  # what the other side's lost, or the mean of the other sides'

    @property
    def luck(self) -> int:
        return self.margin + self.own + self.partner - self.others


def round_account(match: Match, marks: Marks, round_index: int, seat: int) -> Account | None:
    """Of a finished round. None until all its plays are marked."""
    lost, side = [0] * match.players, match.side_of(seat)
    for place in places_in(round_index):
        if place not in marks:
            return None
        lost[seat_at(match, place)] += marks[place].lost
    ours = sum(lost[side :: match.sides])
    others = round((sum(lost) - ours) / (match.sides - 1))
    return Account(round(10 * margin(match.points[round_index], side)), lost[seat], ours - lost[seat], others)


def sum_of(accounts: Iterable[Account]) -> Account:
    return Account(*map(sum, zip(Account(0, 0, 0, 0), *accounts, strict=True)))


def match_account(match: Match, marks: Marks, seat: int) -> Account | None:
    """Of its finished rounds."""
    accounts = [round_account(match, marks, index, seat) for index in range(len(match.points))]
    return None if None in accounts else sum_of(filter(None, accounts))
