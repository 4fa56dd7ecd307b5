"""What the player has done in each study. Each has a key of its own, so damage to one spares the rest."""

import re
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from escoba._language import lazy
from escoba.engine.errors import EscobaError, MalformedError, quote
from escoba.engine.fields import Json, as_integer, as_list, as_object, check_format, required
from escoba.engine.moves import Move
from escoba.engine.notation import format_move, parse_move
from escoba.storage.store import Store

HINTS = 2
MOST_SLIPS = 999
_STUDY = "study:"
_PROGRESS_FORMAT = 1
_NAME = r"[0-9]{1,4}|practice/[0-9]{1,4}|daily/[0-9]{4}-[0-9]{2}-[0-9]{2}|own/[0-9a-f]{8}"


class Solved(NamedTuple):
    """The first success, and what it took."""

    on: date
    hints: int
    slips: int


class Progress(NamedTuple):
    moves: tuple[Move, ...] = ()  # both sides', in the latest attempt
    hints: int = 0  # spent
    slips: int = 0  # plays that threw the target away
    solved: Solved | None = None

    def merged(self, other: "Progress") -> "Progress":
        """Keeps every success and every spent hint, and this attempt if there is one."""
        successes = [solved for solved in (self.solved, other.solved) if solved]
        return Progress(
            self.moves or other.moves,
            max(self.hints, other.hints),
            max(self.slips, other.slips),
            min(successes, default=None),
        )


def _format_progress(progress: Progress) -> Json:
    solved = progress.solved
    return {
        "format": _PROGRESS_FORMAT,
        "moves": [format_move(move) for move in progress.moves],
        "hints": progress.hints,
        "slips": progress.slips,
        "solved": solved and solved._asdict() | {"on": solved.on.isoformat()},
    }


def _parse_costs(saved: Json) -> tuple[int, int]:
    hints = as_integer(required(saved, "hints"), "hints", 0, HINTS)
    return hints, as_integer(required(saved, "slips"), "slips", 0, MOST_SLIPS)


def parse_day(text: object) -> date:
    try:
        return date.fromisoformat(str(text))
    except ValueError:
        raise MalformedError(
            lazy("a date must look like 2026-12-25, not {value}", value=quote(text))
        ) from None


def _parse_progress(data: object) -> Progress:
    saved = as_object(data, lazy("a study's progress"))
    check_format(saved, _PROGRESS_FORMAT)
    moves = tuple(map(parse_move, as_list(required(saved, "moves"), "moves")))
    if required(saved, "solved") is None:
        return Progress(moves, *_parse_costs(saved))
    solved = as_object(saved["solved"], "solved")
    return Progress(
        moves, *_parse_costs(saved), Solved(parse_day(required(solved, "on")), *_parse_costs(solved))
    )


def parse_entries(data: object) -> dict[str, Progress]:
    """Reads what `StudyProgress.export` wrote."""
    entries = {}
    for name, saved in as_object(data, "studies").items():
        if not re.fullmatch(_NAME, name):
            raise MalformedError(lazy("{name} does not name a study", name=quote(name)))
        try:
            entries[name] = _parse_progress(saved)
        except EscobaError as error:
            raise type(error)(lazy("study {name}: {cause}", name=name, cause=error.wording)) from None
    return entries


class StudyProgress:
    def __init__(self, store: Store) -> None:
        self._store = store

    def names(self, prefix: str = "") -> list[str]:
        names = (key.removeprefix(_STUDY) for key in self._store.keys_under(_STUDY + prefix))
        return [name for name in names if re.fullmatch(_NAME, name)]

    def get(self, name: str) -> Progress:
        key, store = _STUDY + name, self._store
        if store.is_unsaved(key) and store.changed_elsewhere(key):
            own = store.load(key, _parse_progress) or Progress()
            store.yield_to_other_tab(key)
            self.put(name, self.get(name).merged(own))
        return store.load(key, _parse_progress) or Progress()

    def get_checked(self, name: str, check: Callable[[tuple[Move, ...]], object]) -> Progress:
        """If the check refuses the attempt's moves, the save is set aside and all but they are kept."""
        progress = self.get(name)
        if progress.moves and self._store.load(_STUDY + name, lambda _: check(progress.moves)) is None:
            progress = progress._replace(moves=())
            self.put(name, progress)
        return progress

    def put(self, name: str, progress: Progress) -> None:
        self._store.save(_STUDY + name, _format_progress(progress))

    def forget(self, name: str) -> None:
        self._store.remove(_STUDY + name)

    def changed_elsewhere(self, name: str) -> bool:
        return self._store.changed_elsewhere(_STUDY + name)

    def export(self) -> Json:
        entries = {name: self.get(name) for name in self.names()}
        return {name: _format_progress(entry) for name, entry in entries.items() if entry != Progress()}

    def merge(self, entries: dict[str, Progress]) -> None:
        for name, progress in entries.items():
            self.put(name, self.get(name).merged(progress))
