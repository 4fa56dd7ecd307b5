"""Which puzzle comes next."""

from collections.abc import Collection

from escoba.game.coach.puzzle_log import PuzzleLog
from escoba.game.coach.rating import costliest_habit, current_rating
from escoba.game.puzzle import Puzzle
from escoba.storage.coaching import latest_skills
from escoba.storage.saves import Saves

GENTLE_RATING = 900
_MATCHES_READ = 50
# One bad match can give any rating, and the puzzles have no use for one beyond these.
_LOWEST_START, _HIGHEST_START = 750, 1350
# Puzzles are served this far under the player's rating, so that most are solved.
_EASIER_BY = 50
# Puzzles this near the wanted difficulty are as good as one another.
_NEAR_ENOUGH = 20
_SOLVED_TO_REACH_THE_HARDEST = 20


def from_matches(saves: Saves) -> tuple[int, str | None]:
    """The rating to start from, and the costliest habit."""
    skills = latest_skills(saves, _MATCHES_READ)
    rating = current_rating(skills)
    start = GENTLE_RATING if rating is None else min(max(rating, _LOWEST_START), _HIGHEST_START)
    return start, costliest_habit(skills)


def _nearest(puzzles: Collection[Puzzle], progress: PuzzleLog, rating: int) -> Puzzle:
    """Among the least tried. It is the same until something is answered, so a reload skips none."""
    tries = progress.standing.tries
    return min(
        puzzles, key=lambda one: (tries.get(one.id, 0), abs(one.rating - rating) // _NEAR_ENOUGH, one.id)
    )


def at_level(puzzles: Collection[Puzzle], progress: PuzzleLog, rating: int) -> Puzzle:
    return _nearest(puzzles, progress, rating - _EASIER_BY)


def next_in_run(puzzles: Collection[Puzzle], progress: PuzzleLog) -> Puzzle:
    ratings = [one.rating for one in puzzles]
    climb = (max(ratings) - min(ratings)) * progress.run.solved // _SOLVED_TO_REACH_THE_HARDEST
    return _nearest(puzzles, progress, min(ratings) + climb)
