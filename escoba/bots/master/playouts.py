"""Trying each candidate against the same sampled hands, to the end of the current hand."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from escoba.bots.master.beliefs import sample_hands
from escoba.bots.master.odds import Dice
from escoba.bots.master.policy import OTHERS_CAUTION, OWN_CAUTION, Policy
from escoba.bots.worth import move_worth
from escoba.engine.cards import DECK_SIZE, CardSet, cards_in, total_of, value_of
from escoba.engine.moves import FIFTEEN, Move, legal_moves
from escoba.engine.rules import Rules
from escoba.engine.scoring import Bonus, CategoryRule, Countback, Prime, categories_of
from escoba.engine.seats import HAND_SIZE
from escoba.engine.view import View
from escoba.slices import Search

_Judgement = TypeVar("_Judgement")
_MOST_CANDIDATES = 9
_FEWEST_SAMPLES = 24
_SLICE = 100
# In plays. A prime or a countback costs more to judge than a count, and each bonus adds one.
_WORK_TO_JUDGE, _WORK_TO_JUDGE_A_PRIME = 4, 9
_CAPTURES_IN_A_SLICE = 50


class Ending(NamedTuple):
    """The end of a hand. If the stock is empty, the leftovers are in a pile."""

    piles: tuple[CardSet, ...]
    sweeps: tuple[int, ...]
    table: CardSet
    total: int  # the table's
    last_capturer: int | None = None


@cache
def _kinds(categories: tuple[CategoryRule, ...]) -> list[tuple[int, ...]]:
    """By card. They are equal for cards that play and score alike."""
    return [(value_of(card), *(rule.kind(card) for rule in categories)) for card in range(DECK_SIZE)]


def play_kind(move: Move, rules: Rules) -> tuple[object, ...]:
    """Equal for plays that only swap like cards."""
    kinds = _kinds(categories_of(rules))
    return kinds[move.card], *sorted(kinds[taken] for taken in cards_in(move.taken))


def distinct_plays(view: View) -> Search[list[list[Move]]]:
    """For each kind of card in hand, its plays in notation order, less any that only swap like cards."""
    kinds = _kinds(categories_of(view.rules))
    by_card: dict[object, list[Move]] = {}
    for card in cards_in(view.hand):
        distinct: dict[object, Move] = {}
        for number, move in enumerate(legal_moves(1 << card, view.table), 1):
            if number % _CAPTURES_IN_A_SLICE == 1 and number > 1:
                yield
            distinct.setdefault(play_kind(move, view.rules), move)
        by_card.setdefault(kinds[card], list(distinct.values()))
    return list(by_card.values())


def richest_plays(view: View, by_card: list[list[Move]], most: int) -> list[Move]:
    """Each card's share of that many, in notation order."""
    kept = []
    for moves in by_card:
        richest = sorted(moves, key=lambda move: -move_worth(move, view.table, view.rules))
        kept += sorted(richest[: most // len(by_card)], key=moves.index)
    return kept


def candidates(view: View) -> Search[list[Move]]:
    """The plays worth trying."""
    return richest_plays(view, (yield from distinct_plays(view)), _MOST_CANDIDATES)


class Playout:
    def __init__(self, view: View, policy: Policy) -> None:
        self._view = view
        self._policy = policy
        self._total = total_of(view.table)
        self._unplayed = view.unseen | view.hand
        self._sweeps = [len(cards) for cards in view.sweep_cards]
        plays, own_side = sum(view.hand_sizes), view.side
        self.turns = []
        for play in range(plays):
            seat = (view.seat + play) % view.players
            side = view.side_of(seat)
            following = -(-(plays - play - 1) // view.players) or min(view.stock_size, HAND_SIZE)
            self.turns.append((seat, side, following, OWN_CAUTION if side == own_side else OTHERS_CAUTION))

    def ending(self, deal: Sequence[CardSet], first: Move) -> Ending:
        view, best = self._view, self._policy.best
        hands, piles, sweeps = list(deal), list(view.piles), self._sweeps.copy()
        table, total, unplayed, last = view.table, self._total, self._unplayed, view.last_capturer
        card, taken = first
        for seat, side, following, caution in self.turns:
            if unplayed != self._unplayed:
                _, card, taken = best(hands[seat], table, total, unplayed ^ hands[seat], following, caution)
            played = 1 << card
            hands[seat] ^= played
            unplayed ^= played
            total += value_of(card)
            if taken:
                table ^= taken
                total -= FIFTEEN
                piles[side] |= played | taken
                sweeps[side] += not table
                last = side
            else:
                table |= played
        if not view.stock_size and last is not None:
            piles[last] |= table
            table = total = 0
        return Ending(tuple(piles), tuple(sweeps), table, total, last)


def _work_to_judge(categories: Sequence[CategoryRule]) -> int:
    is_costly = any(isinstance(rule, Prime | Countback) for rule in categories)
    bonuses = sum(isinstance(rule, Bonus) for rule in categories)
    return (_WORK_TO_JUDGE_A_PRIME if is_costly else _WORK_TO_JUDGE) + bonuses


def try_moves(
    view: View, seed: int, moves: Sequence[Move], plays: int, judge: Callable[[Ending], _Judgement]
) -> Search[list[tuple[int, list[_Judgement]]]]:
    """For each sampled deal, its weight and the judgement of each move. About `plays` are simulated."""
    policy, judging = Policy(view.rules), _work_to_judge(categories_of(view.rules))
    playout = Playout(view, policy)
    count = max(plays // (len(moves) * (len(playout.turns) + judging)), _FEWEST_SAMPLES)
    deals = yield from sample_hands(view, policy, Dice(seed, len(view.moves)), count)
    results = []
    for deal, weight in deals.items():
        judgements = []
        for move in moves:
            judgements.append(judge(playout.ending(deal, move)))
            policy.work += judging
            if policy.work >= _SLICE:
                policy.work = 0
                yield
        results.append((weight, judgements))
    return results
