"""The shipped studies. The pool is fetched only when it is first needed."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from escoba.app.device import Device
from escoba.features.studies.catalogue import Course, Pool


class Library:
    def __init__(self, device: Device) -> None:
        self._device = device
        self.course = Course(device.read_course())
        self.pool: Pool | None = None
        self._is_fetching = False
        self.on_answer: Callable[[], None] | None = None  # for whoever is waiting when the fetch ends

    def fetch_pool(self) -> None:
        if not self._is_fetching:
            self._is_fetching = True
            self._device.fetch_pool(self._receive_pool)

    def _receive_pool(self, text: str) -> None:
        self._is_fetching = False
        with suppress(ValueError):
            self.pool = Pool(text)
        if self.on_answer:
            self.on_answer()


@lru_cache(1)
def library_of(device: Device) -> Library:
    return Library(device)
