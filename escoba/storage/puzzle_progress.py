"""The puzzles that have been tried, the rating that they give, and the run."""

from collections.abc import Mapping
from typing import NamedTuple

from escoba.engine.fields import Json, as_integer, as_list, as_object, check_format, required
from escoba.storage.store import Store

KEY = "puzzles"
_FORMAT = 1
MISSES_IN_A_RUN = 3
HIGHEST_RATING = 3000
_MOST = 10**9


class Run(NamedTuple):
    solved: int = 0
    missed: int = 0

    @property
    def is_over(self) -> bool:
        return self.missed >= MISSES_IN_A_RUN


class PuzzleProgress(NamedTuple):
    tries: Mapping[int, int] = {}  # by id
    solved: int = 0  # at the first try
    rating: int | None = None  # until the first try
    run: Run = Run()
    best_run: int = 0


def _format(progress: PuzzleProgress) -> Json:
    # Nearly all are tried once, so a list for each number of tries is the shortest.
    counts = sorted(set(progress.tries.values()))
    tries = [[count, *(one for one, made in progress.tries.items() if made == count)] for count in counts]
    return {"format": _FORMAT, **progress._asdict(), "tries": tries, "run": progress.run._asdict()}


def _count(saved: Json, key: str, highest: int = _MOST) -> int:
    return as_integer(required(saved, key), key, 0, highest)


def _parse(data: object) -> PuzzleProgress:
    saved = as_object(data, KEY)
    check_format(saved, _FORMAT)
    tries, run = dict[int, int](), as_object(required(saved, "run"), "run")
    for row in as_list(required(saved, "tries"), "tries"):
        numbers = [as_integer(number, "tries", 0, _MOST) for number in as_list(row, "tries")]
        tries |= dict.fromkeys(numbers[1:], numbers[0])
    return PuzzleProgress(
        tries,
        _count(saved, "solved"),
        None if required(saved, "rating") is None else _count(saved, "rating", HIGHEST_RATING),
        Run(_count(run, "solved"), _count(run, "missed", MISSES_IN_A_RUN)),
        _count(saved, "best_run"),
    )


class PuzzleSaves:
    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self) -> PuzzleProgress:
        return self._store.load(KEY, _parse) or PuzzleProgress()

    def put(self, progress: PuzzleProgress) -> None:
        self._store.save(KEY, _format(progress))

    def export(self) -> Json | None:
        progress = self.get()
        return _format(progress) if progress.tries else None

    parse = staticmethod(_parse)

    def merge(self, arriving: PuzzleProgress) -> None:
        """The rating that rests on more puzzles is kept. A backup cannot take back a run's misses."""
        own = self.get()
        fuller = max(own, arriving, key=lambda progress: len(progress.tries))
        tries = {one: max(count, own.tries.get(one, 0)) for one, count in arriving.tries.items()}
        run, best_run = (own if own.tries else arriving).run, max(own.best_run, arriving.best_run)
        self.put(fuller._replace(tries={**own.tries, **tries}, run=run, best_run=best_run))
