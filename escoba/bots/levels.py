"""The levels by name. Each is a function of a seat's view and a seed, and of nothing else."""

from escoba.bots import easy, medium
from escoba.bots.search import Search, finish
from escoba.engine.moves import Move
from escoba.engine.view import View

# A level's version rises whenever any of its moves changes, so that old records are not called false.
VERSIONS = {"easy": 1, "medium": 1, "master": 1}
LEVELS = tuple(VERSIONS)
_SIMPLE = {"easy": easy.choose, "medium": medium.choose}


def think(level: str, view: View, seed: int) -> Search[Move]:
    if level != "master":
        return _SIMPLE[level](view, seed)
    from escoba.bots.master import choice  # only when used, to cost start-up nothing

    yield
    return (yield from choice.choose(view, seed))


def choose(level: str, view: View, seed: int) -> Move:
    return finish(think(level, view, seed))
