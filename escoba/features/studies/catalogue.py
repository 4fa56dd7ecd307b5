"""The studies' positions. Each is replayed from its record only when it is opened."""

import json
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from escoba._language import Phrase, lazy
from escoba.app.device import Device
from escoba.bots.solver import QUICK_WORK_LIMIT
from escoba.engine.errors import EscobaError
from escoba.engine.fields import Json, as_integer, as_list, as_object
from escoba.engine.match import Match
from escoba.engine.record import parse_record
from escoba.engine.round import PLAYS_IN_A_ROUND
from escoba.game.analysis import solver_for
from escoba.game.studies import OwnStudy
from escoba.slices import finish
from escoba.ui.words import day_phrase

# The day of the pool's first position. Saved days depend on this and on the pool's order and length.
_FIRST_DAY = date(2026, 12, 1)


class Study(NamedTuple):
    name: str  # under which its progress is saved
    start: Match
    target: int
    themes: tuple[str, ...]
    title: Phrase
    intro: Phrase
    explanation: Phrase | None = None  # if it has none, one is made from the solver's lines


def _themes(entry: Json) -> tuple[str, ...]:
    return tuple(map(str, as_list(entry["themes"], "themes")))


def _study(entry: Json, name: str, *words: Phrase) -> Study:
    return Study(
        name, parse_record(entry), as_integer(entry["target"], "target", 0, 99), _themes(entry), *words
    )


def personal_study(own: OwnStudy) -> Study:
    margins = finish(solver_for(own.record, QUICK_WORK_LIMIT).margins()).values()
    if min(margins) == max(margins):
        raise EscobaError(lazy("every play in it is as good as any other"))
    intro = lazy("From one of your matches. Find the best play.")
    return Study(own.name, own.record, max(margins), (), personal_title(own), intro)


class Course:
    """The twenty, numbered from 1."""

    def __init__(self, text: bytes) -> None:
        self._entries: list[Json] = json.loads(text)
        self.numbers = range(1, len(self._entries) + 1)

    def title(self, number: int) -> Phrase:
        return Phrase(str(self._entries[number - 1]["title"]))

    def cards(self, number: int) -> int:
        """How many each player holds."""
        (position,) = as_list(self._entries[number - 1]["rounds"], "rounds")
        return (PLAYS_IN_A_ROUND - len(as_list(as_object(position, "a round")["moves"], "moves"))) // 2

    def study(self, number: int) -> Study:
        entry = self._entries[number - 1]
        title = lazy("{number}. {title}", number=number, title=self.title(number))
        return _study(
            entry, str(number), title, Phrase(str(entry["intro"])), Phrase(str(entry["explanation"]))
        )


@lru_cache(1)
def course_of(device: Device) -> Course:
    return Course(device.read_course())


class Pool:
    """The positions for the daily study and for practice, numbered from 1."""

    def __init__(self, text: str) -> None:
        self._entries = [as_object(entry, "a study") for entry in as_list(json.loads(text), "the pool")]
        self.numbers = range(1, len(self._entries) + 1)

    def number_on(self, day: date) -> int:
        return (day - _FIRST_DAY).days % len(self._entries) + 1

    def with_theme(self, theme: str, today: date) -> list[int]:
        """Those whose day is furthest off come first, and today's last, so that practice spoils little."""
        turn = self.number_on(today)
        numbers = (number for number in self.numbers if theme in _themes(self._entries[number - 1]))
        return sorted(numbers, key=lambda number: (turn - 1 - number) % len(self._entries))

    def study(self, number: int, name: str, title: Phrase, intro: Phrase) -> Study:
        return _study(self._entries[number - 1], name, title, intro)


def personal_title(own: OwnStudy) -> Phrase:
    number = len(own.record.round.moves) + 1
    return lazy("Your match of {day}, play {number}", day=day_phrase(own.on), number=number)
