"""How well each match was played. It is kept apart from the matches, so it outlasts clearing them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime

from escoba._language import lazy
from escoba.engine.errors import MalformedError, quote
from escoba.engine.fields import Json, as_list, as_object, check_format, required
from escoba.game.coach.habits import HABITS
from escoba.game.coach.skill import CostlyPlay, MatchSkill
from escoba.storage.cleared import month_of
from escoba.storage.store import Store

_KEY = "skill:"
_FORMAT = 1
_LONGEST = 97  # with its quotes and comma, a hundred characters
_TABLES = ((2, 2), (3, 3), (4, 2), (4, 4))  # players and sides
_LETTERS = "tuvwxyz"  # for the habits; none is a hexadecimal digit
_NUMBER = "[0-9a-f]{1,5}"
_LINE = re.compile(
    rf"\d{{14}}[0-9a-f]{{4}}[0-3](?!0+,){_NUMBER},-?{_NUMBER}(?:,{_NUMBER}){{{4 + len(HABITS)}}}"
    rf"(?: {_NUMBER}[{_LETTERS}]{_NUMBER}){{0,4}}",
    re.ASCII,
)
_NAME = 18  # a line begins with the date and the deal, which name its match
_COSTLY = re.compile(f"({_NUMBER})([{_LETTERS}])({_NUMBER})")


def _name(date: str, deal: str) -> str:
    return re.sub(r"\D", "", date) + deal


def _format_line(skill: MatchSkill) -> str:
    table = _TABLES.index((skill.players, skill.sides))
    counts = skill.rounds, skill.margin, skill.partner, skill.others, skill.sevens, skill.sevens_of_coins
    line = f"{_name(skill.date, skill.deal)}{table}"
    line += ",".join(f"{number:x}" for number in (*counts, *skill.habits))
    for place, habit, lost in skill.costly:
        longer = f"{line} {place:x}{_LETTERS[HABITS.index(habit)]}{lost:x}"
        line = longer if len(longer) <= _LONGEST else line
    return line


def _date(line: str) -> str:
    return f"{line[:4]}-{line[4:6]}-{line[6:8]}T{line[8:10]}:{line[10:12]}:{line[12:14]}Z"


def _checked(line: object) -> str:
    if isinstance(line, str) and len(line) <= _LONGEST and _LINE.fullmatch(line):
        with suppress(ValueError):
            datetime.fromisoformat(f"{line[:8]}T{line[8:14]}")
            return line
    raise MalformedError(lazy("{value} is not a summary of how a match was played", value=quote(line)))


def _decode(line: str) -> MatchSkill:
    figures, _space, plays = line[_NAME + 1 :].partition(" ")
    rounds, margin, partner, others, sevens, of_coins, *habits = [int(one, 16) for one in figures.split(",")]
    costly = tuple(
        CostlyPlay(int(place, 16), HABITS[_LETTERS.index(letter)], int(lost, 16))
        for place, letter, lost in _COSTLY.findall(plays)
    )
    counts = rounds, margin, partner, others, sevens, of_coins
    return MatchSkill(_date(line), line[14:_NAME], *_TABLES[int(line[_NAME])], *counts, tuple(habits), costly)


def _format(lines: Iterable[str]) -> Json:
    return {"format": _FORMAT, "matches": sorted(lines)}


def _parse(data: object) -> list[str]:
    saved = as_object(data, "skill")
    check_format(saved, _FORMAT)
    return [_checked(line) for line in as_list(required(saved, "matches"), "matches")]


class Skills:
    """A key for each month, so that damage to one spares the rest. A match is known by its date and deal.

    Checking a line is much quicker than decoding it, so only those that are asked for are decoded.
    """

    def __init__(self, store: Store) -> None:
        self._store = store

    def months(self) -> list[str]:
        """From the oldest."""
        return [key.removeprefix(_KEY) for key in self._store.keys_under(_KEY)]

    def text_of(self, month: str) -> str | None:
        return self._store.text(_KEY + month)

    def of_month(self, month: str) -> list[MatchSkill]:
        """From the oldest."""
        return list(self.each_of_month(month))

    def each_of_month(self, month: str) -> Iterator[MatchSkill]:
        """The same, for a caller who works in slices."""
        return map(_decode, self._lines(month))

    def latest(self, count: int, months: Sequence[str] | None = None) -> list[MatchSkill]:
        """From the oldest of them. Listing the months is slow in a full storage, so they may be given."""
        lines: list[str] = []
        for month in reversed(self.months() if months is None else months):
            if len(lines) < count:
                lines = self._lines(month) + lines
        return [_decode(line) for line in lines[-count:]]

    def find(self, date: str, deal: str) -> MatchSkill | None:
        name = _name(date, deal)
        return next((_decode(line) for line in self._lines(month_of(date)) if line[:_NAME] == name), None)

    def remove(self, date: str, deal: str) -> None:
        name, lines = _name(date, deal), self._lines(month_of(date))
        kept = [line for line in lines if line[:_NAME] != name]
        if kept and kept != lines:
            self._store.save(_KEY + month_of(date), _format(kept))
        elif lines and not kept:
            self._store.remove(_KEY + month_of(date))

    def export(self) -> Json | None:
        lines = [line for month in self.months() for line in self._lines(month)]
        return _format(lines) if lines else None

    @staticmethod
    def parse(data: object) -> list[MatchSkill]:
        """From a backup."""
        return [_decode(line) for line in _parse(data)]

    def merge(self, skills: Iterable[MatchSkill]) -> None:
        """A match that is here already keeps its figures."""
        by_month: dict[str, list[str]] = defaultdict(list)
        for skill in skills:
            by_month[month_of(skill.date)].append(_format_line(skill))
        for month, arriving in by_month.items():
            by_match = {line[:_NAME]: line for line in (*arriving, *self._lines(month))}
            self._store.save(_KEY + month, _format(by_match.values()))

    def _lines(self, month: str) -> list[str]:
        return self._store.load(_KEY + month, _parse) or []
