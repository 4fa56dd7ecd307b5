"""The saved matches, a page at a time, and their statistics, counted in slices."""

from escoba.features.history.clearing import older_keys
from escoba.features.history.statistics import Statistics
from escoba.slices import Search, Task
from escoba.storage.saves import Saves

_PAGE_SIZE = 15
_RESULTS_IN_A_SLICE = 200
# Enough that a small history is counted before anything is drawn.
_SLICES_AT_ONCE = 8


class History:
    def __init__(self, saves: Saves) -> None:
        self._saves, self._shown = saves, _PAGE_SIZE
        self.refresh()

    def refresh(self) -> None:
        self._list()
        self.counting = Task(self._count()).run(_SLICES_AT_ONCE)

    def more_matches(self) -> None:
        self._shown += _PAGE_SIZE
        self._list()

    def _list(self) -> None:
        saves = self._saves
        keys = saves.matches.names()
        self.summaries = {key: found for key in keys[: self._shown] if (found := saves.matches.summary(key))}
        self.has_more = len(keys) > self._shown
        self.can_clear = bool(older_keys(saves, keys))
        self.unread_count = len(saves.unread_texts())

    def _count(self) -> Search[Statistics]:
        statistics, (stored, cleared) = Statistics(), (yield from self._saves.results.read())
        for number, result in enumerate([*stored.values(), *cleared], 1):
            statistics.add(result)
            if number % _RESULTS_IN_A_SLICE == 0:
                yield
        return statistics
