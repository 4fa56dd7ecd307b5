"""What each play is worth to the seat whose turn it is, going by its view alone."""

from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from math import sqrt
from operator import mul
from typing import NamedTuple

from escoba.bots.master.finale import match_outcomes
from escoba.bots.master.match_odds import could_end
from escoba.bots.master.odds import CERTAIN, holding_chances
from escoba.bots.master.outlook import POINT, Outlook
from escoba.bots.master.playouts import Ending, distinct_plays, play_kind, richest_plays, try_moves
from escoba.bots.master.policy import sweepers
from escoba.bots.solver import QUICK_WORK_LIMIT, Solver
from escoba.bots.worth import move_worth
from escoba.engine.cards import CardSet, cards_in, set_of, total_of, value_of
from escoba.engine.errors import WorkLimitError
from escoba.engine.moves import Move
from escoba.engine.round import Round
from escoba.engine.rules import Rules
from escoba.engine.scoring import whole_margin
from escoba.engine.seats import HAND_SIZE
from escoba.engine.view import View
from escoba.slices import Search

SIMULATED_PLAYS = 10_000
# A table that offers more different plays than this is crowded, and only the likeliest are weighed.
MOST_WEIGHED = 21
# More candidates than this get more simulated plays, or the best would too often be just the luckiest.
_SHARING_THE_PLAYS = 9
_PLAYS_WITH_NO_CHOICE = 2000
ERRORS = 3  # how many standard errors sampling is allowed


class Option(NamedTuple):
    move: Move
    leads: tuple[float, ...]  # the expected margin in each category, in the score sheet's order
    noise: float = 0  # how far sampling may have moved its distance from the best play
    sweeps: float = 0  # how many its own side can expect to have made by the end of the hand
    last_capture: float = 0  # in the last hand, its own side's chance of capturing last
    result: int = 0  # if exact, whether the match is then won (1) or lost (-1)
    line: tuple[Move, ...] = ()  # if exact, this play and best play by both sides after it

    @property
    def margin(self) -> float:
        return sum(self.leads)

    @property
    def tenths(self) -> int:
        """The margin as it is shown. Losses are differences of these, so the figures on screen add up."""
        return round(self.margin * 10)

    def with_move(self, move: Move) -> "Option":
        """The same for a play that only swaps like cards, which change places all through the line."""
        own = self.move
        swaps = {own.card: move.card}
        alike = (sorted(cards_in(taken & (own.taken ^ move.taken)), key=value_of) for _, taken in (own, move))
        swaps.update(zip(*alike, strict=True))
        swaps |= {new: old for old, new in swaps.items()}
        line = (
            Move(swaps.get(card, card), set_of(swaps.get(one, one) for one in cards_in(taken)))
            for card, taken in self.line
        )
        return self._replace(move=move, line=tuple(line))


class Weighing(NamedTuple):
    options: tuple[Option, ...]  # the best first. Each stands for the plays that only swap like cards
    is_exact: bool
    rules: Rules

    def option_for(self, move: Move) -> Option | None:
        """None if the table is crowded, and that play was not weighed."""
        kind = play_kind(move, self.rules)
        alike = (option for option in self.options if play_kind(option.move, self.rules) == kind)
        return next((option.with_move(move) for option in alike), None)


def left_by(view: View, move: Move) -> CardSet:
    return view.table ^ (move.taken or 1 << move.card)


def threats(view: View, move: Move) -> CardSet:
    """The unseen cards that would sweep what the move leaves."""
    return view.unseen & sweepers(total_of(left_by(view, move)))


def sweep_chance(view: View, move: Move) -> float:
    """That the next player can sweep what the move leaves, if every unseen card is equally likely."""
    size = view.hand_sizes[(view.seat + 1) % view.players] or min(view.stock_size, HAND_SIZE)
    return holding_chances(view.unseen.bit_count(), size)[threats(view, move).bit_count()] / CERTAIN


def is_open(view: View) -> bool:
    """With two players and no stock, the unseen cards are the other hand."""
    return view.players == 2 and not view.stock_size


def open_round(view: View) -> Round:
    """The position that an open view shows. It has no deck, since nothing is left to deal."""
    hands = tuple(view.hand if seat == view.seat else view.unseen for seat in range(2))
    taken = view.piles, view.sweep_cards, view.last_capturer, view.moves
    return Round(view.rules, 2, view.dealer, (), 0, hands, view.table, *taken)


def _including(moves: list[Move], played: Move | None, rules: Rules) -> list[Move]:
    if played is None or play_kind(played, rules) in {play_kind(move, rules) for move in moves}:
        return moves
    return [*moves, played]


def _solve(view: View, played: Move | None, work_limit: int) -> Search[Weighing]:
    start, side = open_round(view), view.side
    solver = Solver(view, start.hands, work_limit)
    margins = yield from solver.margins()
    results = dict.fromkeys(margins, 0)
    if could_end(view):
        with suppress(WorkLimitError):
            outcomes = yield from match_outcomes(view, start.hands)
            results = {move: result for move, (result, _margin) in outcomes.items()}
    moves = [move for moves in (yield from distinct_plays(view)) for move in moves]
    moves.sort(key=lambda move: (-results[move], -margins[move], -move_worth(move, view.table, view.rules)))
    options = []
    for move in _including(moves[:MOST_WEIGHED], played, view.rules):
        line = yield from solver.line(move, margins[move])
        end = reduce(Round.play, line, start)
        leads = tuple(category.lead(side) for category in end.score())
        is_last = end.last_capturer == side
        options.append(Option(move, leads, 0, end.sweeps[side], is_last, results[move], tuple(line)))
        yield
    return Weighing(tuple(options), True, view.rules)


def _mean(weights: Sequence[int], values: Sequence[float]) -> float:
    return float(sum(map(mul, weights, values))) / sum(weights) / POINT


def _noise(weights: Sequence[int], gaps: Sequence[int]) -> float:
    variance = max(_mean(weights, [gap * gap / POINT for gap in gaps]) - _mean(weights, gaps) ** 2, 0)
    return ERRORS * sqrt(variance / (sum(weights) - 1))


def sample(
    view: View, played: Move | None = None, seed: int = 0, plays: int = SIMULATED_PLAYS
) -> Search[Weighing]:
    """An estimate, from about that many simulated plays. Another seed gives independent samples."""
    by_card = yield from distinct_plays(view)
    moves = [move for moves in by_card for move in moves]
    if len(moves) > MOST_WEIGHED:
        moves = _including(richest_plays(view, by_card, MOST_WEIGHED), played, view.rules)
    outlook, side = Outlook(view), view.side

    def judge(ending: Ending) -> list[int]:
        leads = (whole_margin(points, side) for points in outlook.points(ending))
        is_last = not view.stock_size and ending.last_capturer == side
        return [POINT * ending.sweeps[side], POINT * is_last, *leads]

    plays = max(plays, plays * len(moves) // _SHARING_THE_PLAYS) if moves[1:] else _PLAYS_WITH_NO_CHOICE
    results = yield from try_moves(view, seed, moves, plays, judge)
    weights, weighed = [weight for weight, _judged in results], []
    for place, move in enumerate(moves):
        yield
        rows = [judged[place] for _weight, judged in results]
        sweeps, last, *leads = (_mean(weights, values) for values in zip(*rows, strict=True))
        weighed.append((Option(move, tuple(leads), 0, sweeps, last), [sum(row[2:]) for row in rows]))
    weighed.sort(key=lambda entry: -entry[0].margin)
    options = []
    for option, margins in weighed:
        yield
        # The same deals serve both plays, so it is the gap that has to be steady.
        gaps = [best - own for best, own in zip(weighed[0][1], margins, strict=True)]
        options.append(option._replace(noise=_noise(weights, gaps)))
    return Weighing(tuple(options), False, view.rules)


def weigh(view: View, played: Move | None = None, work_limit: int = QUICK_WORK_LIMIT) -> Search[Weighing]:
    """Exactly if that can be done. `played` is weighed even on a crowded table."""
    if is_open(view):
        with suppress(WorkLimitError):
            return (yield from _solve(view, played, work_limit))
    return (yield from sample(view, played))
