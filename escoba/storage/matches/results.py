"""The results of the stored matches and the cleared ones, which the statistics and the ladder count."""

from collections import Counter

from escoba.game.ladder import FIRST_FOR_A_LEARNER, FIRST_FOR_A_PLAYER, Ladder, climb, next_level
from escoba.game.summary import Summary, month_of, result_of
from escoba.slices import Search, Task, finish
from escoba.storage.collection import Shelf
from escoba.storage.matches.shelf import Matches
from escoba.storage.notes import Beaten, Experience

_SUMMARIES_IN_A_SLICE = 40


class Results:
    """A result never changes, so each finished match is read once: between taps, if there is time."""

    def __init__(
        self,
        matches: Matches,
        cleared: Shelf[Counter[Summary]],
        note: Shelf[Beaten],
        experience: Shelf[Experience],
    ) -> None:
        self._matches, self._cleared, self._note, self._experience = matches, cleared, note, experience
        self._finished: dict[str, Summary | None] = {}  # by key
        # These follow from `_source`, and are worked out again only when that has changed.
        self._source: object = None
        self._gone: list[Summary] = []
        self._ladder: Ladder | None = None
        self.recount()

    def recount(self) -> None:
        """When there is time."""
        self._task = Task(self._count_in_slices())

    def due(self) -> Task[None] | None:
        if self._matches.to_count and not self._task.is_running:
            self.recount()
        return self._task if self._task.is_running else None

    @property
    def beaten(self) -> frozenset[str]:
        """The regulars, at the last count in any tab."""
        return (self._note.find() or Beaten()).beaten

    @property
    def next_level(self) -> str | None:
        """The ladder's next regular, at the last count."""
        return next_level(self.beaten, self._first_level)

    @property
    def _first_level(self) -> str:
        experience = self._experience.find()
        return FIRST_FOR_A_PLAYER if experience and experience.already_played else FIRST_FOR_A_LEARNER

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
            self._source, self._gone, self._ladder = (stored, months), list(gone.elements()), None
        return stored, self._gone

    def ladder(self) -> Ladder:
        results = finish(self.read())
        ladder = self._ladder = self._ladder or climb(*results)
        if (beaten := frozenset(ladder.beaten)) != self.beaten:
            self._note.put(Beaten(beaten))
        return ladder._replace(first=self._first_level)

    def clear(self, leaving: list[str], month: dict[str, Summary]) -> None:
        """Some of a month's matches go, and then their results, which may need that room, are kept."""
        results = {result_of(month[key]) for key in leaving}
        for key in leaving:
            self._matches.remove(key)
        # Results that are alike to the second cannot be told apart, so those that stay are counted in too.
        if alike := Counter(one for one in map(result_of, month.values()) if one and one in results):
            self._cleared.add(alike, month_of(next(iter(alike)).date))

    def delete(self, key: str) -> None:
        """With its result, even if it was once cleared. But the only win over a regular still counts."""
        summary = self._matches.summary(key)
        if summary and self.ladder().gained(key):
            self.clear([key], {key: summary})
            return
        self._matches.remove(key)
        if result := summary and result_of(summary):
            self._cleared.update(lambda month: month - Counter([result]) or None, month_of(result.date))

    def _count_in_slices(self) -> Search[None]:
        yield from self.read()
        self.ladder()
