"""The levels by name. Each is a function of a seat's view and a seed, and of nothing else."""

from collections.abc import Callable

from escoba.bots import easy, medium
from escoba.engine.moves import Move
from escoba.engine.view import View

LEVELS: dict[str, Callable[[View, int], Move]] = {"easy": easy.choose, "medium": medium.choose}
