"""The levels by name. Each is a function of a seat's view and a seed, and of nothing else."""

from collections.abc import Iterable

from escoba.bots.registry import BOTS
from escoba.engine.moves import Move
from escoba.engine.view import View
from escoba.slices import Search, finish

VERSIONS = {name: bot.version for name, bot in BOTS.items()}
LEVELS = tuple(BOTS)
_KNOWN_TO_EVERY_RELEASE = frozenset((None, "easy", "medium", "master"))


def has_later_level(levels: Iterable[str | None]) -> bool:
    """Whether an earlier release would not know one, so that whatever holds them needs a higher format."""
    return not _KNOWN_TO_EVERY_RELEASE.issuperset(levels)


def think(level: str, view: View, seed: int) -> Search[Move]:
    return BOTS[level].think(view, seed)


def choose(level: str, view: View, seed: int) -> Move:
    return finish(think(level, view, seed))
