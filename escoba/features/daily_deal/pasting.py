"""Finds the results in what was copied from a chat, and who sent each."""

import re
from datetime import date
from typing import NamedTuple

from escoba.features.daily_deal.senders import DASHES, Sender, sender_of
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
_GAP = r"[\W_]{0,12}"
_MARGIN, _LOST = "Margin|Diferencia", r"Points\slost|Tantos\sperdidos"
_HEADING = re.compile(
    rf"Escoba{_GAP}(?:Daily\sdeal|Ronda\sdiaria){_GAP}(\d\d?)\s([a-z]{{3}})\s(\d{{4}})", re.IGNORECASE
)
_FIGURES = re.compile(
    rf"{_GAP}(?:(?:Played\sby|Resultado\sde)\s(?P<name>[^\n]{{1,60}}?)\s[\s>_~]{{0,12}})?"
    # A margin whose sign has been lost on the way is not guessed at.
    rf"(?:{_MARGIN})\s?:\s?(?:(?P<sign>[+{DASHES}])\s?(?P<margin>\d\d?)|0)(?![.,]?\d)[^\d:]{{0,40}}?"
    rf"(?:{_LOST})\s?:\s?(?P<whole>\d\d?)[.,](?P<tenths>\d)(?!\d)"
    r"(?:\s?\([^()]{0,40}\))?(?:[\s>]{0,6}\S{0,200}#daily-deal)?",
    re.IGNORECASE,
)


class Found(NamedTuple):
    day: date
    result: Result  # with the name that it was signed with, if any
    sender: Sender


def _plain(text: str) -> str:
    lines = _UNSEEN.sub("", text).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


def _found(heading: re.Match[str], figures: re.Match[str], before: str) -> Found | None:
    try:
        day = date(int(heading[3]), _MONTHS[heading[2].lower()], int(heading[1]))
    except (KeyError, ValueError):
        return None
    margin = int(figures["margin"] or 0) * (1 if figures["sign"] == "+" else -1)
    name = friends_name(figures["name"] or "")
    result = Result(name, margin, int(figures["whole"] + figures["tenths"]))
    return Found(day, result, sender_of(before)) if abs(margin) <= MOST_MARGIN else None


def read_results(pasted: str) -> list[Found | None]:
    """In their order, with None for each that is cut short or altered."""
    text, results, read_to = _plain(pasted), list[Found | None](), 0
    for heading in _HEADING.finditer(text):
        figures = _FIGURES.match(text, heading.end(), heading.end() + _REACH)
        before = text[read_to : heading.start()]
        if before[_REACH:]:
            before = before[-_REACH:].partition("\n")[2]  # whole lines, so that no name is cut
        results.append(figures and _found(heading, figures, before))
        read_to = (figures or heading).end()
    return results
