"""The entrants in a list, however it was typed or wherever it was pasted from."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from escoba.game.names import LONGEST_NAME, cut_name, plain_name, tidy_name
from escoba.game.scorekeeping.tournament.facts import PAIRS, SINGLES, Names

LONGEST_ENTRANT = 24

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_DASHES = "\\-\u2013\u2014"
_NUMBER = rf"[(#]?\d{{1,2}}(?:\ufe0f?\u20e3| ?[.):ºª°{_DASHES}]+)"
_MARK = re.compile(rf"\W*?{_NUMBER}|[^\w\s\"'«“(¡¿<\[,;]+")
_BARE_NUMBER = re.compile(r"^\d{1,2} +")
_NEXT_NUMBER = re.compile(rf"(?<=\s)(?=\d{{1,2}}[.)][{_DASHES}]? ?[^\W\d])")
_CELLS = re.compile(r"[\t,;|•]")
_AND = re.compile(r"(?:^| )(?:y|and|con|e(?= h?[ií])) ", re.IGNORECASE)
_SIGNS = re.compile(rf"[&+]|(?<!<)/| [{_DASHES}]|[{_DASHES}] |[\u2013\u2014]")
_HYPHEN = re.compile(r"(?<=[^\W\d])-(?=[^\W\d])")
_WRAPPING = ' "«»“”*_~@'
_HEADING = re.compile(
    r"(n\.?[o°]\.?|#|num(ero)?|nombres?|jugador(a|es|as)?|parejas?|equipos?|participantes?"
    r"|names?|players?|pairs?|teams?) ?[12]?"
)


class NameList(NamedTuple):
    teams: str  # as chosen, or else as the list suggests
    entrants: list[Names]  # with pairs to be drawn, each person
    left_out: list[str]  # what was taken for a title, or for no name


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


@lru_cache(256)
def _name(text: str) -> str:
    """One that is too long is kept whole, to be shown as it was typed."""
    name = " ".join(text.split()).strip(_WRAPPING)
    if not re.search(r"\b\w\.$", name):  # the stop of an initial stays
        name = name.rstrip(".…!" + _WRAPPING)
    return name if is_too_long(name) else cut_name(name, LONGEST_ENTRANT).strip()


@lru_cache(256)
def is_too_long(name: str) -> bool:
    return cut_name(name, LONGEST_ENTRANT) != cut_name(name, LONGEST_ENTRANT + 2)


def _unmarked(text: str) -> str:
    """Without the number or the bullet before it."""
    mark = _MARK.match(text := text.strip())
    return text[mark.end() :].strip() if mark and (text[mark.end() :] or mark[0].isascii()) else text


def _is_heading(line: str) -> bool:
    return all(_HEADING.fullmatch(plain_name(cell)) for cell in _CELLS.split(line) if cell.strip())


def _is_title(first: str, rest: list[str]) -> bool:
    """Over a list that is numbered from 1, or whose lines all have a bullet that it lacks."""
    if len(rest) < 3 or re.match(r"\W*\d", first):
        return False
    bullet = rest[0][0]
    is_bulleted = not bullet.isalnum() and first[0] != bullet and all(line[0] == bullet for line in rest)
    return is_bulleted or bool(re.match(r"\W*1(?!\d)", rest[0]))


def _lines(text: str, left_out: list[str]) -> list[str]:
    lines = [line.strip() for line in _INVISIBLE.sub("", text).splitlines() if _name(line)]
    lines = [part for line in lines for part in (_NEXT_NUMBER.split(line) if line[0] == "1" else [line])]
    if len(lines) > 1 and sum(bool(_BARE_NUMBER.match(line)) for line in lines) >= max(2, len(lines) - 1):
        lines = [_BARE_NUMBER.sub("- ", line) for line in lines]
    first, rest = lines[0] if lines else "", lines[1:]
    is_numbered = first[-1:] == "1" and f"{first[:-1]}2" in rest  # "Pair 1" is then an entrant
    if rest and ((_is_heading(first) and not is_numbered) or _is_title(first, rest)):
        left_out.append(lines.pop(0))
    kept = []
    for line in map(_unmarked, lines):
        # "Coming:" is a title, and in "Pair 1: Ana and Luis" or a line of a chat the names come last.
        before, colon, after = line.rpartition(":")
        if colon and not _name(after):
            left_out.append(line)
        else:
            kept.append(after if _has_letters(after) else before or after)
    # In "Ana, Luis; Eva, Pau" a semicolon ends a row.
    return [row for line in kept for row in (line.split(";") if "," in line else [line])]


def _groups(cell: str) -> list[Names]:
    """In "Ana/Luis y Eva/Pau" the signs join the pairs, and the word only ends the list."""
    parts = [tuple(filter(None, map(_name, _SIGNS.split(part)))) for part in _AND.split(cell)]
    groups = parts if sum(len(part) == 2 for part in parts) > 1 else [sum(parts, ())]
    return [group for group in groups if group]


def _rows(text: str, left_out: list[str]) -> list[list[Names]]:
    lines = [
        [" ".join(_unmarked(cell).split()) for cell in _CELLS.split(line)] for line in _lines(text, left_out)
    ]
    cells = [cell for line in lines for cell in line if _has_letters(cell)]
    # A bare hyphen is part of a name such as Mari-Luz, unless every entry has one.
    hyphen = "/" if cells[2:] and all(map(_HYPHEN.search, cells)) else "-"
    rows = [[group for cell in line for group in _groups(_HYPHEN.sub(hyphen, cell))] for line in lines]
    if any(_has_letters(name) for row in rows for group in row for name in group):
        # Beside names, a number is a row's or a telephone's.
        is_number = re.compile(r"[\d\s.()-]+").fullmatch
        left_out += [name for row in rows for group in row for name in group if is_number(name) and name[2:]]
        rows = [[tuple(name for name in group if not is_number(name)) for group in row] for row in rows]
    return [kept for row in rows if (kept := [group for group in row if group])]


def _looks_like_pairs(groups: list[Names], cells: int) -> bool:
    """One "and" among single names only ends the list. Of two groups, both must be written as pairs."""
    even = [group for group in groups if len(group) % 2 == 0]
    if len(groups) > 2:
        return 2 * len(even) > len(groups)
    return len(even) == cells and 2 in map(len, even)


def read_list(text: str, teams: str | None = None) -> NameList:
    left_out: list[str] = []
    rows = _rows(text, left_out)
    # A row of two cells with a name in each may be a pair.
    groups = [one for row in rows for one in ([sum(row, ())] if list(map(len, row)) == [1, 1] else row)]
    if teams is None:
        # With one to a line, a pair among teams' names stays a pair.
        is_mixed = len(rows) == sum(map(len, rows)) > 2 and 2 in map(len, groups[:-1])
        teams = PAIRS if is_mixed or _looks_like_pairs(groups, cells=sum(map(len, rows))) else SINGLES
    if teams != PAIRS:
        return NameList(teams, [(name,) for group in groups for name in group], left_out)
    # An odd group stays whole, for the form to ask about.
    pairs_in = (
        [group] if len(group) % 2 else [group[at : at + 2] for at in range(0, len(group), 2)]
        for group in groups
    )
    return NameList(teams, [pair for found in pairs_in for pair in found], left_out)


def identity(names: Names) -> str:
    return "/".join(sorted(map(plain_name, names)))


def told_apart(entrants: list[Names], others: Iterable[Names] = ()) -> list[Names]:
    """The second Ana is "Ana 2", unless someone is already called that."""
    taken, typed, found = set(map(identity, others)), set(map(identity, entrants)), []
    for names in entrants:
        shown, number = names, 1
        while identity(shown) in taken or (number > 1 and identity(shown) in typed):
            number += 1
            shown = (*names[:-1], f"{names[-1]} {number}")
        taken.add(identity(shown))
        found.append(shown)
    return found


def shortened(name: str) -> str:
    """To fit the scorekeeper: "Francisco Javier" is "Francisco J.", and a namesake's number stays."""
    words = name.split()
    for place in range(len(words) - 1, 0, -1):
        if len(" ".join(words)) > LONGEST_NAME and words[place].isalpha() and words[place][2:]:
            words[place] = f"{words[place][0]}."
    return tidy_name(" ".join(words))
