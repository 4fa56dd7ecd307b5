"""Work done in slices. A caller pauses a search by waiting, and cancels it by dropping it."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

from escoba.engine.errors import EscobaError

_Answer = TypeVar("_Answer")
Search: TypeAlias = Generator[None, None, _Answer]


class WorkLimitError(EscobaError):
    """A position with more lines than a search will try."""


def finish(search: Search[_Answer]) -> _Answer:
    """Runs a search to its end, without pausing."""
    try:
        while True:
            next(search)
    except StopIteration as stop:
        answer: _Answer = stop.value
        return answer
