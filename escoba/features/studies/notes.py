"""What this device remembers of a study besides its progress. It matters little, so backups omit it."""

from typing import NamedTuple

from escoba.engine.fields import as_list, as_object, check_format, required
from escoba.engine.moves import Move
from escoba.engine.notation import format_move, parse_move
from escoba.storage.store import Store

_KEY = "study-notes:"
_FORMAT = 1

Line = tuple[Move, ...]  # both sides' plays, from the start of the study


class Notes(NamedTuple):
    hinted: tuple[Line, ...] = ()  # the way to each position in which a hint was spent
    solution: Line = ()  # of a daily study, once a new attempt has taken its place


def _format_line(line: Line) -> list[str]:
    return [format_move(move) for move in line]


def _parse_line(data: object) -> Line:
    return tuple(map(parse_move, as_list(data, "moves")))


def _parse(data: object) -> Notes:
    saved = as_object(data, "notes")
    check_format(saved, _FORMAT)
    hinted = as_list(required(saved, "hinted"), "hinted")
    return Notes(tuple(map(_parse_line, hinted)), _parse_line(required(saved, "solution")))


class StudyNotes:
    def __init__(self, store: Store, name: str) -> None:
        self._store, self._key = store, _KEY + name

    def get(self) -> Notes:
        return self._store.load(self._key, _parse) or Notes()

    def put(self, notes: Notes) -> None:
        hinted, solution = [_format_line(line) for line in notes.hinted], _format_line(notes.solution)
        self._store.save(self._key, {"format": _FORMAT, "hinted": hinted, "solution": solution})

    def forget(self) -> None:
        self._store.remove(self._key)
