"""A player at the puzzles or the drill."""

from escoba.engine.notation import format_move
from escoba.game.coach.grading import judge
from escoba.slices import finish
from tests.support.screens import on_show
from tests.support.tabs import Tab


def opened(route, storage=None, **more):
    return Tab(storage, route, **more).deliver_puzzles()


def choose(exercise, *, is_right):
    """A puzzle's play goes by its answers, and a drilled one by the coach."""
    view = exercise.position
    if exercise.answers:
        return next(move for move in view.legal_moves() if (move in exercise.answers) == is_right)
    return finish(judge(view, exercise.earlier)).best.move if is_right else exercise.earlier


def answer(tab, *, is_right):
    tab.play(format_move(choose(tab.screen.exercise, is_right=is_right)))
    return tab


def says(tab, words):
    return any(words in text for text in on_show(tab))
