"""Chooses the course and the daily pool from the candidates, for variety."""

from collections.abc import Callable, Iterable
from itertools import cycle, islice
from typing import NamedTuple

from escoba.cli.mining.candidates import Candidate
from escoba.cli.mining.themes import THEME_TESTS
from escoba.engine.errors import EscobaError

POOL_SIZE = 448
# Past this the round is won whatever is played, and the target feels arbitrary.
_HIGHEST_TARGET = 3
_FEWEST_TABLE_CARDS = 3


class Lesson(NamedTuple):
    cards: int
    themes: str  # at least these, with spaces between
    pitfalls: int  # in all
    turns: int  # that hold a pitfall
    solutions: int = 1
    greedy_fails: bool = True


SYLLABUS = (
    Lesson(1, "tip-majority", 1, 1, greedy_fails=False),
    Lesson(1, "tie-majority", 1, 1, greedy_fails=False),
    Lesson(1, "seven-of-coins", 1, 1, greedy_fails=False),
    Lesson(1, "last-capture", 2, 1),
    Lesson(2, "deny-sweep", 1, 1),
    Lesson(2, "hold-back last-capture", 1, 1),
    Lesson(2, "set-up-sweep", 1, 1),
    Lesson(2, "take-fewer", 2, 1),
    Lesson(2, "seven-of-coins", 2, 2),
    Lesson(2, "tie-majority", 2, 2),
    Lesson(2, "tip-majority", 3, 2),
    Lesson(3, "deny-sweep hold-back", 3, 2),
    Lesson(3, "tip-majority", 4, 2, solutions=2),
    Lesson(3, "last-capture", 4, 2),
    Lesson(3, "set-up-sweep", 4, 2),
    Lesson(3, "take-fewer deny-sweep", 5, 2),
    Lesson(3, "seven-of-coins hold-back", 5, 2),
    Lesson(3, "tie-majority", 6, 3),
    Lesson(3, "take-fewer", 7, 3),
    Lesson(3, "hold-back", 10, 3),
)


class Picker:
    """Never gives two positions of one shape, or from one deal."""

    def __init__(self, candidates: Iterable[Candidate]) -> None:
        self._left = [
            found
            for found in candidates
            if found.start.round.table.bit_count() >= _FEWEST_TABLE_CARDS and found.target <= _HIGHEST_TARGET
        ]
        self._used: set[object] = set()

    def course(self) -> list[Candidate]:
        return [self._for_lesson(lesson) for lesson in SYLLABUS]

    def pool(self) -> list[Candidate]:
        """The themes take turns, and every third position has two cards in each hand, not three."""
        turns = islice(zip(cycle(THEME_TESTS), cycle((3, 2, 3))), POOL_SIZE)
        chosen = [self._for_pool(theme, cards) for theme, cards in turns]
        # In order of their shuffled decks, so that a date tells nothing of its theme.
        return sorted(chosen, key=lambda found: found.start.round.deck)

    def _for_lesson(self, lesson: Lesson) -> Candidate:
        def suits(found: Candidate) -> bool:
            themes = set(lesson.themes.split())
            traps = sum(found.pitfalls), sum(map(bool, found.pitfalls))
            actual = Lesson(found.cards, lesson.themes, *traps, found.solutions, found.greedy_fails)
            return actual == lesson and themes <= set(found.themes)

        # A close round, with few other ideas in it, teaches this one most clearly.
        options = self._unused(suits, str(lesson))
        return self._take(min(options, key=lambda found: (found.target > 1, len(found.themes))))

    def _for_pool(self, theme: str, cards: int) -> Candidate:
        def suits(found: Candidate) -> bool:
            is_testing = found.greedy_fails and (cards < 3 or sum(found.pitfalls) >= 3)
            return found.cards == cards and theme in found.themes and is_testing

        return self._take(self._unused(suits, f"{theme} with {cards} cards")[0])

    def _unused(self, suits: Callable[[Candidate], bool], wanted: str) -> list[Candidate]:
        found = [each for each in filter(suits, self._left) if self._used.isdisjoint(_marks(each))]
        if not found:
            raise EscobaError(f"too few rounds were played: none is left for {wanted}")
        return found

    def _take(self, found: Candidate) -> Candidate:
        self._used.update(_marks(found))
        return found


def _marks(found: Candidate) -> tuple[object, ...]:
    return found.shape, found.start.round.deck
