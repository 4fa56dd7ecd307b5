"""The shipped puzzles, which are fetched when they are first needed."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from escoba.app.device import Device
from escoba.game.puzzle import Puzzle, parse_puzzles


class Pool:
    def __init__(self, device: Device) -> None:
        self._device = device
        self.puzzles: list[Puzzle] = []
        self.is_fetching = False
        self._then: Callable[[], None] = lambda: None

    def fetch(self, then: Callable[[], None]) -> None:
        """Only the last to ask is told when it ends."""
        self._then = then
        if not self.is_fetching:
            self.is_fetching = True
            self._device.fetch_puzzles(self._receive)

    def _receive(self, text: str) -> None:
        self.is_fetching = False
        with suppress(ValueError):
            self.puzzles = list(parse_puzzles(text).values())
        self._then()


@lru_cache(1)
def pool_of(device: Device) -> Pool:
    return Pool(device)
