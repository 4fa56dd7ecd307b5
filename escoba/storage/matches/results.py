"""The results of the stored matches and the cleared ones, which the statistics and the ladder count."""

from collections import Counter

from escoba.game.summary import Summary, month_of, result_of
from escoba.slices import Search
from escoba.storage.collection import Shelf
from escoba.storage.matches.shelf import Matches

_SUMMARIES_IN_A_SLICE = 40


class Results:
    """A result never changes, so each finished match is read once: between taps, if there is time."""

    def __init__(self, matches: Matches, cleared: Shelf[Counter[Summary]]) -> None:
        self._matches, self._cleared = matches, cleared
        self._finished: dict[str, Summary | None] = {}  # by key
        # It follows from `_source`, and is worked out again only when that has changed.
        self._gone: list[Summary] = []
        self._source: object = None

    def read(self) -> Search[tuple[dict[str, Summary], list[Summary]]]:
        """Those of stored matches, by key from the oldest; and those of matches that are no longer here."""
        matches, keys = self._matches, self._matches.names()[::-1]
        while matches.to_count:
            self._finished.pop(matches.to_count.pop(), None)
        for number, key in enumerate([key for key in keys if key not in self._finished], 1):
            summary = matches.quick_summary(key)
            if summary is None or number % _SUMMARIES_IN_A_SLICE == 0:
                yield
            if (summary := summary or matches.summary(key)) and summary.winner is not None:
                self._finished[key] = result_of(summary)
        months = []
        for month in self._cleared.names():
            months.append(self._cleared.get(month))
            yield
        stored = {key: result for key in keys if (result := self._finished.get(key))}
        if self._source != (stored, months):
            gone = Counter(one for month in months for one in month.elements())
            gone.subtract(stored.values() if gone else ())
            self._source, self._gone = (stored, months), list(gone.elements())
        return stored, self._gone

    def clear(self, leaving: list[str], month: dict[str, Summary]) -> None:
        """Some of a month's matches go, and then their results, which may need that room, are kept."""
        results = {result_of(month[key]) for key in leaving}
        for key in leaving:
            self._matches.remove(key)
        # Results that are alike to the second cannot be told apart, so those that stay are counted in too.
        if alike := Counter(one for one in map(result_of, month.values()) if one and one in results):
            self._cleared.add(alike, month_of(next(iter(alike)).date))

    def delete(self, key: str) -> None:
        """With its result, even if it was once cleared."""
        summary = self._matches.summary(key)
        self._matches.remove(key)
        if result := summary and result_of(summary):
            self._cleared.update(lambda month: month - Counter([result]) or None, month_of(result.date))
