"""The levels by name. Each is a function of a seat's view and a seed, and of nothing else."""

from escoba.bots.registry import BOTS
from escoba.engine.moves import Move
from escoba.engine.view import View
from escoba.slices import Search, finish

VERSIONS = {name: bot.version for name, bot in BOTS.items()}
LEVELS = tuple(BOTS)


def think(level: str, view: View, seed: int) -> Search[Move]:
    return BOTS[level].think(view, seed)


def choose(level: str, view: View, seed: int) -> Move:
    return finish(think(level, view, seed))
