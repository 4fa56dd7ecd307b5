"""Which puzzle comes next."""

from collections.abc import Collection

from escoba.game.coach.puzzle_log import PuzzleLog
from escoba.game.puzzle import Puzzle

# Puzzles are served this far under the player's rating, so that most are solved.
_EASIER_BY = 50
# Puzzles this near the wanted difficulty are as good as one another.
_NEAR_ENOUGH = 20
_SOLVED_TO_REACH_THE_HARDEST = 20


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
