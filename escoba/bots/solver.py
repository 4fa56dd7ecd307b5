"""Exact play once the stock is empty, for two sides whose hands are all open."""

from collections.abc import Sequence
from typing import TypeAlias

from escoba._language import lazy
from escoba.bots.stakes import Stakes
from escoba.bots.worth import move_worth
from escoba.engine.cards import DECK_SIZE, CardSet, cards_in, total_of, value_of
from escoba.engine.errors import IllegalError, WorkLimitError
from escoba.engine.moves import FIFTEEN, Move, can_capture, is_sweep, legal_moves
from escoba.engine.view import View
from escoba.slices import Search

# The cards in all hands, the table, our pile, and whether we captured last. "We" play first.
_Spot: TypeAlias = tuple[CardSet, CardSet, CardSet, bool]

# A step is a play listed or tried. Work is counted, not timed, so an answer is the same on every device.
WORK_LIMIT = 1_000_000
# For an answer that a player is waiting on.
QUICK_WORK_LIMIT = 40_000
SLICE = 100
_STEPS_TO_SCORE_A_PILE = 10


class Solver:
    """Margins are the final points of the side to play, less the other side's, for the whole round."""

    def __init__(self, view: View, hands: Sequence[CardSet], work_limit: int = WORK_LIMIT) -> None:
        if len(view.piles) != 2:
            raise IllegalError(f"the solver needs two sides, and this match has {len(view.piles)}")
        if view.stock_size:
            raise IllegalError(f"the solver needs an empty stock, and {view.stock_size} cards are left in it")
        side, held = view.side, sum(hands)
        self._start: _Spot = (held, view.table, view.piles[side], view.last_capturer == side)
        self._sweep_lead = len(view.sweep_cards[side]) - len(view.sweep_cards[1 - side])
        self._plays = held.bit_count()
        self._hands = [hands[(view.seat + play) % view.players] for play in range(self._plays)]
        self._rules = view.rules
        self._stakes = Stakes(view.rules, view.piles[side], view.piles[1 - side])
        self._kinds = [self._stakes.kind(card) for card in range(DECK_SIZE)]
        self._bounds: dict[tuple[CardSet, CardSet, int, bool], tuple[int, int]] = {}
        self._moves: dict[tuple[CardSet, CardSet], list[Move]] = {}
        self._captures: dict[tuple[int, CardSet], list[CardSet]] = {}
        self._work_limit = work_limit
        self._steps = 0
        self._next_pause = min(SLICE, work_limit)

    @property
    def work(self) -> int:
        return self._steps + _STEPS_TO_SCORE_A_PILE * self._stakes.piles_scored

    def margins(self) -> Search[dict[Move, int]]:
        """Each legal move's margin under best play, in notation order."""
        margins: dict[Move, int] = {}
        by_kinds: dict[tuple[int, ...], int] = {}
        guess = 0
        for move in legal_moves(self._hands[0], self._start[1]):
            kinds = (self._kinds[move.card], *sorted(self._kinds[card] for card in cards_in(move.taken)))
            if kinds not in by_kinds:
                after, gain = self._after(self._start, move)
                lead = self._sweep_lead + gain
                guess = by_kinds[kinds] = lead + (yield from self._value(after, guess - lead))
            margins[move] = by_kinds[kinds]
        return margins

    def line(self, first: Move, margin: int) -> Search[list[Move]]:
        """Best play to the round's end, from a first move and its margin. Of equal plays, the richest."""
        line = [first]
        spot, gain = self._after(self._start, first)
        value = margin - self._sweep_lead - gain
        for play in range(1, self._plays):
            held, table, _, _ = spot
            is_ours = play % 2 == 0
            moves = self._richest_first(legal_moves(held & self._hands[play], table), table)
            self._steps += len(moves)
            for move in moves:
                after, gain = self._after(spot, move)
                if (yield from self._reaches(after, value - gain + (not is_ours))) == is_ours:
                    break
            line.append(move)
            spot, value = after, value - gain
        return line

    def _after(self, spot: _Spot, move: Move) -> tuple[_Spot, int]:
        """The next position, and the point that a sweep gains or costs us."""
        held, table, pile, took_last = spot
        played = 1 << move.card
        if not move.taken:
            return (held ^ played, table | played, pile, took_last), 0
        swept = is_sweep(move, table)
        if (self._plays - held.bit_count()) % 2:
            return (held ^ played, table ^ move.taken, pile, False), -swept
        return (held ^ played, table ^ move.taken, pile | played | move.taken, True), int(swept)

    def _value(self, spot: _Spot, guess: int) -> Search[int]:
        # Margins span a few points, so a few yes-or-no searches cost less than one with a wide window.
        while not (yield from self._reaches(spot, guess)):
            guess -= 1
        while (yield from self._reaches(spot, guess + 1)):
            guess += 1
        return guess

    def _reaches(self, spot: _Spot, goal: int) -> Search[bool]:
        """Whether we can force this margin, not counting the sweeps already made."""
        self._steps += 1
        if self.work >= self._next_pause:
            yield from self._pause()
        held, table, pile, took_last = spot
        play = self._plays - held.bit_count()
        is_ours = play % 2 == 0
        if play >= self._plays - 1:
            # The last card cannot sweep, and whichever set it takes, the leftovers follow.
            if held and can_capture(held.bit_length() - 1, table):
                took_last = is_ours
            return self._stakes.margin(pile | held | table if took_last else pile) >= goal
        key = (held, table, self._stakes.standing(pile), took_last)
        low, high = self._bounds.get(key) or self._extremes(spot, play)
        if low < goal <= high:
            reached = not is_ours
            for move in self._distinct_moves(held & self._hands[play], table):
                after, gain = self._after(spot, move)
                if (yield from self._reaches(after, goal - gain)) == is_ours:
                    reached = is_ours
                    break
            low, high = (goal, high) if reached else (low, goal - 1)
        self._bounds[key] = low, high
        return goal <= low

    def _pause(self) -> Search[None]:
        if self.work >= self._work_limit:
            raise WorkLimitError(
                lazy(
                    "this position has too many lines: the solver's limit is {limit:,} steps",
                    limit=self._work_limit,
                )
            )
        self._next_pause = min(self.work + SLICE, self._work_limit)
        yield

    def _extremes(self, spot: _Spot, play: int) -> tuple[int, int]:
        """The margins if one side took every card and every sweep that arithmetic allows."""
        held, table, pile, _ = spot
        # A play takes at most 14 from the table, so a full one cannot be swept soon.
        first = play + max(total_of(table) - 1, 0) // (FIFTEEN - 1)
        chances = max(self._plays - 1 - first, 0)
        ours = (chances + (first % 2 == 0)) // 2
        return self._stakes.margin(pile) - (chances - ours), self._stakes.margin(pile | held | table) + ours

    def _distinct_moves(self, hand: CardSet, table: CardSet) -> list[Move]:
        """The legal moves, less those that only swap cards of one kind."""
        moves = self._moves.get((hand, table))
        if moves is None:
            cards = {self._kinds[card]: card for card in cards_in(hand)}.values()
            moves = [
                Move(card, taken)
                for card in cards
                for taken in self._distinct_sets(value_of(card), table) or [0]
            ]
            self._steps += len(moves)
            moves = self._moves[hand, table] = self._richest_first(moves, table)
        return moves

    def _distinct_sets(self, value: int, table: CardSet) -> list[CardSet]:
        found = self._captures.get((value, table))
        if found is not None:
            return found
        found = self._captures[value, table] = []
        cards = sorted((self._kinds[card], value_of(card), 1 << card) for card in cards_in(table))
        partial = [(0, FIFTEEN - value, 0)]
        while partial:
            start, missing, taken = partial.pop()
            self._steps += 1
            previous = None
            for following, (kind, size, member) in enumerate(cards[start:], start + 1):
                if size > missing:
                    break
                if kind != previous and size == missing:
                    found.append(taken | member)
                elif kind != previous and 2 * size <= missing:
                    partial.append((following, missing - size, taken | member))
                previous = kind
        return found

    def _richest_first(self, moves: list[Move], table: CardSet) -> list[Move]:
        return sorted(moves, key=lambda move: -move_worth(move, table, self._rules))
