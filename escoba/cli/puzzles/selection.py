"""Plays deals between computers, and keeps the puzzles that leave the pool in balance."""

from collections import Counter
from collections.abc import Iterator

from escoba.bots.levels import choose
from escoba.cli.puzzles.appraisal import (
    SAFE_LEAD,
    answers_in,
    glance,
    greed_that_solves,
    is_sure,
    lead_of,
    may_defeat_greed,
    rating_of,
    themes_of,
)
from escoba.engine.cards import cards_in, value_of
from escoba.engine.match import Match
from escoba.engine.rules import CLASSIC
from escoba.engine.seeds import round_deck
from escoba.engine.view import View
from escoba.game.coach.weighing import weigh
from escoba.game.puzzle import PLACES, Puzzle, places_of
from escoba.slices import finish

# By whether it is a last hand, and by the greed that solves it: its share of the pool, in thousandths.
_SHARES = {
    (False, "none"): 340,
    (False, "most-cards"): 140,
    (False, "richest"): 150,
    (True, "none"): 270,
    (True, "most-cards"): 40,
    (True, "richest"): 60,
}
# Shares are of the pool so far and this many more, so that every stretch of it has much the same mix.
_LEEWAY = 20
# The most of a group that may have one chief theme, or one rating. The rarest group cannot be so choosy.
_MOST_ALIKE, _RAREST = 1 / 3, (False, "none")
# The most of the legal plays that may be right. The rarer puzzles are allowed more.
_MOST_RIGHT = {"none": 1 / 4, "most-cards": 1 / 4, "richest": 1 / 5}
_LEVELS = ("medium", "hoarder", "easy")
# Before this, a play seldom has a clear lead.
_EARLIEST_PLAY = 12
_LEGAL_PLAYS = range(4, 15)
# Few enough to lie large on a small phone.
MOST_TABLE_CARDS = 8

_Group = tuple[bool, str]


def shape_of(view: View) -> tuple[tuple[int, ...], ...]:
    """The values in the hand and on the table. Positions with suits swapped have one shape."""
    return tuple(tuple(sorted(map(value_of, cards_in(cards)))) for cards in (view.hand, view.table))


def _choices(seed: str, number: int) -> Iterator[tuple[View, str]]:
    """The turns of a deal that offer enough choice, each with the places of the plays before it."""
    match, places = Match(CLASSIC, 2, 1).deal(round_deck(seed, number)), ""
    while (seat := match.to_play) is not None:
        view = match.view(seat)
        legal = view.legal_moves()
        if len(legal) > len(PLACES):
            return
        is_roomy = view.hand.bit_count() > 1 and view.table.bit_count() <= MOST_TABLE_CARDS
        if is_roomy and len(places) >= _EARLIEST_PLAY and len(legal) in _LEGAL_PLAYS:
            yield view, places
        move = choose(_LEVELS[number // len(_LEVELS) ** seat % len(_LEVELS)], view, 0)
        match, places = match.play(move), places + places_of([move], legal)


class Miner:
    """What it keeps depends only on the puzzles before, so it can go on from a file."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._kept: Counter[_Group] = Counter()
        self._alike: Counter[tuple[_Group, str | int]] = Counter()
        self._shapes: set[object] = set()
        self.puzzles: list[Puzzle] = []

    def keep(self, puzzle: Puzzle) -> None:
        view = puzzle.start().view(0)
        group = puzzle.is_last_hand, greed_that_solves(view, puzzle.answers())
        self._kept[group] += 1
        self._alike.update([(group, puzzle.themes[0]), (group, puzzle.rating)])
        self._shapes.add(shape_of(view))
        self.puzzles.append(puzzle)

    def find(self, number: int) -> Puzzle | None:
        """The first in that deal."""
        found = (self._appraise(number, view, places) for view, places in _choices(self._seed, number))
        return next(filter(None, found), None)

    def _size(self, group: _Group) -> float:
        return (len(self.puzzles) + _LEEWAY) * _SHARES[group] / 1000

    def _has_room(self, group: _Group) -> bool:
        return self._kept[group] < self._size(group)

    def _is_common(self, group: _Group, trait: str | int) -> bool:
        return group != _RAREST and self._alike[group, trait] >= self._size(group) * _MOST_ALIKE

    def _appraise(self, number: int, view: View, places: str) -> Puzzle | None:
        """The cheapest tests come first."""
        is_last, legal = not view.stock_size, view.legal_moves()
        if shape_of(view) in self._shapes or not any(self._has_room((is_last, one)) for one in _MOST_RIGHT):
            return None
        if not (is_last or self._has_room((False, "richest")) or may_defeat_greed(view)):
            return None
        rough = glance(view)
        answers = answers_in(view, rough)
        greed = greed_that_solves(view, answers)
        group, is_hard_to_guess = (is_last, greed), len(answers) / len(legal) <= _MOST_RIGHT[greed]
        if not (is_hard_to_guess and self._has_room(group) and lead_of(rough, answers) >= SAFE_LEAD):
            return None
        shown = finish(weigh(view))  # what a player's device will work out
        if shown.is_exact != is_last or lead_of(shown, answers) < SAFE_LEAD:
            return None
        themes, rating = themes_of(view, shown, answers), rating_of(view, answers)
        if self._is_common(group, themes[0]) or self._is_common(group, rating):
            return None
        if not (is_last or is_sure(view, answers)):
            return None
        return Puzzle(self._seed, number, rating, themes, places, places_of(answers, legal))
