"""The saved matches, a page at a time, and their statistics, counted in slices."""

from collections import Counter

from escoba.features.history.clearing import older_keys
from escoba.features.history.statistics import Statistics
from escoba.slices import Search, Task
from escoba.storage.cleared import ClearedResults, result_of
from escoba.storage.saved_match import Summary
from escoba.storage.saves import Saves

_PAGE_SIZE = 15
_SUMMARIES_IN_A_SLICE = 40
# Enough that a small history is counted before anything is drawn.
_SLICES_AT_ONCE = 8


class History:
    def __init__(self, saves: Saves) -> None:
        self._saves, self._shown = saves, _PAGE_SIZE
        self.refresh()

    def refresh(self) -> None:
        self.counting = Task(self._count(self._list())).run(_SLICES_AT_ONCE)

    def more_matches(self) -> None:
        self._shown += _PAGE_SIZE
        self._list()

    def _list(self) -> list[str]:
        saves = self._saves
        keys = saves.match_keys()
        self.summaries = {key: found for key in keys[: self._shown] if (found := saves.summary(key))}
        self.has_more = len(keys) > self._shown
        self.can_clear = bool(older_keys(saves, keys))
        self.unread_count = len(saves.store.unread_texts())
        return keys

    def _count(self, keys: list[str]) -> Search[Statistics]:
        statistics, here = Statistics(), Counter[Summary]()
        for number, key in enumerate(keys, 1):
            summary = self._saves.quick_summary(key)
            if summary is None or number % _SUMMARIES_IN_A_SLICE == 0:
                yield
            if (summary := summary or self._saves.summary(key)) and (result := result_of(summary)):
                statistics.add(result)
                here[result] += 1
        cleared = ClearedResults(self._saves.store)
        for month in cleared.months():
            for result, count in cleared.of_month(month).items():
                for _ in range(count - here[result]):
                    statistics.add(result)
            yield
        return statistics
