"""How far the player has climbed. It all follows from the stored matches and the cleared results."""

from collections import Counter
from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from escoba.engine.fields import to_text
from escoba.game.regulars import REGULARS
from escoba.slices import Search, Task, finish
from escoba.storage.cleared import ClearedResults, result_of
from escoba.storage.saved_match import Summary

if TYPE_CHECKING:
    from escoba.storage.saves import Saves

# Who is beaten, so that the menu need read no match. web/shell/picture.js names it too.
_NOTE = "ladder"
_FORMAT = 1
_SUMMARIES_IN_A_SLICE = 40


def next_level(beaten: Collection[str]) -> str | None:
    """The one above the highest win. From the top, the strongest who was passed over."""
    levels = list(REGULARS)
    above = max((levels.index(level) + 1 for level in beaten), default=0)
    return next((level for level in levels[above:] + levels[:above][::-1] if level not in beaten), None)


class Ladder(NamedTuple):
    wins: Counter[str]  # by level, in two-player matches that are not practice
    losses: Counter[str]
    run: int  # the latest wins in a row against computers, at any table
    only_wins: dict[str, str]  # by its key, the level of each match that is the only win over a regular

    @property
    def beaten(self) -> tuple[str, ...]:
        return tuple(level for level in REGULARS if self.wins[level])

    @property
    def next(self) -> str | None:
        return next_level(self.beaten)

    def gained(self, key: str | None) -> str | None:
        """The level of the rung that a saved match gained, if it gained one."""
        return self.only_wins.get(key or "")


class _Outcome(NamedTuple):
    date: str
    is_won: bool
    level: str | None  # of the only rival
    result: Summary


def _outcome(summary: Summary) -> _Outcome | None:
    """Of a finished match that one person played against computers, unless it was practice."""
    result = result_of(summary)
    if result is None or result.is_practice or result.players.is_shared:
        return None
    first, *others = (seat.level for seat in result.players.seats if seat.level)
    return _Outcome(result.date, result.winner == result.players.sides[0], None if others else first, result)


def _tally(stored: dict[str, _Outcome], cleared: list[_Outcome]) -> Ladder:
    """`stored` runs from the oldest. A cleared match that a backup has brought back counts once."""
    outcomes = list(stored.values())
    if cleared:
        outcomes = [*(Counter(cleared) - Counter(outcomes)).elements(), *outcomes]
    outcomes.sort(key=lambda outcome: outcome.date)
    wins = Counter(one.level for one in outcomes if one.level and one.is_won)
    losses = Counter(one.level for one in outcomes if one.level and not one.is_won)
    run = next((count for count, one in enumerate(reversed(outcomes)) if not one.is_won), len(outcomes))
    only = {
        key: one.level for key, one in stored.items() if one.is_won and one.level and wins[one.level] == 1
    }
    return Ladder(wins, losses, run, only)


class LadderCounter:
    """A result never changes, so each finished match is read once: between taps, if there is time."""

    def __init__(self, saves: "Saves") -> None:
        self._saves = saves
        self._finished: dict[str, _Outcome | None] = {}  # by key
        self._cleared: dict[str | None, list[_Outcome]] = {}  # by a month's text
        self._last: tuple[object, Ladder] | None = None
        self._unsaved_note: str | None = None
        self.recount()

    def recount(self) -> None:
        """When there is time."""
        self._task = Task(self._count_in_slices())

    def due(self) -> Task[None] | None:
        return self._task if self._task.is_running else None

    @property
    def noted(self) -> tuple[str, ...]:
        """Who was beaten at the last count, in any tab. A note that says anything else is written afresh."""
        text = self._unsaved_note or self._saves.store.text(_NOTE) or ""
        return tuple(level for level in REGULARS if f'"{level}"' in text)

    def count(self) -> Ladder:
        keys, months = finish(self._read())
        if self._last is None or self._last[0] != (keys, months):
            stored = {key: outcome for key in keys if (outcome := self._finished[key])}
            cleared = [outcome for text in months for outcome in self._cleared[text]]
            self._last = (keys, months), _tally(stored, cleared)
        self._note(self._last[1].beaten)
        return self._last[1]

    def _count_in_slices(self) -> Search[None]:
        yield from self._read()
        self.count()

    def _read(self) -> Search[tuple[list[str], list[str | None]]]:
        """Gives the keys of the finished matches, oldest first, and the texts of the cleared months."""
        saves, cleared = self._saves, ClearedResults(self._saves.store)
        keys = saves.match_keys()[::-1]
        for number, key in enumerate([key for key in keys if key not in self._finished], 1):
            summary = saves.quick_summary(key)
            if summary is None or number % _SUMMARIES_IN_A_SLICE == 0:
                yield
            if (summary := summary or saves.summary(key)) and summary.winner is not None:
                self._finished[key] = _outcome(summary)
        months = []
        for month in cleared.months():
            months.append(text := cleared.text_of(month))
            if text not in self._cleared:
                self._cleared[text] = list(filter(None, map(_outcome, cleared.of_month(month).elements())))
                yield
        return [key for key in keys if key in self._finished], months

    def _note(self, beaten: tuple[str, ...]) -> None:
        store, text = self._saves.store, to_text({"format": _FORMAT, "beaten": list(beaten)})
        self._unsaved_note = None
        if not beaten and store.text(_NOTE) is not None:
            store.remove(_NOTE)
        elif beaten and store.text(_NOTE) != text and not store.write_if_room(_NOTE, text):
            self._unsaved_note = text


def ladder(saves: "Saves") -> Ladder:
    return saves.ladder_counter.count()


def delete_keeping_rung(saves: "Saves", key: str) -> None:
    """The only win over a regular leaves its result behind, as a cleared match does."""
    summary = saves.summary(key) if ladder(saves).gained(key) else None
    saves.delete(key)
    if summary and (result := result_of(summary)):
        ClearedResults(saves.store).merge(Counter([result]))
