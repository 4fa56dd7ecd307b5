"""How well each match was played. It is kept apart from the matches, so it outlasts clearing them."""

import re
from contextlib import suppress
from datetime import datetime
from typing import Annotated, NamedTuple

from escoba._language import lazy
from escoba.engine.errors import MalformedError, quote
from escoba.game.coach.habits import HABITS
from escoba.game.coach.skill import CostlyPlay, MatchSkill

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


def line_name(date: str, deal: str) -> str:
    return re.sub(r"\D", "", date) + deal


def format_line(skill: MatchSkill) -> str:
    table = _TABLES.index((skill.players, skill.sides))
    counts = skill.rounds, skill.margin, skill.partner, skill.others, skill.sevens, skill.sevens_of_coins
    line = f"{line_name(skill.date, skill.deal)}{table}"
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


def decode_line(line: str) -> MatchSkill:
    figures, _space, plays = line[_NAME + 1 :].partition(" ")
    rounds, margin, partner, others, sevens, of_coins, *habits = [int(one, 16) for one in figures.split(",")]
    costly = tuple(
        CostlyPlay(int(place, 16), HABITS[_LETTERS.index(letter)], int(lost, 16))
        for place, letter, lost in _COSTLY.findall(plays)
    )
    counts = rounds, margin, partner, others, sevens, of_coins
    return MatchSkill(_date(line), line[14:_NAME], *_TABLES[int(line[_NAME])], *counts, tuple(habits), costly)


class SkillMonth(NamedTuple):
    """Checking a line is much quicker than decoding it, so only those that are asked for are decoded."""

    matches: tuple[Annotated[str, _checked], ...] = ()  # from the oldest


def merge_months(one: SkillMonth, other: SkillMonth) -> SkillMonth:
    by_match = {line[:_NAME]: line for line in sorted((*one.matches, *other.matches))}
    return one if one == other else SkillMonth(tuple(by_match.values()))
