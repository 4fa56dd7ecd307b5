"""A round's margin, split into what the plays lost and what was luck."""

from collections.abc import Mapping
from typing import NamedTuple

from escoba.engine.round import Round
from escoba.engine.scoring import margin, points_of
from escoba.game.grading import Verdict


class Account(NamedTuple):
    """In points of one side's margin. The last three add up to the first."""

    margin: float
    own_play: float
    others_play: float
    luck: float


def final_margin(end: Round, side: int) -> float:
    return margin(points_of(end.score()), side)


def lost_by(end: Round, verdicts: Mapping[int, Verdict], seat: int) -> float:
    return sum(verdict.loss for play, verdict in verdicts.items() if end.seat_of_play(play) == seat)


def account(end: Round, verdicts: Mapping[int, Verdict], side: int) -> Account:
    """`verdicts` go by play."""
    lost = [0.0] * len(end.piles)
    for seat in range(end.players):
        lost[end.side_of(seat)] += lost_by(end, verdicts, seat)
    final = final_margin(end, side)
    # Rounded first, so that the figures on screen add up.
    own, others = -round(lost[side], 1), round((sum(lost) - lost[side]) / (len(lost) - 1), 1)
    return Account(final, own, others, final - own - others)
