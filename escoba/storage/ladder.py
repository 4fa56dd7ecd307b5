"""Keeps the honours up with the results of the matches."""

from escoba.game.ladder.championship import DEALT, HOLDER, outcome_of
from escoba.game.ladder.honours import Honours
from escoba.game.ladder.next_match import FIRST_FOR_A_LEARNER, FIRST_FOR_A_PLAYER, NextMatch, next_match
from escoba.game.ladder.record import Record, record_of
from escoba.game.ladder.stars import FULL_WIN, rival_of
from escoba.game.regulars import REGULARS
from escoba.slices import Search, Task, finish
from escoba.storage.collection import Shelf
from escoba.storage.matches.results import Results
from escoba.storage.matches.shelf import Matches
from escoba.storage.notes import ClimbNotes, Experience


class Ladder:
    def __init__(
        self,
        matches: Matches,
        results: Results,
        honours: Shelf[Honours],
        notes: Shelf[ClimbNotes],
        experience: Shelf[Experience],
    ) -> None:
        self._matches, self._results = matches, results
        self._honours, self._notes, self._experience = honours, notes, experience
        self.needs_ratings = False  # the stored ones may give a third star, or a rival to offer
        self._counted: tuple[object, Record] | None = None  # with the results that it is the record of
        self.recount()

    def recount(self) -> None:
        """When there is time, after a start or an import."""
        self._task = Task(self._count_all())

    def due(self) -> Task[None] | None:
        if self._matches.to_count and not self._task.is_running:
            self._task = Task(self._count())
        return self._task if self._task.is_running else None

    @property
    def honours(self) -> Honours:
        """At the last count in any tab, so that the menu need read no match."""
        return self._honours.find() or Honours()

    @property
    def next_match(self) -> NextMatch:
        experience, notes = self._experience.find(), self._notes.find() or ClimbNotes()
        first = FIRST_FOR_A_PLAYER if experience and experience.already_played else FIRST_FOR_A_LEARNER
        return next_match(self.honours, first, notes.near or HOLDER)

    def earn(self, earned: dict[str, str]) -> None:
        self._keep(self.honours.adding(earned))

    def enter_final(self, date: str) -> None:
        self._keep(self.honours.with_finals({date: DEALT}))

    def record(self) -> Record:
        """It counts now, and brings the honours up to date."""
        stored, gone = results = finish(self._results.read())
        every = [*gone, *stored.values()]
        if self._counted is None or self._counted[0] != results:
            self._counted = results, record_of(every)
        honours, record = self.honours, self._counted[1]
        finals = (one for one in every if one.date in honours.finals and rival_of(one) == HOLDER)
        self._keep(honours.with_finals({one.date: outcome_of(one) for one in finals}).adding(record.earned))
        return record

    def _keep(self, honours: Honours) -> None:
        if honours != self.honours:
            self._honours.add(honours)

    def _count(self) -> Search[None]:
        yield from self._results.read()
        self.record()

    def _count_all(self) -> Search[None]:
        yield from self._count()
        self.needs_ratings = HOLDER in self.honours.beaten or FULL_WIN in map(self.honours.stars, REGULARS)
