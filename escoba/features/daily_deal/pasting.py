"""Finds the results in what was copied from a chat, and who sent each."""

import re
from datetime import date
from typing import NamedTuple

from escoba.game.deal_day import MOST_MARGIN, Result, friends_name

LONGEST_PASTE = 200_000
# How far a result's lines may run, and how far before them its sender is looked for.
_REACH = 600
_MONTHS = {
    name: number
    for names in (
        "jan feb mar apr may jun jul aug sep oct nov dec",
        "ene feb mar abr may jun jul ago sep oct nov dic",
    )
    for number, name in enumerate(names.split(), 1)
}
# Direction marks and the like, and the stars of bold type.
_UNSEEN = re.compile("[*\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_MINUS = "\\-\u2010-\u2015\u2212"
_GAP = r"[\W_]{0,12}"
_MARGIN, _LOST = "Margin|Diferencia", r"Points\slost|Tantos\sperdidos"
_HEADING = re.compile(
    rf"Escoba{_GAP}(?:Daily\sdeal|Ronda\sdiaria){_GAP}(\d\d?)\s([a-z]{{3}})\s(\d{{4}})", re.IGNORECASE
)
_FIGURES = re.compile(
    rf"{_GAP}(?:(?:Played\sby|Resultado\sde)\s(?P<name>[^\n]{{1,60}}?)\s[\s>_~]{{0,12}})?"
    # A margin whose sign has been lost on the way is not guessed at.
    rf"(?:{_MARGIN})\s?:\s?(?:(?P<sign>[+{_MINUS}])\s?(?P<margin>\d\d?)|0)(?![.,]?\d)[^\d:]{{0,40}}?"
    rf"(?:{_LOST})\s?:\s?(?P<whole>\d\d?)[.,](?P<tenths>\d)(?!\d)"
    r"(?:\s?\([^()]{0,40}\))?(?:[\s>]{0,6}\S{0,200}#daily-deal)?",
    re.IGNORECASE,
)
_STAMP = r"\[[^\[\]\n]{0,30}\d[:.]\d\d[^\[\]\n]{0,20}\]"
_SENDER = r"([^:\[\]\n]{1,60})"
# What a chat puts before a message. The last one before a result names its sender.
_PREFIXES = re.compile(
    # Telegram on a computer: "Ana, [29/12/2026 10:03]".
    rf"^{_SENDER}, {_STAMP}"
    # The same where lines were joined, so that there is no telling where the name begins.
    rf"|, {_STAMP}"
    # WhatsApp: "[12/29/26, 10:03] Ana:", and in an exported chat "29/12/26, 10:03 - Ana:".
    rf"|{_STAMP} ?{_SENDER}:"
    rf"|\d[/.-]\d{{1,4}},? \d\d?[:.]\d\d[^\n{_MINUS}]{{0,12}} [{_MINUS}] {_SENDER}:",
    re.MULTILINE,
)
# Telegram on a phone has only "Ana:", on a line of its own or before the result.
_NAME_LINE = re.compile(rf"^(?!(?:{_MARGIN}|{_LOST}):){_SENDER}:(?:$|[ _~]*\Z)", re.MULTILINE)
_MOST_WORDS = 4


class Found(NamedTuple):
    day: date
    result: Result  # with no name if none was found
    guess: str = ""  # at a missing name, for the player to confirm


def _plain(text: str) -> str:
    lines = _UNSEEN.sub("", text).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


def _words(text: str) -> int:
    return sum(any(map(str.isalpha, word)) for word in text.split())


def _name(text: str) -> str:
    # WhatsApp marks a stranger's name with a tilde, and Telegram on a Mac each name with a bracket.
    return friends_name(text.lstrip(" ~>"))


def _sender(before: str) -> str:
    if prefixes := list(_PREFIXES.finditer(before)):
        return _name(next(filter(None, prefixes[-1].groups()), ""))
    names = _NAME_LINE.findall(before)
    return _name(names[-1]) if names and _words(names[-1]) <= _MOST_WORDS else ""


def _guess(before: str) -> str:
    """A bare line before a result may be a name, or only chatter."""
    lines = [line for line in before.splitlines() if _words(line)]
    is_short = lines and _words(lines[-1]) < _MOST_WORDS and ":" not in lines[-1]
    return _name(lines[-1]) if is_short else ""


def _found(heading: re.Match[str], figures: re.Match[str], before: str) -> Found | None:
    try:
        day = date(int(heading[3]), _MONTHS[heading[2].lower()], int(heading[1]))
    except (KeyError, ValueError):
        return None
    margin = int(figures["margin"] or 0) * (1 if figures["sign"] == "+" else -1)
    name = _name(figures["name"] or "") or _sender(before)
    result = Result(name, margin, int(figures["whole"] + figures["tenths"]))
    return Found(day, result, _guess(before)) if abs(margin) <= MOST_MARGIN else None


def read_results(pasted: str) -> list[Found | None]:
    """In their order, with None for each that is cut short or altered."""
    text, results, read_to = _plain(pasted), list[Found | None](), 0
    for heading in _HEADING.finditer(text):
        figures = _FIGURES.match(text, heading.end(), heading.end() + _REACH)
        before = text[max(read_to, heading.start() - _REACH) : heading.start()]
        results.append(figures and _found(heading, figures, before))
        read_to = (figures or heading).end()
    return results
