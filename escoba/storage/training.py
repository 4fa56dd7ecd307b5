"""The saves of a player's training, as parts of a backup."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from escoba.engine.fields import Json
from escoba.storage.daily_deals import DailyDeals
from escoba.storage.drill import Drill
from escoba.storage.puzzle_progress import PuzzleSaves
from escoba.storage.skills import Skills
from escoba.storage.store import Store


class _Part(Protocol):
    def export(self) -> Json | None:
        """None if there is nothing to keep."""

    def parse(self, data: object) -> Any:
        """Checks what `export` gave, and changes nothing."""

    def merge(self, parsed: Any, /) -> None:
        """Loses nothing that the device has. Doing it twice is the same as doing it once."""


# By its key in a backup.
_PARTS: dict[str, Callable[[Store], _Part]] = {
    "daily_deal": DailyDeals,
    "skill": Skills,
    "drill": Drill,
    "puzzles": PuzzleSaves,
}


def export_training(store: Store) -> Json:
    return {key: data for key, part in _PARTS.items() if (data := part(store).export())}


def check_training(store: Store, backup: Json) -> list[Callable[[], None]]:
    """Gives the steps that take it in, for when the whole backup is known to be sound."""
    parts = {key: part(store) for key, part in _PARTS.items() if key in backup}
    return [partial(part.merge, part.parse(backup[key])) for key, part in parts.items()]
