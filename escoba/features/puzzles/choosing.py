"""Which puzzle comes next, and what an answer does to the player's rating and run."""

from collections.abc import Collection

from escoba.game.coach.rating import costliest_habit, current_rating
from escoba.game.puzzle import Puzzle
from escoba.storage.puzzle_progress import HIGHEST_RATING, PuzzleProgress, Run
from escoba.storage.skills import Skills
from escoba.storage.store import Store

GENTLE_RATING = 900
_MATCHES_READ = 50
# One bad match can give any rating, and the puzzles have no use for one beyond these.
_LOWEST_START, _HIGHEST_START = 750, 1350
# Puzzles are served this far under the player's rating, so that most are solved.
_EASIER_BY = 50
# Puzzles this near the wanted difficulty are as good as one another.
_NEAR_ENOUGH = 20
_SOLVED_TO_REACH_THE_HARDEST = 20
# How far one answer can move the rating: a long way at first, and less as it settles.
_FIRST_STEP, _SETTLED_STEP = 60, 20


def from_matches(store: Store) -> tuple[int, str | None]:
    """The rating to start from, and the costliest habit."""
    skills = Skills(store).latest(_MATCHES_READ)
    rating = current_rating(skills)
    start = GENTLE_RATING if rating is None else min(max(rating, _LOWEST_START), _HIGHEST_START)
    return start, costliest_habit(skills)


def _nearest(puzzles: Collection[Puzzle], progress: PuzzleProgress, rating: int) -> Puzzle:
    """Among the least tried. It is the same until something is answered, so a reload skips none."""
    tries = progress.tries
    return min(
        puzzles, key=lambda one: (tries.get(one.id, 0), abs(one.rating - rating) // _NEAR_ENOUGH, one.id)
    )


def at_level(puzzles: Collection[Puzzle], progress: PuzzleProgress, rating: int) -> Puzzle:
    return _nearest(puzzles, progress, rating - _EASIER_BY)


def next_in_run(puzzles: Collection[Puzzle], progress: PuzzleProgress) -> Puzzle:
    ratings = [one.rating for one in puzzles]
    climb = (max(ratings) - min(ratings)) * progress.run.solved // _SOLVED_TO_REACH_THE_HARDEST
    return _nearest(puzzles, progress, min(ratings) + climb)


def after_answer(
    progress: PuzzleProgress, rating: int, puzzle: Puzzle, *, is_right: bool, in_run: bool
) -> PuzzleProgress:
    """Only a first try moves the rating, by Elo's rule."""
    if puzzle.id not in progress.tries:
        chance = 1 / (1 + 10 ** ((puzzle.rating - rating) / 400))
        step = max(_FIRST_STEP - 2 * len(progress.tries), _SETTLED_STEP)
        rating = min(max(rating + round(step * (is_right - chance)), 0), HIGHEST_RATING)
        progress = progress._replace(rating=rating, solved=progress.solved + is_right)
    if in_run:
        run = Run(progress.run.solved + is_right, progress.run.missed + (not is_right))
        progress = progress._replace(run=run, best_run=max(progress.best_run, run.solved))
    return progress._replace(tries={**progress.tries, puzzle.id: progress.tries.get(puzzle.id, 0) + 1})
