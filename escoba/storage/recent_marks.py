"""The marks of the last few matches, so that a review opens at once. They can all be worked out again."""

import re

from escoba.engine.match import Match
from escoba.game.coach.habits import HABITS
from escoba.game.coach.marks import GRADES, Mark, Marks
from escoba.storage.collection import Shelf
from escoba.storage.notes import MarkWords
from escoba.storage.store import Store

_MATCHES_KEPT = 3
_MARK = re.compile(
    rf"([0-9a-f]{{4}})([0-{len(GRADES) - 1}])([01])([0-{len(HABITS) - 1}])(\d{{1,4}})([+-]\d{{1,4}})",
    re.ASCII,
)


def _checks(match: Match) -> list[str]:
    """By place, a digest of the match so far. After an Undo, only the marks that still hold will agree."""
    checks, check = [], 0
    for position in match.rounds:
        for card in position.deck:
            check = (check * 41 + card) % 65_521
        for move in position.moves:
            check = ((check * 41 + move.card) * 43 + move.taken) % 65_521
            checks.append(f"{check:04x}")
    return checks


def _format_mark(check: str, mark: Mark) -> str:
    kinds = f"{GRADES.index(mark.grade)}{mark.is_exact:d}{HABITS.index(mark.habit)}"
    return f"{check}{kinds}{mark.lost}{mark.expected:+}"


class RecentMarks:
    def __init__(self, shelf: Shelf[MarkWords], store: Store) -> None:
        self._shelf, self._store = shelf, store
        self._texts = dict(shelf.get().matches)
        self._parsed: dict[str, Mark] = {}  # by word

    def of(self, key: str, match: Match) -> dict[int, Mark]:
        pairs = zip(_checks(match), self._texts.get(key, "").split(" "), strict=False)
        marks = {place: self._mark(word) for place, (check, word) in enumerate(pairs) if word[:4] == check}
        return {place: mark for place, mark in marks.items() if mark}

    def keep(self, key: str, match: Match, marks: Marks, spared: str | None) -> None:
        """Adds to those that it has. The `spared` match is never the one that makes room."""
        words = self._texts.pop(key, "").split(" ")
        checks = _checks(match)
        words += [""] * (len(checks) - len(words))
        for place, mark in marks.items():
            words[place] = _format_mark(checks[place], mark)
        self._texts[key] = " ".join(words)
        while len(self._texts) > _MATCHES_KEPT:
            del self._texts[next(other for other in self._texts if other != spared)]
        self._write()

    def forget(self, key: str) -> None:
        if self._texts.pop(key, None) is not None:
            self._write()

    def _write(self) -> None:
        # The matches themselves have first claim on what room there is.
        self._shelf.put(MarkWords(dict(self._texts)) if self._texts and not self._store.is_short else None)

    def _mark(self, word: str) -> Mark | None:
        if word not in self._parsed and (found := _MARK.fullmatch(word)):
            grade, is_exact, habit, lost, expected = map(int, found.groups()[1:])
            self._parsed[word] = Mark(GRADES[grade], bool(is_exact), lost, expected, HABITS[habit])
        return self._parsed.get(word)
