"""Judges the plays of a match, each from the view that its player had."""

from escoba.engine.match import Match
from escoba.engine.moves import Move
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.engine.view import View
from escoba.game.coach.grading import Verdict, judge
from escoba.game.coach.habits import habit_of
from escoba.game.coach.marks import Mark, seat_at
from escoba.slices import Search


def move_at(match: Match, place: int) -> Move:
    round_index, play = divmod(place, PLAYS_IN_A_ROUND)
    return match.rounds[round_index].moves[play]


def view_at(match: Match, place: int) -> View:
    """Of the seat that was about to make that play."""
    return match.rewound(*divmod(place, PLAYS_IN_A_ROUND)).view(seat_at(match, place))


def mark_of(view: View, verdict: Verdict) -> Mark:
    habit = habit_of(view, verdict.played, verdict.best)
    return Mark(verdict.grade, verdict.is_exact, verdict.lost, verdict.played.tenths, habit)


def mark_play(match: Match, place: int) -> Search[Mark]:
    view = view_at(match, place)
    yield
    return mark_of(view, (yield from judge(view, move_at(match, place))))
