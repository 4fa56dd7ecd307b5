"""Can't resist a sweep: she takes every one, and otherwise plays for the next, whatever it gives away."""

from escoba.bots.styles.foresight import left_by, sweep_hope
from escoba.bots.worth import move_worth
from escoba.engine.cards import Card, total_of
from escoba.engine.moves import Move, is_sweep
from escoba.engine.view import View
from escoba.slices import Search


def choose(view: View, seed: int) -> Search[Move]:
    # All of a card's captures leave the same total, so its richest stands for them.
    richest: dict[Card, Move] = {}
    for move in sorted(view.legal_moves(), key=lambda move: -move_worth(move, view.table, view.rules)):
        richest.setdefault(move.card, move)
    yield

    def appeal(move: Move) -> tuple[bool, int, int]:
        return is_sweep(move, view.table), sweep_hope(view, move), -total_of(left_by(move, view.table))

    return max(sorted(richest.values()), key=appeal)
