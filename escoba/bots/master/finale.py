"""A two-player last hand that could end the match, searched for the match's result."""

from collections.abc import Sequence

from escoba.engine.cards import ALL_CARDS, CardSet
from escoba.engine.errors import WorkLimitError
from escoba.engine.moves import Move, is_sweep, legal_moves
from escoba.engine.scoring import points_of, score, whole_margin, winner_of
from escoba.engine.view import View
from escoba.slices import Search

_WORK_LIMIT = 2500
_SLICE = 15


class _Finale:
    """Plain minimax. The solver's shortcuts hold for margins, but a match is won by totals."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._work = 0

    def after(
        self,
        move: Move,
        seat: int,
        hands: Sequence[CardSet],
        table: CardSet,
        pile: CardSet,
        sweeps: tuple[int, int],
        last: int | None,
    ) -> Search[tuple[int, int]]:
        """The outcome for the viewer. `pile` is seat 0's."""
        self._work += 1
        if self._work > _WORK_LIMIT:
            raise WorkLimitError("too many lines to follow to the match's end")
        if self._work % _SLICE == 0:
            yield
        played = 1 << move.card
        hands = [hand & ~played for hand in hands]
        if is_sweep(move, table):
            sweeps = (sweeps[0] + (seat == 0), sweeps[1] + (seat == 1))
        if move.taken:
            pile, last = pile if seat else pile | played | move.taken, seat
        table ^= move.taken or played
        if not any(hands):
            return self._outcome(pile if last else pile | table, sweeps)
        outcomes = []
        for reply in legal_moves(hands[1 - seat], table):
            outcomes.append((yield from self.after(reply, 1 - seat, hands, table, pile, sweeps, last)))
        return min(outcomes) if seat == self._view.seat else max(outcomes)

    def _outcome(self, pile: CardSet, sweeps: tuple[int, int]) -> tuple[int, int]:
        view = self._view
        points = points_of(score(view.rules, (pile, ALL_CARDS ^ pile), sweeps))
        winner = winner_of(view.rules, [view.totals[seat] + points[seat] for seat in (0, 1)])
        result = 0 if winner is None else 1 if winner == view.seat else -1
        return result, whole_margin(points, view.seat)


def match_outcomes(view: View, hands: Sequence[CardSet]) -> Search[dict[Move, tuple[int, int]]]:
    """For two players' last hand: whether each move wins the match (1) or loses it (-1), and its margin."""
    finale, outcomes = _Finale(view), {}
    first, second = map(len, view.sweep_cards)
    for move in view.legal_moves():
        outcomes[move] = yield from finale.after(
            move, view.seat, hands, view.table, view.piles[0], (first, second), view.last_capturer
        )
    return outcomes
