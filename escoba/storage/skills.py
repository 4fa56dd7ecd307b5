"""How well each match was played. It is kept apart from the matches, so it outlasts clearing them."""

import re
from collections import defaultdict
from collections.abc import Iterable

from escoba._language import lazy
from escoba.engine.errors import MalformedError, quote
from escoba.engine.fields import Json, as_list, as_object, check_format, required
from escoba.game.habits import HABITS
from escoba.game.record import parse_date
from escoba.game.skill import CostlyPlay, MatchSkill
from escoba.storage.cleared import month_of
from escoba.storage.store import Store

_KEY = "skill:"
_FORMAT = 1
_LONGEST = 97  # with its quotes and comma, a hundred characters
_TABLES = ((2, 2), (3, 3), (4, 2), (4, 4))  # players and sides
_LETTERS = "tuvwxyz"  # for the habits; none is a hexadecimal digit
_NUMBER = "[0-9a-f]{1,5}"
_LINE = re.compile(
    rf"(\d{{14}})([0-9a-f]{{4}})([0-3])(?!0+,)({_NUMBER},-?{_NUMBER}(?:,{_NUMBER}){{{4 + len(HABITS)}}})"
    rf"((?: {_NUMBER}[{_LETTERS}]{_NUMBER}){{0,4}})",
    re.ASCII,
)
_COSTLY = re.compile(f"({_NUMBER})([{_LETTERS}])({_NUMBER})")


def _format_line(skill: MatchSkill) -> str:
    table = _TABLES.index((skill.players, skill.sides))
    counts = skill.rounds, skill.margin, skill.partner, skill.others, skill.sevens, skill.sevens_of_coins
    line = re.sub(r"\D", "", skill.date) + f"{skill.deal}{table}"
    line += ",".join(f"{number:x}" for number in (*counts, *skill.habits))
    for place, habit, lost in skill.costly:
        longer = f"{line} {place:x}{_LETTERS[HABITS.index(habit)]}{lost:x}"
        line = longer if len(longer) <= _LONGEST else line
    return line


def _parse_line(line: object) -> MatchSkill:
    found = _LINE.fullmatch(line) if isinstance(line, str) else None
    if found is None:
        raise MalformedError(lazy("{value} is not a summary of how a match was played", value=quote(line)))
    moment, deal, table, figures, plays = found.groups()
    date = "{}{}-{}-{}T{}:{}:{}Z".format(*(moment[start : start + 2] for start in range(0, 14, 2)))
    rounds, margin, partner, others, sevens, of_coins, *habits = [int(one, 16) for one in figures.split(",")]
    costly = tuple(
        CostlyPlay(int(place, 16), HABITS[_LETTERS.index(letter)], int(lost, 16))
        for place, letter, lost in _COSTLY.findall(plays)
    )
    counts = rounds, margin, partner, others, sevens, of_coins
    return MatchSkill(date, deal, *_TABLES[int(table)], *counts, tuple(habits), costly)


def _format(skills: Iterable[MatchSkill]) -> Json:
    return {"format": _FORMAT, "matches": [_format_line(skill) for skill in sorted(skills)]}


def _parse(data: object) -> list[MatchSkill]:
    saved = as_object(data, "skill")
    check_format(saved, _FORMAT)
    return [_parse_line(line) for line in as_list(required(saved, "matches"), "matches")]


class Skills:
    """A key for each month, so that damage to one spares the rest. A match is known by its date and deal."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def months(self) -> list[str]:
        """From the oldest."""
        return [key.removeprefix(_KEY) for key in self._store.keys_under(_KEY)]

    def text_of(self, month: str) -> str | None:
        return self._store.text(_KEY + month)

    def of_month(self, month: str) -> list[MatchSkill]:
        """From the oldest."""
        return self._store.load(_KEY + month, _parse) or []

    def latest(self, count: int) -> list[MatchSkill]:
        """From the oldest of them."""
        skills: list[MatchSkill] = []
        for month in reversed(self.months()):
            if len(skills) < count:
                skills = self.of_month(month) + skills
        return skills[-count:]

    def find(self, date: str, deal: str) -> MatchSkill | None:
        return next((skill for skill in self.of_month(month_of(date)) if skill[:2] == (date, deal)), None)

    def remove(self, date: str, deal: str) -> None:
        skills = self.of_month(month_of(date))
        kept = [skill for skill in skills if skill[:2] != (date, deal)]
        if kept and kept != skills:
            self._store.save(_KEY + month_of(date), _format(kept))
        elif skills and not kept:
            self._store.remove(_KEY + month_of(date))

    def export(self) -> Json | None:
        skills = [skill for month in self.months() for skill in self.of_month(month)]
        return _format(skills) if skills else None

    @staticmethod
    def parse(data: object) -> list[MatchSkill]:
        """From a backup."""
        return [skill._replace(date=parse_date(skill.date)) for skill in _parse(data)]

    def merge(self, skills: Iterable[MatchSkill]) -> None:
        """A match that is here already keeps its figures."""
        by_month: dict[str, list[MatchSkill]] = defaultdict(list)
        for skill in skills:
            by_month[month_of(skill.date)].append(skill)
        for month, arriving in by_month.items():
            by_match = {skill[:2]: skill for skill in (*arriving, *self.of_month(month))}
            self._store.save(_KEY + month, _format(by_match.values()))
