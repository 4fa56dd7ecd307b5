"""Every answer to a puzzle, and the rating and the counts that follow from them."""

from collections import Counter
from functools import lru_cache
from typing import Annotated, NamedTuple

MISSES_IN_A_RUN = 3
_HIGHEST_RATING = 3000
# How far one answer can move the rating: a long way at first, and less as it settles.
_FIRST_STEP, _SETTLED_STEP = 60, 20
_Rating = Annotated[int, range(_HIGHEST_RATING + 1)]


class Answer(NamedTuple):
    at: int  # in seconds
    puzzle: int
    is_right: bool
    difficulty: _Rating  # 0 if the Start has counted this answer already


class Start(NamedTuple):
    """The standing before the first answer that moves the rating."""

    tried: int = 0
    solved: int = 0
    rating: _Rating = 0


class Run(NamedTuple):
    begun_at: int = 0
    missed: Annotated[int, range(MISSES_IN_A_RUN + 1)] = 0
    solved: int = 0

    @property
    def is_over(self) -> bool:
        return self.missed >= MISSES_IN_A_RUN


class Standing(NamedTuple):
    tries: Counter[int]  # by puzzle
    solved: int  # at the first try
    rating: int


class PuzzleLog(NamedTuple):
    answers: frozenset[Annotated[Answer, tuple]] = frozenset()
    start: Start = Start()
    run: Run = Run()  # the latest
    best_run: int = 0

    @property
    def standing(self) -> Standing:
        return _standing(self.answers, self.start)

    @property
    def missed(self) -> tuple[int, ...]:
        """The puzzles whose latest answer was wrong, the longest waiting first."""
        return _missed(self.answers)

    def was_last_in_run(self, puzzle: int) -> bool:
        last = max(self.answers, default=None)
        return last is not None and last.puzzle == puzzle and 0 < self.run.begun_at <= last.at

    def after(self, answer: Answer, first_rating: int, *, in_run: bool) -> "PuzzleLog":
        last = max(self.answers, default=None)
        # In order even if the clock has gone back, or a second try would pass for the first.
        answer = answer._replace(at=max(answer.at, last.at + 1 if last else 0))
        log = self._replace(
            answers=self.answers | {answer}, start=self.start if last else Start(rating=first_rating)
        )
        if not in_run or self.run.is_over:
            return log
        begun_at, missed, solved = self.run
        run = Run(begun_at or answer.at, missed + (not answer.is_right), solved + answer.is_right)
        return log._replace(run=run, best_run=max(self.best_run, run.solved))

    def yielding_to(self, own: "PuzzleLog") -> "PuzzleLog":
        is_same_run = own.run.begun_at == self.run.begun_at != 0
        return self if is_same_run or own.run.is_over or own.run == Run() else self._replace(run=own.run)

    def with_new_run(self, now: int) -> "PuzzleLog":
        return self._replace(run=Run(max(now, self.run.begun_at + 1))) if self.run.is_over else self


@lru_cache(1)
def _missed(answers: frozenset[Answer]) -> tuple[int, ...]:
    latest = {one.puzzle: one for one in sorted(answers)}
    # Of an answer that only the Start has counted, it is not known whether it was wrong.
    return tuple(one.puzzle for one in sorted(latest.values()) if one.difficulty and not one.is_right)


@lru_cache(1)
def _standing(answers: frozenset[Answer], start: Start) -> Standing:
    """Only a first try moves the rating, by Elo's rule."""
    tries, solved, rating = Counter[int](), Counter[bool](), start.rating
    for _at, puzzle, is_right, difficulty in {(one.at, one.puzzle): one for one in sorted(answers)}.values():
        if puzzle not in tries:
            solved[difficulty > 0] += is_right
            chance = 1 / (1 + 10 ** ((difficulty - rating) / 400))
            step = max(_FIRST_STEP - 2 * len(tries), _SETTLED_STEP) if difficulty else 0
            rating = min(max(rating + round(step * (is_right - chance)), 0), _HIGHEST_RATING)
        tries[puzzle] += 1
    return Standing(tries, max(start.solved, solved[False]) + solved[True], rating)
