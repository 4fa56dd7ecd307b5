"""The baseline: the richest capture, or else the cheapest card."""

from escoba.bots.worth import move_worth
from escoba.engine.moves import Move
from escoba.engine.view import View


def choose(view: View, seed: int) -> Move:
    return max(view.legal_moves(), key=lambda move: move_worth(move, view.table, view.rules))
