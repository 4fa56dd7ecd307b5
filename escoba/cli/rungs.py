"""The ladder's ratings, for the commands that place something on it."""

from escoba.bots.registry import BOTS


def padded_rungs() -> list[int]:
    """From the weakest, with one more at each end, as far out as the step beside it."""
    rungs = [bot.rating for bot in BOTS.values()]
    return [2 * rungs[0] - rungs[1], *rungs, 2 * rungs[-1] - rungs[-2]]
