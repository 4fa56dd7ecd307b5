"""Guards the sevens: only a sweep comes before taking one, and he lays none down if he can help it."""

from escoba.bots.styles.foresight import card_worths, prospects
from escoba.bots.worth import move_worth
from escoba.engine.cards import SEVENS, holds
from escoba.engine.moves import Move, is_sweep
from escoba.engine.view import View
from escoba.slices import Search

# Added to a seven's worth, so that he also fears leaving one within reach.
_FONDNESS = 30
_MOST_CANDIDATES = 12


def choose(view: View, seed: int) -> Search[Move]:
    def habit(move: Move) -> tuple[bool, int]:
        sevens = ((1 << move.card | move.taken) & SEVENS).bit_count()
        return is_sweep(move, view.table), sevens if move.taken else -sevens

    habits = {move: habit(move) for move in view.legal_moves()}
    best = max(habits.values())
    yield
    moves = [move for move, found in habits.items() if found == best]
    if len(moves) == 1:
        return moves[0]
    moves.sort(key=lambda move: -move_worth(move, view.table, view.rules))
    worths = [worth + _FONDNESS * holds(SEVENS, card) for card, worth in enumerate(card_worths(view))]
    rated = yield from prospects(view, moves[:_MOST_CANDIDATES], worths)
    return max(rated, key=rated.__getitem__)
